#include "cli/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>

#include "cli/output.hpp"
#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "sudoku/reader.hpp"
#include "sudoku/writer.hpp"

namespace stepback::cli {
namespace {

// A mistyped file name should be reported as that, and not as a strange puzzle.
bool looks_like_a_path(std::string_view text) {
  const auto letters = std::ranges::count_if(
      text, [](char c) { return c >= 'a' && c <= 'z' && c != 'q' && c != 'x'; });
  const bool one_word = text.find_first_of(" \n,:[({=") == text.npos;
  const auto dot = text.rfind('.');
  const bool extension = dot != text.npos && text.size() - dot >= 3 && text.size() - dot <= 5 &&
                         std::all_of(text.begin() + dot + 1, text.end(), is_letter);
  return text.size() < 200 && (one_word || extension) && letters >= 3;
}

}  // namespace

void stream_file(const std::string& path, const std::function<void(std::string_view)>& take,
                 const std::function<void()>& catch_up) {
  const bool standard = path == "-";
  int file = standard ? STDIN_FILENO : open(path.c_str(), O_RDONLY);
  if (file < 0) refuse("cannot open ", printable(path), ": ", std::strerror(errno));
  const std::unique_ptr<int, void (*)(int*)> closer(standard ? nullptr : &file,
                                                    [](int* open) { close(*open); });
  std::string buffer(std::size_t{1} << 16U, '\0');
  while (true) {
    // Whoever waits for the results so far should have them before we wait for more input.
    if (pollfd waiting{file, POLLIN}; catch_up && poll(&waiting, 1, 0) <= 0) catch_up();
    flush();
    const ssize_t size = read(file, buffer.data(), buffer.size());
    stop_if_interrupted();
    if (size < 0) refuse("cannot read ", printable(path), ": ", std::strerror(errno));
    if (size == 0) return;
    take({buffer.data(), static_cast<std::size_t>(size)});
  }
}

void stream_input(const std::string& argument, const std::function<void(std::string_view)>& take,
                  const std::function<void()>& catch_up) {
  if (argument == "-" || access(argument.c_str(), F_OK) == 0 || looks_like_a_path(argument)) {
    stream_file(argument, take, catch_up);
  } else {
    take(argument);
  }
}

std::string read_input(const std::string& argument) {
  std::string text;
  stream_input(argument, [&](std::string_view piece) {
    text += piece;
    if (text.size() > longest_paste) refuse("the input is longer than the limit of 16 MiB");
  });
  return text;
}

std::string read_puzzle(const std::string& argument) {
  return sudoku::labelled_text(sudoku::read_one(read_input(argument), {}, complain),
                               sudoku::Layout::line);
}

}  // namespace stepback::cli

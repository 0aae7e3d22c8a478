#include "cli/output.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "core/text.hpp"

namespace stepback::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<bool> interrupt_seen = false;
thread_local const Recording* recording = nullptr;

void interrupt_on(int signal) {
  // Without SA_RESTART, it also ends a read that waits for input.
  struct sigaction action{};
  action.sa_handler = [](int) { interrupt_seen = true; };
  sigaction(signal, &action, nullptr);
}

[[noreturn]] void fail_to_write() {
  stop_if_interrupted();
  if (errno == EPIPE) throw ReaderLeft{};
  throw SystemError(concat("cannot write the output: ", std::strerror(errno)));
}

}  // namespace

void catch_signals() {
  interrupt_on(SIGINT);
  std::signal(SIGPIPE, SIG_IGN);
}

void buffer_output() {
  // The usual 4 KB would be a call to the system for every dozen Sudokus.
  static std::array<char, std::size_t{1} << 16U> buffer;
  if (!output_is_terminal()) std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
}

void catch_termination() {
  interrupt_on(SIGTERM);
  // Under nohup it is ignored, and must stay so.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) interrupt_on(SIGHUP);
}

void stop_if_interrupted() {
  if (interrupt_seen || (recording != nullptr && recording->abandoned)) throw Interrupted{};
}

void print(std::string_view text) {
  if (recording != nullptr) {
    recording->transcript.add_output(text);
    return;
  }
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_write();
}

void print_line(std::string_view text) {
  print(text);
  print("\n");
}

void flush() {
  if (std::fflush(stdout) != 0) fail_to_write();
}

void complain(std::string_view message) {
  if (recording != nullptr) {
    recording->transcript.add_complaint(message);
    return;
  }
  std::fflush(stdout);
  std::fputs(concat("stepback: ", printable(message), '\n').c_str(), stderr);
}

bool output_is_terminal() { return isatty(STDOUT_FILENO) == 1; }

void Transcript::print_out() const {
  std::size_t printed = 0;
  for (const auto& [output_before, message] : complaints_) {
    print(std::string_view(output_).substr(printed, output_before - printed));
    printed = output_before;
    complain(message);
  }
  print(std::string_view(output_).substr(printed));
}

Recording::Recording(Transcript& into, const std::atomic<bool>& unless)
    : transcript(into), abandoned(unless) {
  recording = this;
}

Recording::~Recording() { recording = nullptr; }

Progress::Progress()
    : enabled_(recording == nullptr && isatty(STDERR_FILENO) == 1),
      next_update_(std::chrono::steady_clock::now() + 500ms) {}

void Progress::update(const std::function<std::string()>& text) {
  stop_if_interrupted();
  if (!enabled_ || std::chrono::steady_clock::now() < next_update_) return;
  next_update_ = std::chrono::steady_clock::now() + 200ms;
  std::fputs(concat('\r', text(), "\x1b[K").c_str(), stderr);
  showing_ = true;
}

void Progress::clear() {
  if (showing_) std::fputs("\r\x1b[K", stderr);
  showing_ = false;
}

}  // namespace stepback::cli

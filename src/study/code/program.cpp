#include "study/code/program.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/lines.hpp"

namespace stepback {

bool SourceFile::is_python() const { return in_capitals(name).ends_with(".PY"); }

std::string plain_file_name(std::string_view name) {
  constexpr std::size_t longest = 255;
  name.remove_prefix(name.find_last_of("/\\") + 1);
  std::string plain = printable(name);
  if (plain.size() > longest) refuse("the name ", quote(name), " is too long for a file");
  std::ranges::replace(plain, '\\', '_');
  return plain.find_first_not_of('.') == std::string::npos ? "" : plain;
}

SourceFile read_source(std::string_view name, std::string_view bytes) {
  const std::string what = name.empty() ? "that" : quote(name);
  if (name.ends_with(".ipynb")) refuse(what, " is a notebook; export it as a .py file");
  // UTF-16 takes two bytes for each of Python's letters.
  const std::string_view start = bytes.substr(0, 2 * most_source_bytes + 4);
  const std::string lines = as_utf8(start);
  if (lines.find('\0') != std::string::npos) refuse(what, " is not a text file");
  if (lines.size() > most_source_bytes || start.size() < bytes.size())
    refuse(what, " is longer than the limit of 1 MiB");
  SourceFile file{plain_file_name(name)};
  for (std::string_view rest = lines; !rest.empty();) append_utf8(file.text, take_character(rest));
  if (!file.text.empty() && file.text.size() < most_source_bytes) file.text += '\n';
  return file;
}

void refuse_if_too_large(const SourceFiles& files) {
  if (files.size() > most_source_files)
    refuse("that is ", files.size(), " files, and a program may have ", most_source_files);
  std::size_t bytes = 0;
  for (const SourceFile& file : files) bytes += file.text.size();
  if (bytes > most_source_bytes) refuse("that code is longer than the limit of 1 MiB");
}

}  // namespace stepback

// An argument that is a file, "-" for standard input, or the text itself.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace stepback::cli {

// Passes the input on in pieces, and calls `catch_up` before it has to wait for one.
// Throws InputError if it cannot be read.
void stream_input(const std::string& argument, const std::function<void(std::string_view)>& take,
                  const std::function<void()>& catch_up = nullptr);
void stream_file(const std::string& path, const std::function<void(std::string_view)>& take,
                 const std::function<void()>& catch_up = nullptr);
// The whole input, up to 16 MiB.
std::string read_input(const std::string& argument);
// The one Sudoku in it, as a link gives it.
std::string read_puzzle(const std::string& argument);

}  // namespace stepback::cli

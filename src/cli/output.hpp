// Standard output and error, exit statuses, and Ctrl-C.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace stepback::cli {

enum ExitStatus { success = 0, negative = 1, bad_input = 2, system_failure = 3, interrupted = 130 };

// The machine failed us: a full disk, say.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Interrupted {};
struct ReaderLeft {};

void catch_signals();
// Before anything is printed, by a command that flushes for itself.
void buffer_output();
// From now on, being told to end or losing the terminal is as Ctrl-C, for there is tidying to do.
void catch_termination();
// Throws Interrupted after Ctrl-C. Long loops call it.
void stop_if_interrupted();

// These throw SystemError, or ReaderLeft for a closed pipe.
void print(std::string_view text);
void print_line(std::string_view text);
void flush();

void complain(std::string_view message);
bool output_is_terminal();

// What was printed and complained of during a Recording.
class Transcript {
 public:
  void add_output(std::string_view text) { output_ += text; }
  void add_complaint(std::string_view message) {
    complaints_.emplace_back(output_.size(), message);
  }
  void print_out() const;

 private:
  std::string output_;
  // Each with how much output came before it.
  std::vector<std::pair<std::size_t, std::string>> complaints_;
};

// While it lives, this thread writes only to the transcript. `abandoned` acts on it as Ctrl-C does.
struct Recording {
  Recording(Transcript& into, const std::atomic<bool>& unless);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  Transcript& transcript;
  const std::atomic<bool>& abandoned;
};

// One line on a terminal's standard error that rewrites itself, and appears only for slow work.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void update(const std::function<std::string()>& text);
  void clear();

 private:
  bool enabled_;
  bool showing_ = false;
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace stepback::cli

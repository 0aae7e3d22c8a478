// A count's finished tasks, one checksummed line each. docs/command-line.md gives the format.
#pragma once

#include "counting/parallel_count.hpp"

namespace stepback::cli {

// Results can be added together only if these agree, apart from the shard's index.
struct Division {
  int n;
  int task_queens;
  counting::Shard shard;

  std::string describe() const;
  bool operator==(const Division&) const = default;
};

struct JournalContents {
  Division division;
  std::map<int, counting::Tally> tallies;
  double seconds = 0;
  int damaged_lines = 0;  // not counting a torn last one
};

bool looks_like_journal(std::string_view text);
// Throws InputError.
JournalContents parse_journal(const std::string& name, std::string_view text);

class Journal {
 public:
  // Creates the file or resumes it, and locks it. Throws InputError if it belongs to anything else.
  Journal(const std::string& path, Division division);
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal();

  const JournalContents& contents() const { return contents_; }
  // Throws SystemError.
  void record(std::span<const counting::TaskResult> results);

 private:
  void resume(Division division);
  void append(std::string_view lines);

  std::string path_;
  int file_;
  JournalContents contents_;
  std::chrono::steady_clock::time_point last_sync_;
};

}  // namespace stepback::cli

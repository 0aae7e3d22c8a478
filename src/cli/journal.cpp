#include "cli/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <cstring>

#include "cli/input.hpp"
#include "cli/output.hpp"
#include "core/hash.hpp"
#include "core/input_error.hpp"
#include "jobs/words.hpp"

namespace stepback::cli {
namespace {

constexpr std::string_view magic = "stepback-journal";
constexpr std::size_t checksum_length = 8;

std::string checksum(std::string_view text) {
  Hasher hasher;
  for (const char c : text) hasher.add(static_cast<unsigned char>(c));
  return hasher.hex().substr(0, checksum_length);
}

std::string sealed(const std::string& text) { return concat(text, ' ', checksum(text), '\n'); }

std::optional<std::string_view> unsealed(std::string_view line) {
  line = trimmed(line);
  if (line.size() <= checksum_length) return {};
  const std::string_view text = line.substr(0, line.size() - checksum_length - 1);
  return line.ends_with(checksum(text)) ? std::optional(text) : std::nullopt;
}

std::string header_for(Division division) {
  return sealed(concat(magic, ' ', counting::Plan::version, ' ', division.n, ' ',
                       division.task_queens, ' ', division.shard.text()));
}

Division parse_header(const std::string& name, std::string_view line) {
  Words words(line);
  if (words.word() != magic) refuse(name, " is not a Stepback journal");
  if (const std::string_view version = words.word();
      version != std::to_string(counting::Plan::version)) {
    refuse(name, " is a journal of version ", quote(version), ", and this Stepback reads version ",
           counting::Plan::version);
  }
  if (!unsealed(line)) refuse(name, " has a damaged first line");
  const Division division{words.small_number(), words.small_number(),
                          counting::Shard::parse(words.word())};
  if (division.n < 1 || division.n > counting::largest_n)
    refuse(name, " is for N = ", division.n, ", which cannot be counted");
  return division;
}

}  // namespace

std::string Division::describe() const {
  return concat("N = ", n, ", shard ", shard.text(), ", ", plural(task_queens, "queen"), " a task");
}

bool looks_like_journal(std::string_view text) { return text.starts_with(magic); }

JournalContents parse_journal(const std::string& name, std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  JournalContents contents{parse_header(name, lines[0])};
  // What follows the last line end is nothing, or a torn record.
  for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
    const auto record = unsealed(lines[i]);
    if (!record) {
      ++contents.damaged_lines;
      continue;
    }
    Words words(*record);
    const int task = words.small_number();
    const counting::Tally tally{words.number(), words.number()};
    const auto [entry, is_new] = contents.tallies.emplace(task, tally);
    if (entry->second != tally || !contents.division.shard.holds(task)) {
      refuse(name, ", line ", i + 1, ": task ", task,
             " does not fit the lines before it; were two journals joined?");
    }
    if (is_new) contents.seconds += static_cast<double>(words.number()) / 1e6;
  }
  return contents;
}

Journal::Journal(const std::string& path, Division division)
    : path_(path),
      file_(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND, 0666)),
      contents_{division} {
  if (file_ < 0) refuse("cannot open the journal ", path, ": ", std::strerror(errno));
  try {
    resume(division);
  } catch (...) {
    close(file_);
    throw;
  }
}

Journal::~Journal() {
  fsync(file_);
  close(file_);
}

void Journal::resume(Division division) {
  struct stat status{};
  if (fstat(file_, &status) != 0 || !S_ISREG(status.st_mode))
    refuse("the journal ", path_, " is not a plain file");
  // Some network file systems have no locks, and that is no reason not to count.
  if (flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    refuse("another count is using the journal ", path_);
  std::string text;
  stream_file(path_ == "-" ? "./-" : path_, [&](std::string_view piece) {
    text += piece;
    if (text.size() >= magic.size() && !looks_like_journal(text))
      refuse(path_, " is not a Stepback journal");
  });
  const std::string header = header_for(division);
  const bool fresh = text.size() < header.size() && header.starts_with(text);
  if (!fresh) contents_ = parse_journal(path_, text);
  if (contents_.division != division) {
    refuse("the journal ", path_, " is for ", contents_.division.describe(), "; this count is ",
           division.describe());
  }
  const std::size_t whole_lines = text.rfind('\n') + 1;
  if (ftruncate(file_, static_cast<off_t>(whole_lines)) != 0) {
    throw SystemError(concat("cannot write the journal ", path_, ": ", std::strerror(errno)));
  }
  if (whole_lines == 0) append(header);
}

void Journal::record(std::span<const counting::TaskResult> results) {
  std::string lines;
  for (const auto& [task, tally, seconds] : results) {
    lines += sealed(
        concat(task, ' ', tally.solutions, ' ', tally.distinct, ' ', std::llround(seconds * 1e6)));
  }
  append(lines);
}

void Journal::append(std::string_view lines) {
  while (!lines.empty()) {
    const ssize_t written = write(file_, lines.data(), lines.size());
    if (written < 0)
      throw SystemError(concat("cannot write the journal ", path_, ": ", std::strerror(errno)));
    lines.remove_prefix(written);
  }
  // A killed process loses nothing that was written. This is for a power cut.
  if (std::chrono::steady_clock::now() - last_sync_ < std::chrono::seconds(5)) return;
  fsync(file_);
  last_sync_ = std::chrono::steady_clock::now();
}

}  // namespace stepback::cli

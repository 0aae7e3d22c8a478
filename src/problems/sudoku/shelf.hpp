// The last text that was pasted or opened as puzzles: how it is read, and which of them is picked.
#pragma once

#include "messages/outbox.hpp"
#include "problems/sudoku/puzzle_file.hpp"
#include "runs/problem.hpp"
#include "runs/snapshot.hpp"

namespace stepback::sudoku {

class Shelf {
 public:
  // The sheets that its notices offer.
  static constexpr std::string_view list_sheet = "puzzles";
  static constexpr std::string_view reading_sheet = "reading";
  // 0 is to work it out.
  static constexpr std::array sizes{0, 4, 9, 16, 25};

  // A puzzle is not `legal` if its givens clash.
  using Pick = std::function<void(const Grid& puzzle, bool legal)>;

  Shelf(Outbox& outbox, Pick pick) : outbox_(outbox), pick_(std::move(pick)) {}

  // These throw InputError.
  bool handle(const Command& command);
  void take_text(std::string bytes);
  void read_more(const OutOfTime& out_of_time);

  void ask_for_puzzle(const Problem::Pasting& words);

  // The last text that held a puzzle. Restoring it picks none, since the screen has its own.
  void add_to(Snapshot& snapshot) const;
  void restore(const Snapshot& snapshot);
  bool holds_several() const { return kept_.puzzles > 1; }

  // Empty unless a text is being read.
  std::optional<double> progress() const;
  // The last file that held a puzzle; null if there has been none.
  const PuzzleFile* file() const { return file_.get(); }
  int picked() const { return picked_; }
  // How the last text was read, whether or not it held a puzzle; null if there has been none.
  const ReadOptions* options() const { return last_text_ ? &options_ : nullptr; }

 private:
  struct Kept {
    KeptText text;
    ReadOptions options;
    Count puzzles = 0;
  };

  void read_as(const ReadOptions& options);
  void finish_reading(std::unique_ptr<PuzzleFile> file);
  int place_of_choice(const PuzzleFile& file) const;
  void keep_pick();
  void pick_puzzle(int index);
  void offer(std::string_view label, std::string_view sheet);

  Outbox& outbox_;
  Pick pick_;
  Kept kept_;
  bool restoring_ = false;
  KeptText last_text_;
  ReadOptions options_;
  std::unique_ptr<PuzzleFile> incoming_;
  std::unique_ptr<PuzzleFile> file_;
  int picked_ = none;
  // The entry that the person last asked for, even if it could not be read.
  int chosen_ = none;
};

}  // namespace stepback::sudoku

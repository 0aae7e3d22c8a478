// Editing and making puzzles, and the verdict that follows whichever one is shown.
#pragma once

#include <list>

#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/shelf.hpp"
#include "runs/desk.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/generator.hpp"

namespace stepback::sudoku {

class SudokuDesk final : public Desk {
 public:
  // The indices of copy_board and save_board, whose number is a Layout.
  enum Which { givens, present_state, first_solution, second_solution };

  SudokuDesk(Bench& bench, Outbox& outbox);

  bool handle(const Command& command) override;
  bool handle_anywhere(const Command& command) override { return shelf_.handle(command); }
  Fit fit_of(std::string_view bytes, bool shown) const override;
  void take_text(const std::string& bytes) override { shelf_.take_text(bytes); }

  std::shared_ptr<const Instance> stand_in_for(const RunSpec& draft) const override;
  void reset() override { generator_.reset(); }
  void add_to(Snapshot& snapshot) const override;
  void restore(const Snapshot& snapshot) override;
  Sentence describe_draft() const override;
  std::vector<Takeaway> takeaways() const override;

  void work(const OutOfTime& out_of_time) override;
  void work_unseen(const OutOfTime& out_of_time) override { shelf_.read_more(out_of_time); }
  Activity activity() const override;
  void report(Json& state) const override;

  // The one being edited, or else the one being solved.
  const Grid& puzzle() const { return puzzle_of(bench_.subject()); }
  // On puzzle(); null if its givens clash.
  const FastSolver* verdict() const;
  // generate_puzzle with no level cancels it.
  bool generating() const { return generator_.has_value(); }
  const Shelf& shelf() const { return shelf_; }

 private:
  bool edit(const Command& command, const std::string& last_key);
  std::optional<int> type(const std::string& last_key, const std::string& key);
  void hand_over(const Command& command);
  void generate(const Command& command);
  FastSolver* verdict_to_work_on();
  void set_puzzle(const Grid& grid);
  void edit_puzzle(const Grid& grid);
  bool needs_verdict() const { return verdict() == nullptr && !describe_clash(puzzle()); }

  Shelf shelf_;
  // The text of the instance last picked from the shelf.
  std::string picked_puzzle_;
  // The last few, so that a look at another puzzle, or a cancelled edit, loses no long search.
  std::list<FastSolver> verdicts_;
  std::optional<Generator> generator_;
  // The puzzle in use when the generator was asked for another.
  Grid to_replace_;
  // What was just typed in the selected cell, which may be the first digit of two.
  std::string last_key_;
};

std::unique_ptr<Desk> make_desk(Bench& bench, Outbox& outbox);

}  // namespace stepback::sudoku

#pragma once

#include "app/long_work/count_history.hpp"
#include "app/long_work/shelf.hpp"
#include "app/long_work/timed_count.hpp"
#include "app/screen_state.hpp"
#include "app/services.hpp"

namespace stepback {

// The `index` of Verb::set_value on this screen.
enum class CountSetting { n, threads, task_queens, stealing };

class CountScreen : public ScreenState {
 public:
  static constexpr int most_workers = 16;
  static constexpr int most_task_queens = 4;
  // Its list is 12 MB, and the next one 80.
  static constexpr int largest_listed = 14;

  using Phase = TimedCount::Phase;

  CountScreen(const Services& services, Outbox& outbox);

  void open(Fragment& link) override;
  Snapshot snapshot() const override;
  void restore(const Snapshot& snapshot) override;
  void handle(const Command& command) override;
  void pump(const OutOfTime& out_of_time) override;
  Fragment address() const override { return count_->spec().fragment(); }
  Activity activity() const override { return {.on_workers = busy(), .too_fast_to_read = busy()}; }
  Sentence narration() const override;
  Json state() const override;
  std::vector<press::Show> figures() const override;
  std::string_view figure_lack() const override;
  press::Figure figure(press::Show show) const override;

  bool busy() const { return count_->under_way() && !count_->paused(); }
  // It exists before it starts too, to show who owns what.
  const TimedCount& count() const { return *count_; }
  const CountHistory& history() const { return history_; }

 private:
  std::string new_name() { return concat(sitting_, '-', ++serial_); }
  // Throws InputError.
  static CountSpec checked(Fragment& link);
  CountSpec in_full(CountSpec spec) const;
  void make_ready(const CountSpec& spec, std::string name);
  void replace(std::unique_ptr<TimedCount> count);
  void set_value(int setting, double value);
  void export_list();
  Sentence narrate_ready() const;
  Sentence narrate_end() const;

  Outbox& outbox_;
  std::unique_ptr<Runner> runner_;
  int usual_workers_;
  std::uint32_t sitting_;
  int serial_ = 0;
  std::unique_ptr<TimedCount> count_;
  Shelf<TimedCount> shelf_;
  // The count that the last changes of setting displaced. Changing them back returns to it.
  std::string displaced_;
  // What became of a count that a snapshot named, and that is no longer here.
  Sentence fate_;
  CountHistory history_;
};

}  // namespace stepback

// Shares numbered tasks between workers. Each starts as the owner of an equal stretch of them, does
// its own from the front, and when it runs dry steals the back half of the longest queue.
// Small tasks travel in batches, so that messages never become the bottleneck.
//
// Many crews may share a runner, which works for one at a time. A crew takes it by pumping while it
// is not paused, and the one that had it stands down. Until then a paused crew loses nothing.
#pragma once

#include <deque>
#include <span>

#include "jobs/runner.hpp"

namespace stepback {

class Crew {
 public:
  struct Options {
    int workers = 1;
    bool stealing = true;
  };

  // What the tasks mean. The reports passed on are those of the request made for the same tasks.
  struct Client {
    std::function<std::string(std::span<const int> tasks)> request;
    std::function<void(std::span<const int> tasks, const Reply& reply)> finished;
    // What every request needs, but is too long to repeat. It ends the first request to each
    // worker, and the next after any failure, since a worker that was replaced has forgotten it.
    std::string briefing;
    // If so, a few tasks tell how long the rest will take, and tiny batches can be avoided.
    bool tasks_are_alike = false;
  };

  enum class Stage : std::uint8_t { waiting, running, done };
  struct Task {
    std::int16_t first_owner = -1;  // -1 if it is not this crew's to do
    std::int16_t owner = -1;
    Stage stage = Stage::waiting;
  };

  // Times are seconds of running, with pauses left out.
  struct Stretch {
    double start;
    double end;
    int first_task;
    int tasks;
    int first_owner;
  };
  struct Steal {
    double time;
    int victim;
    int tasks;
  };
  struct Batch {
    std::uint64_t ticket;
    std::vector<int> tasks;
    double sent;
    std::string progress;  // its latest report
  };
  struct Worker {
    std::deque<int> queue;
    std::deque<Batch> sent;
    std::vector<Stretch> stretches;
    std::vector<Steal> steals;
    double busy = 0;
    double seconds_a_task = 1;
    std::size_t batch_size = 1;
    bool briefed = false;
  };

  // `to_do` holds task numbers below `task_count`.
  Crew(Runner& runner, Options options, int task_count, std::span<const int> to_do, Client client);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  // Spares it the small batches by which it would find that out.
  void expect(double seconds_a_task);
  // Collects replies and hands out work. If work keeps failing, it stands down and throws
  // std::runtime_error.
  void pump(const OutOfTime& out_of_time);
  // Replies that are on their way wait until the pause ends, so that nothing changes during it.
  void set_paused(bool paused);
  // Pauses, and frees the runner. The tasks in hand will start again when it is resumed.
  void stand_down();

  bool finished() const { return remaining_ == 0; }
  double elapsed() const;
  // How much of that time a worker has worked, with the batch that it has in hand.
  double seconds_working(const Worker& worker) const;
  std::size_t remaining() const { return remaining_; }
  int failures() const { return failures_; }
  const std::vector<Task>& tasks() const { return tasks_; }
  const std::vector<Worker>& workers() const { return workers_; }

 private:
  void take_reply(const Reply& reply);
  void put_back(Worker& worker, const Batch& batch);
  void note_stretch(Worker& worker, const Batch& batch, double ended, double seconds);
  std::size_t smallest_batch(const Worker& worker) const;
  void hand_out(int index);
  void steal_for(int thief);

  Runner& runner_;
  Options options_;
  Client client_;
  std::vector<Task> tasks_;
  std::vector<Worker> workers_;
  std::size_t remaining_;
  int failures_ = 0;
  int failures_in_a_row_ = 0;
  bool paused_ = false;
  bool has_runner_ = false;
  double origin_;
  double stopped_at_ = 0;
};

}  // namespace stepback

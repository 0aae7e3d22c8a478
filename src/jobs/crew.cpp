#include "jobs/crew.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace stepback {
namespace {

// Longer than a frame, so that a worker with one batch in hand never waits for the next.
constexpr double batch_seconds = 0.025;
// A message to a Web Worker and back takes about a third of this.
constexpr double shortest_batch_seconds = 0.001;
constexpr double most_in_a_batch = 2000;
constexpr std::size_t most_marks_a_lane = 600;

std::size_t tasks_that_fit(double seconds, const Crew::Worker& worker) {
  return static_cast<std::size_t>(
      std::clamp(seconds / worker.seconds_a_task, 1.0, most_in_a_batch));
}

double start_of(const Crew::Batch& batch, const Crew::Worker& worker) {
  return std::max(batch.sent, worker.stretches.empty() ? 0 : worker.stretches.back().end);
}

}  // namespace

Crew::Crew(Runner& runner, Options options, int task_count, std::span<const int> to_do,
           Client client)
    : runner_(runner),
      options_(options),
      client_(std::move(client)),
      tasks_(task_count),
      workers_(options.workers),
      remaining_(to_do.size()),
      origin_(runner.now()) {
  for (std::size_t i = 0; i < to_do.size(); ++i) {
    const auto owner = static_cast<std::int16_t>(std::uint64_t{i} * workers_.size() / to_do.size());
    tasks_[to_do[i]] = {owner, owner};
    workers_[owner].queue.push_back(to_do[i]);
  }
}

Crew::~Crew() {
  if (has_runner_) stand_down();
}

double Crew::elapsed() const {
  return paused_ || finished() ? stopped_at_ : runner_.now() - origin_;
}

double Crew::seconds_working(const Worker& worker) const {
  return worker.busy + (worker.sent.empty() ? 0 : elapsed() - start_of(worker.sent[0], worker));
}

void Crew::expect(double seconds_a_task) {
  for (Worker& worker : workers_) {
    worker.seconds_a_task = seconds_a_task;
    worker.batch_size = tasks_that_fit(batch_seconds, worker);
  }
}

void Crew::set_paused(bool paused) {
  if (paused == paused_ || finished()) return;
  stopped_at_ = elapsed();
  origin_ = runner_.now() - stopped_at_;
  paused_ = paused;
  if (has_runner_) runner_.set_paused(paused);
}

void Crew::stand_down() {
  set_paused(true);
  if (!std::exchange(has_runner_, false)) return;
  for (Worker& worker : workers_) {
    worker.briefed = false;
    if (!worker.sent.empty()) note_stretch(worker, worker.sent[0], elapsed(), elapsed());
    for (; !worker.sent.empty(); worker.sent.pop_back()) put_back(worker, worker.sent.back());
  }
  failures_in_a_row_ = 0;
  runner_.cancel();
  runner_.set_paused(false);
  runner_.crew_ = nullptr;
}

void Crew::pump(const OutOfTime& out_of_time) {
  if (paused_ || finished()) return;
  if (!has_runner_) {
    if (runner_.crew_ != nullptr) runner_.crew_->stand_down();
    runner_.crew_ = this;
    has_runner_ = true;
  }
  try {
    for (const Reply& reply : runner_.poll(out_of_time)) take_reply(reply);
  } catch (const std::runtime_error&) {
    stand_down();
    throw;
  }
  if (finished()) {
    stand_down();
    return;
  }
  // Owners start on their own tasks before anyone looks for something to steal.
  for (int worker = 0; worker < options_.workers; ++worker) hand_out(worker);
  for (int worker = 0; options_.stealing && worker < options_.workers; ++worker) {
    steal_for(worker);
    hand_out(worker);
  }
}

void Crew::take_reply(const Reply& reply) {
  if (reply.worker >= options_.workers) return;
  Worker& worker = workers_[reply.worker];
  const auto found = std::ranges::find(worker.sent, reply.ticket, &Batch::ticket);
  // A worker that was given up for lost may still answer, and its tasks must count only once.
  if (found == worker.sent.end()) return;
  if (reply.kind == Reply::Kind::progress) {
    found->progress = reply.text;
    return;
  }
  // If the client throws, the batch is still in hand, and so is not lost.
  if (reply.kind == Reply::Kind::done) client_.finished(found->tasks, reply);
  const Batch batch = std::move(*found);
  worker.sent.erase(found);

  if (reply.kind == Reply::Kind::failed) {
    ++failures_;
    worker.briefed = false;
    put_back(worker, batch);
    if (++failures_in_a_row_ > 6 * options_.workers)
      throw std::runtime_error("the workers keep failing: " + reply.text);
    return;
  }
  failures_in_a_row_ = 0;
  // A reply that waited through a pause belongs at that pause.
  note_stretch(worker, batch, std::max(reply.time - origin_, stopped_at_), reply.seconds);
  for (const int task : batch.tasks) tasks_[task].stage = Stage::done;
  // A browser's clock is coarse, and may show no time at all.
  worker.seconds_a_task = std::max(reply.seconds, 1e-4) / static_cast<double>(batch.tasks.size());
  // A few quick tasks say little about the rest, so a batch only grows fourfold at a time.
  worker.batch_size = std::clamp(4 * batch.tasks.size(), smallest_batch(worker),
                                 tasks_that_fit(batch_seconds, worker));
  if (remaining_ == batch.tasks.size()) stopped_at_ = elapsed();
  remaining_ -= batch.tasks.size();
}

void Crew::put_back(Worker& worker, const Batch& batch) {
  for (const int task : batch.tasks) tasks_[task].stage = Stage::waiting;
  worker.queue.insert(worker.queue.begin(), batch.tasks.begin(), batch.tasks.end());
}

void Crew::note_stretch(Worker& worker, const Batch& batch, double ended, double seconds) {
  const double free_from = start_of(batch, worker);
  const double end = std::max(free_from, std::min(ended, elapsed()));
  const double start = std::max(free_from, end - seconds);
  worker.busy += end - start;
  std::vector<Stretch>& lane = worker.stretches;
  lane.push_back({start, end, batch.tasks[0], static_cast<int>(batch.tasks.size()),
                  tasks_[batch.tasks[0]].first_owner});
  if (lane.size() < most_marks_a_lane) return;
  for (std::size_t i = 0; i < lane.size() / 2; ++i) {
    const Stretch later = lane[2 * i + 1];
    lane[i] = lane[2 * i];
    lane[i].end = later.end;
    lane[i].tasks += later.tasks;
  }
  lane.resize(lane.size() / 2);
}

std::size_t Crew::smallest_batch(const Worker& worker) const {
  return client_.tasks_are_alike ? tasks_that_fit(shortest_batch_seconds, worker) : 1;
}

void Crew::hand_out(int index) {
  Worker& worker = workers_[index];
  // A batch that has been sent cannot be stolen, so only small ones are sent ahead.
  const bool plenty = worker.queue.size() > 6 * worker.batch_size;
  const std::size_t most_in_hand = worker.seconds_a_task >= batch_seconds ? 1 : plenty ? 4 : 2;
  while (worker.sent.size() < most_in_hand && !worker.queue.empty()) {
    Batch batch{runner_.new_ticket(), {}, elapsed()};
    const std::size_t size =
        std::min({worker.batch_size, worker.queue.size(),
                  std::max((worker.queue.size() + 2) / 3, smallest_batch(worker))});
    const int first_owner = tasks_[worker.queue.front()].first_owner;
    while (batch.tasks.size() < size && tasks_[worker.queue.front()].first_owner == first_owner) {
      batch.tasks.push_back(worker.queue.front());
      worker.queue.pop_front();
      tasks_[batch.tasks.back()].stage = Stage::running;
    }
    runner_.send(index, batch.ticket,
                 client_.request(batch.tasks) +
                     (std::exchange(worker.briefed, true) ? "" : client_.briefing));
    worker.sent.push_back(std::move(batch));
  }
}

void Crew::steal_for(int thief) {
  Worker& worker = workers_[thief];
  const bool about_to_idle =
      worker.sent.empty() || (worker.sent.size() == 1 && worker.seconds_a_task < batch_seconds);
  if (!worker.queue.empty() || !about_to_idle) return;
  const auto victim =
      std::ranges::max_element(workers_, {}, [](const Worker& each) { return each.queue.size(); });
  const auto half = std::ssize(victim->queue) - std::ssize(victim->queue) / 2;
  if (half == 0) return;
  worker.queue.assign(victim->queue.end() - half, victim->queue.end());
  victim->queue.erase(victim->queue.end() - half, victim->queue.end());
  for (const int task : worker.queue) tasks_[task].owner = static_cast<std::int16_t>(thief);
  if (worker.steals.size() < most_marks_a_lane) {
    worker.steals.push_back(
        {elapsed(), static_cast<int>(victim - workers_.begin()), static_cast<int>(half)});
  }
}

}  // namespace stepback

// Work for other processors. A request and its reply are plain text, so that the same job runs on a
// thread, in a Web Worker, or in slices of the caller's own time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/deadline.hpp"

namespace stepback {

class Crew;

class Job {
 public:
  virtual ~Job() = default;
  // True when the job is done.
  virtual bool work(const OutOfTime& out_of_time) = 0;
  // Its results so far.
  virtual std::string report() const = 0;
};

using JobFactory = std::function<std::unique_ptr<Job>(std::string_view request)>;

struct Reply {
  enum class Kind { progress, done, failed };

  Kind kind;
  int worker;
  std::uint64_t ticket;
  std::string text;    // the job's report, or why it failed
  double seconds = 0;  // spent on the job
  double time = 0;     // when it was sent, by the runner's clock
};

// Each worker does its requests in order. Everything here is called from one thread.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual void send(int worker, std::uint64_t ticket, std::string request) = 0;
  // `out_of_time` bounds any work that is done in the call itself.
  virtual std::vector<Reply> poll(const OutOfTime& out_of_time) = 0;
  virtual void set_paused(bool paused) = 0;
  // Drops every request, started or not.
  virtual void cancel() = 0;
  // False if the workers only take turns on the caller's thread.
  virtual bool parallel() const = 0;
  virtual double now() const;

  // Never the same twice, so that a late reply cannot be taken for a later request's.
  std::uint64_t new_ticket() { return ++tickets_; }

 private:
  friend class Crew;

  std::uint64_t tickets_ = 0;
  // The one that it works for. With none, it has no requests and is not paused.
  Crew* crew_ = nullptr;
};

using RunnerFactory = std::function<std::unique_ptr<Runner>()>;

}  // namespace stepback

#include "app/share/animator.hpp"

#include <algorithm>
#include <cmath>

#include "app/share/illustrator.hpp"
#include "core/input_error.hpp"

namespace stepback {
namespace {

constexpr int rest_at_end = 200;

// Browsers slow down a frame that asks for less than 2.
int hundredths_a_frame(const AnimationPlan& plan) {
  return static_cast<int>(std::round(100 / std::clamp(plan.frames_a_second, 0.1, 50.0)));
}

std::shared_ptr<Illustrator> illustrator_for(const ScreenState& screen, const AnimationPlan& plan) {
  std::shared_ptr<Illustrator> found = screen.played() ? screen.illustrator(plan.show) : nullptr;
  if (!found) refuse("this figure has no steps to animate");
  return found;
}

// As far as is known yet.
Storyboard storyboard_of(const Player& runs, const AnimationPlan& plan) {
  if (runs.end_known() && plan.from > runs.horizon())
    refuse("the run ends at step ", grouped(runs.horizon()), ", before step ", grouped(plan.from));
  if (plan.from > plan.to) refuse("an animation's first step cannot be after its last");
  constexpr auto furthest = static_cast<Count>(largest_whole);
  const Count to = std::min(plan.to, runs.end_known() ? runs.horizon() : furthest);
  return {std::min(plan.from, to), to};
}

// From that of the last frame's figure, which may name its step.
std::string file_name_for(std::string name, const Storyboard& board) {
  const std::string one = concat("-step-", board.to());
  name.replace(std::min(name.rfind(one), name.size()), one.size(),
               concat("-steps-", board.from(), '-', board.to()));
  return name + ".gif";
}

void widen(press::Extent& room, press::Extent needed) {
  room = {std::max(room.width, needed.width), std::max(room.height, needed.height)};
}

}  // namespace

// Every frame must be as large as the largest, so the range is gone through before it is drawn.
class Animator::Job {
 public:
  enum class Stage { finding_end, measuring_figures, measuring_captions, drawing, saving };

  Job(const ScreenState& screen, const AnimationPlan& asked)
      : plan_(asked),
        illustrator_(illustrator_for(screen, asked)),
        board(storyboard_of(*screen.played(), asked)),
        runs(*screen.played()) {
    runs.pause();
    runs.set_looks_ahead(false);
  }

  void work(const OutOfTime& out_of_time) {
    while (!ready && stage != Stage::saving && do_a_piece(out_of_time) && !out_of_time()) {
    }
  }

  void next_frame() {
    ready.reset();
    ++frame;
    if (frame == board.frames()) next_stage();
  }

 private:
  void next_stage() {
    stage = static_cast<Stage>(static_cast<int>(stage) + 1);
    frame = 0;
  }

  bool reach(Count step, const OutOfTime& out_of_time) {
    runs.seek(Goal::step(step));
    runs.tick(0, out_of_time);
    return !runs.seeking();
  }

  // False if time ran out first.
  bool do_a_piece(const OutOfTime& out_of_time) {
    if (stage == Stage::finding_end) {
      if (!reach(board.to(), out_of_time)) return false;
      board = storyboard_of(runs, plan_);
      if (!illustrator_->prepare(runs, out_of_time)) return false;
      illustrator_->foresee(runs);
      next_stage();
    } else if (stage == Stage::measuring_captions) {
      const press::Figure worded{.caption = std::move(captions_[frame])};
      widen(sheet_, press::extent_of(press::staged(worded, largest_, {}), plan_.look));
      next_frame();
    } else {
      if (!reach(board.step_of(frame), out_of_time)) return false;
      if (!illustrator_->prepare(runs, out_of_time)) return false;
      press::Figure figure = illustrator_->figure(runs);
      stage == Stage::drawing ? offer(std::move(figure)) : measure(std::move(figure));
    }
    return true;
  }

  void measure(press::Figure figure) {
    widen(largest_, {figure.width, figure.height});
    captions_.push_back(std::move(figure.caption));
    next_frame();
  }

  void offer(press::Figure figure) {
    const Count step = board.step_of(frame);
    const bool last = step == board.to();
    const float share =
        last ? 1 : static_cast<float>(frame) / static_cast<float>(board.frames() - 1);
    const std::string file_name = last ? file_name_for(figure.name, board) : std::string();
    ready = {step,
             press::staged(std::move(figure), largest_,
                           {"Step " + grouped(step), board.thinning(), share}),
             plan_.look,
             sheet_,
             press::frame_size(sheet_),
             hundredths_a_frame(plan_) + (last ? rest_at_end : 0),
             file_name};
  }

  AnimationPlan plan_;
  std::shared_ptr<Illustrator> illustrator_;
  press::Extent largest_{};
  press::Extent sheet_{};
  std::vector<Sentence> captions_;

 public:
  Storyboard board;
  Player runs;
  Stage stage = Stage::finding_end;
  int frame = 0;
  std::optional<AnimationFrame> ready;
};

Animator::Animator(Outbox& outbox) : outbox_(outbox) {}

Animator::~Animator() = default;

std::string Animator::forecast(const ScreenState& screen, const AnimationPlan& plan) {
  illustrator_for(screen, plan);
  const Player& runs = *screen.played();
  const Storyboard board = storyboard_of(runs, plan);
  const int seconds = (board.frames() * hundredths_a_frame(plan) + rest_at_end + 50) / 100;
  std::string words =
      concat(plural(board.frames(), "frame"), ", which play for ", plural(seconds, "second"), '.');
  if (board.stride() > 1)
    words += concat(" A GIF has at most ", AnimationPlan::most_frames, " frames, so only ",
                    board.thinning(), '.');
  if (board.to() > runs.horizon()) return words + " It stops sooner if the run does.";
  if (board.to() < plan.to) words += concat(" The run ends at step ", grouped(board.to()), '.');
  return words;
}

void Animator::start(const ScreenState& screen, const AnimationPlan& plan) {
  if (running()) refuse("another animation is being made. Wait for it, or cancel it");
  job_ = std::make_unique<Job>(screen, plan);
  ++started_;
  outbox_.clear_error();
}

void Animator::cancel() { job_.reset(); }

void Animator::tick(const OutOfTime& out_of_time) {
  if (!running()) return;
  // If it throws, it is not put back.
  std::unique_ptr<Job> job = std::move(job_);
  job->work(out_of_time);
  job_ = std::move(job);
}

bool Animator::waits() const {
  return running() && (job_->ready || job_->stage == Job::Stage::saving);
}

double Animator::share_done() const {
  if (!running()) return 0;
  const double of_frames = static_cast<double>(job_->frame) / job_->board.frames();
  switch (job_->stage) {
    case Job::Stage::finding_end:
      return 0.1 * static_cast<double>(std::min(job_->runs.horizon(), job_->board.to())) /
             static_cast<double>(job_->board.to() + 1);
    case Job::Stage::measuring_figures: return 0.1 + 0.1 * of_frames;
    case Job::Stage::measuring_captions: return 0.2;
    case Job::Stage::drawing: return 0.2 + 0.8 * of_frames;
    case Job::Stage::saving: break;
  }
  return 1;
}

std::string Animator::progress() const {
  if (!running()) return "";
  switch (job_->stage) {
    case Job::Stage::finding_end: return "Running ahead: step " + grouped(job_->runs.step());
    case Job::Stage::measuring_figures:
    case Job::Stage::measuring_captions: return "Measuring the frames";
    case Job::Stage::drawing:
      return concat("Frame ", job_->frame + 1, " of ", job_->board.frames());
    case Job::Stage::saving: break;
  }
  return "Saving the GIF";
}

const AnimationFrame* Animator::frame() const {
  return running() && job_->ready ? &*job_->ready : nullptr;
}

void Animator::move_on() { job_->next_frame(); }

}  // namespace stepback

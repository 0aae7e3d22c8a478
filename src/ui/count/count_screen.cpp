#include "ui/count/count_screen.hpp"

#include "ui/chrome/chrome.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

using Phase = CountScreen::Phase;

std::string_view task_size_name(int queens) {
  return queens == 1 ? "huge" : queens == 2 ? "big" : queens == 3 ? "small" : "tiny";
}

std::string times(std::optional<double> speed_up) {
  return speed_up ? rounded_number(*speed_up, 2) + "×" : "–";
}

void whole_slider(Context& ui, Rect& flow, const std::string& name, const std::string& label,
                  CountSetting setting, int value, int most) {
  const std::vector<double> stops = whole_stops(1, most, most);
  if (const auto picked =
          slider(ui, flow, {name, label, std::to_string(value), stops, static_cast<double>(value)})
              .value) {
    ui.send(command(Verb::set_value, setting, *picked));
  }
}

void history(Context& ui, Rect& flow) {
  const auto& finished = ui.app.screens().count.history().counts();
  if (finished.empty()) return;
  heading(ui, flow, "Your counts, newest first");
  int index = 0;
  for (const auto& [name, spec, tally, seconds, speed_up] : finished) {
    remark(ui, flow, concat("history:", ++index),
           say(strong("N = ", spec.n, ": ", plural(tally.solutions, "solution")), ", ",
               grouped(tally.distinct), " up to symmetry\n",
               strong(counting::duration_in_words(seconds), speed_up ? ", " + times(speed_up) : ""),
               " with ", plural(*spec.threads, "worker"), ", ", task_size_name(spec.queens()),
               " tasks, ", spec.stealing ? "stealing" : "no stealing"));
  }
}

// A queen in a corner stands for two edges, and those tasks come first.
Sentence describe_tasks(const counting::Plan& plan) {
  if (plan.tasks().empty()) return say("No queens fit round the edge of this board.");
  const auto fewest = plan.fixed_queens(0).queens.size();
  const auto most = plan.fixed_queens(static_cast<int>(plan.tasks().size()) - 1).queens.size();
  return say(
      "Each task fixes ", fewest < most ? concat(fewest, " or ") : "", plural(most, "queen"),
      " on the edge of the board. Rotations and reflections of a task are counted, not searched.");
}

void settings(Context& ui, Rect& flow) {
  const TimedCount& count = ui.app.screens().count.count();
  heading(ui, flow, "Count every solution");
  whole_slider(ui, flow, "n", "Board size", CountSetting::n, count.spec().n, counting::largest_n);
  whole_slider(ui, flow, "threads", "Workers", CountSetting::threads, count.workers(),
               CountScreen::most_workers);
  const std::vector<Option> sizes{{"1", "Huge"}, {"2", "Big"}, {"3", "Small"}, {"4", "Tiny"}};
  if (const auto size =
          choice(ui, flow, "task-queens", "Task size", sizes, count.plan()->queens() - 1)) {
    ui.send(command(Verb::set_value, CountSetting::task_queens, *size + 1));
  }
  remark(ui, flow, "task-queens", describe_tasks(*count.plan()));
  if (const auto on = choice(ui, flow, "stealing", "Stealing", {{"0", "Off"}, {"1", "On"}},
                             count.spec().stealing ? 1 : 0)) {
    ui.send(command(Verb::set_value, CountSetting::stealing, *on));
  }
  const bool solvable = !count.plan()->tasks().empty();
  const bool fits = solvable && count.spec().n <= CountScreen::largest_listed;
  button_row(ui, flow,
             {{{"export-solutions", "Save solutions", {}, {}, fits}, {Verb::export_solutions}}});
  remark(ui, flow, "list-limit",
         solvable ? say("They can be saved up to N = ", CountScreen::largest_listed, '.')
                  : say("There are none to save."));
  history(ui, flow);
}

void totals(Context& ui, Rect& flow) {
  const TimedCount& count = ui.app.screens().count.count();
  const auto progress = count.progress();
  const double rate =
      count.seconds() > 0 ? static_cast<double>(progress.tally.solutions) / count.seconds() : 0;
  const bool timed = count.phase() == Phase::counting && progress.seconds_left;
  // A 0 before the count starts would read as its result.
  const auto figure = [&](Count number) { return count.started() ? grouped(number) : "–"; };
  const std::vector<NamedCounter> found{
      {count.under_way() ? "solutions so far" : "solutions", figure(progress.tally.solutions)},
      {"up to symmetry", figure(progress.tally.distinct)}};
  std::vector<NamedCounter> pace{
      {"a second", abbreviated(static_cast<Count>(rate))},
      {"time", counting::duration_in_words(count.seconds())},
      {"time left", timed ? counting::duration_in_words(*progress.seconds_left) : "–"},
      {"speed-up", times(count.speed_up())}};
  flowing_card(ui, "totals", flow, [&](Rect& inner) {
    inner.y -= 4;
    heading(ui, inner, plural(count.spec().n, "queen"));
    Rect beside = inner;
    if (inner.w > 680) {
      beside.w *= 0.48F;
      figures(ui, beside, "counters", found);
      beside = {beside.right(), inner.y, inner.w - beside.w, 0};
    } else {
      figures(ui, beside, "counters", found);
    }
    figures(ui, beside, "pace", pace);
    inner.y = beside.y + 4;
  });
}

void titled_card(Context& ui, Rect& flow, const std::string& title, float height,
                 void (*picture)(Context&, Rect), std::string_view legend) {
  flowing_card(ui, title, flow, [&](Rect& inner) {
    inner.y -= 4;
    heading(ui, inner, title);
    picture(ui, inner.cut_top(height, 2));
    flow_words(ui.paint, inner, legend, {12, ui.theme.dim});
    inner.cut_top(4);
  });
}

void results(Context& ui, Rect& flow, float height) {
  const bool narrow = flow.w < 600;
  const float top = flow.y;
  totals(ui, flow);
  narration_card(ui, flow, ui.app.narration(), narrow ? 15 : 17, narrow ? 84 : 62);
  flow.cut_top(4);
  const TimedCount& count = ui.app.screens().count.count();
  titled_card(ui, flow, "Each worker over time",
              26 + static_cast<float>(count.workers()) * (count.workers() > 4 ? 20.0F : 38.0F),
              worker_lanes,
              "A triangle is a steal. Stolen work is underlined, and keeps its owner's colour.");
  titled_card(ui, flow, "The tasks, in their first owner's colour",
              std::max(164.0F, height - (flow.y - top) - 68), task_map,
              count.plan()->tasks().empty()
                  ? ""
                  : "Pale: waiting. Split in two: stolen. Point at one for its board.");
}

}  // namespace

void count_screen(Context& ui, Rect rect) {
  const TimedCount& count = ui.app.screens().count.count();
  const char* action = count.under_way()              ? (count.paused() ? "Resume" : "Pause")
                       : count.phase() == Phase::done ? "Again"
                                                      : "Count";
  const std::size_t tasks = count.plan()->tasks().size();
  work_bar(
      ui, rect, action, count.under_way(),
      count.phase() >= Phase::counting ? count.progress().share : 0,
      concat(grouped(tasks - count.crew().remaining()), " of ", plural(tasks, "task"), " done"));
  settings_and_results(
      ui, rect, "count", [&](Rect& flow) { settings(ui, flow); },
      [&](Rect& flow, float height) { results(ui, flow, height); });
}

}  // namespace stepback::ui

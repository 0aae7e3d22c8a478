// The control for any parameter in the catalogue.

#include "app/workbench/run_reports.hpp"
#include "core/schedule.hpp"
#include "core/sorting.hpp"
#include "study/statistics.hpp"
#include "ui/workbench/problem_view.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

constexpr std::array tuned_keys{Key::temperature, Key::threshold, Key::decay, Key::population,
                                Key::mutation};

std::vector<double> stops_for(const Workbench& bench, Key key) {
  static const std::vector<double> temperatures = log_stops(-2, 3);
  static const std::vector<double> thresholds = log_stops(-5, 1);
  static const std::vector<double> decays = decay_stops();
  switch (key) {
    case Key::temperature: return temperatures;
    case Key::threshold: return thresholds;
    case Key::decay: return decays;
    case Key::n: return whole_stops(1, bench.largest_n() <= 64 ? 32 : 20, bench.largest_n());
    case Key::max_steps: {
      std::vector<double> stops = whole_stops(10, 0, 1e8);
      stops.push_back(largest_whole);
      return stops;
    }
    case Key::mutation: return {0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1};
    case Key::generations: return whole_stops(1, 0, 1e5);
    default: return whole_stops(parameter(key).least, 10, 1000);
  }
}

// The values of the usual assignment.
std::vector<double> detents_for(Key key) {
  if (key == Key::temperature) return {1, 10, 100};
  if (key == Key::threshold) return {0.001, 0.01, 0.1};
  if (key == Key::decay) return {0.9, 0.99, 0.999};
  return {};
}

Sentence trial_words(const Workbench& bench) {
  const Estimate* estimate = bench.estimate();
  if (estimate == nullptr || estimate->runs() == 0) return say("Trying it out…");
  return say("It solves ",
             strong(percentage(static_cast<double>(estimate->solved()) /
                               static_cast<double>(estimate->runs()))),
             " of ", plural(estimate->runs(), "trial run"), '.');
}

void seed_control(Context& ui, Rect& flow, double seed) {
  const std::string shown = exact_number(seed);
  button_row(ui, flow,
             {{{"seed:type", "Seed " + shown, {}, {}, true, "Type a seed. It is " + shown},
               command(Verb::ask, Question::value, static_cast<int>(Key::seed))},
              {{"seed", "New seed"}, {Verb::new_seed}}});
}

// Long choices are read more easily down a list than wrapped.
std::optional<int> listed_choice(Context& ui, Rect& flow, const std::string& name,
                                 std::string_view label, const std::vector<Option>& options,
                                 int current) {
  std::optional<int> picked;
  heading(ui, flow, label);
  for (int i = 0; i < std::ssize(options); ++i) {
    const Button item{
        concat(name, ':', options[i].name),   options[i].label, Look::item, i == current, true,
        concat(label, ": ", options[i].label)};
    if (list_item(ui, flow, item) && i != current) picked = i;
  }
  flow.cut_top(6);
  return picked;
}

void choice_control(Context& ui, Rect& flow, const Parameter& setting, int current) {
  const std::span<const ProblemView::Wording> wordings = problem_view(ui).wordings;
  const auto own = std::ranges::find(wordings, setting.key, &ProblemView::Wording::key);
  const bool reworded = own != wordings.end();
  std::vector<Option> options;
  options.reserve(setting.choices.size());
  for (const auto& each : setting.choices) {
    options.push_back({std::string(each.name),
                       std::string(reworded ? own->choices[options.size()] : each.label)});
  }
  const std::string name(setting.name);
  const std::string_view label = reworded ? own->label : setting.label;
  const Rect before = flow;
  // Next to the board there is no room for a list.
  if (const auto picked = reworded && !is_dial(ui, setting.key)
                              ? listed_choice(ui, flow, name, label, options, current)
                              : choice(ui, flow, name, label, options, current)) {
    ui.send(command(Verb::set_value, setting.key, *picked));
  }
  expose(ui, {before.x, before.y, before.w, flow.y - before.y}, name,
         std::string(reworded ? own->help : setting.help));
}

bool card_asks_for(const Context& ui, Key key) {
  const Course& course = ui.app.course();
  return course.lesson() != nullptr &&
         course.card().settings.contains(std::string(parameter(key).name));
}

}  // namespace

void describe_schedule(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  remark(ui, flow, "schedule", say(describe_steps_allowed(bench.spec())));
  flow.y -= 6;
  remark(ui, flow, "estimate", trial_words(bench));
}

bool is_dial(const Context& ui, Key key) {
  const Workbench& bench = ui.app.workbench();
  const bool in_lesson = ui.app.course().lesson() != nullptr;
  const bool small = ui.app.embedded() ? in_lesson : form_of(ui.screen) != Form::wide;
  if (!small || bench.draft() || bench.quiz() || !bench.applies(key)) return false;
  return std::ranges::count(tuned_keys, key) > 0 || card_asks_for(ui, key);
}

std::vector<Key> dials_of(const Context& ui) {
  std::vector<Key> keys = keys_between({}, {});
  std::erase_if(keys, [&](Key key) { return !is_dial(ui, key); });
  // Under a lesson's card there may be room for only the first.
  stable_heap_sort(keys, [&](Key key) { return !card_asks_for(ui, key); });
  return keys;
}

void parameter_control(Context& ui, Rect& flow, Key key) {
  const Workbench& bench = ui.app.workbench();
  const Parameter& setting = parameter(key);
  const std::string name(setting.name);
  const double value = bench.shown(key);
  if (key == Key::seed) {
    seed_control(ui, flow, value);
    return;
  }
  if (!setting.choices.empty()) {
    if (setting.choices.size() > 1) choice_control(ui, flow, setting, static_cast<int>(value));
    return;
  }

  const bool whole = setting.kind == Parameter::Kind::whole;
  const std::string shown = value == largest_whole ? "none"
                            : whole                ? grouped(static_cast<Count>(value))
                                                   : exact_number(value);
  const std::vector<double> stops = stops_for(bench, key);
  const SliderResult result =
      slider(ui, flow,
             {name, std::string(setting.label), shown, stops, value, detents_for(key),
              key == Key::decay && is_dial(ui, key) ? trial_words(bench).text() : ""},
             command(Verb::ask, Question::value, static_cast<int>(key)));
  if (result.value)
    ui.send(command(result.dragging || result.released ? Verb::drag_value : Verb::set_value, key,
                    *result.value));
  if (result.released) ui.send({Verb::end_drag});
  if (key == Key::decay && !is_dial(ui, key)) describe_schedule(ui, flow);
}

}  // namespace stepback::ui

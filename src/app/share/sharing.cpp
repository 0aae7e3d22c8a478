#include "app/share/sharing.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/lessons/course.hpp"
#include "app/screens.hpp"
#include "core/input_error.hpp"
#include "press/svg.hpp"
#include "press/worksheet/worksheet.hpp"

namespace stepback {
namespace {

constexpr std::array<std::string_view, 2> table_names{"steps", "domains"};

// One that a screen keeps among its view's choices, by name.
struct ScreenChoice {
  const char* key;
  std::span<const std::string_view> names;

  // Past the last, if none has been made.
  int on(const ScreenState& screen) const {
    const auto found = screen.view_choices.find(key);
    const std::string_view name = found == screen.view_choices.end() ? "" : found->second.c_str();
    return static_cast<int>(std::ranges::find(names, name) - names.begin());
  }

  void make(ScreenState& screen, double index) const {
    if (index >= 0 && index < static_cast<double>(names.size()))
      screen.view_choices[key] = names[static_cast<std::size_t>(index)];
  }
};

constexpr ScreenChoice part_choice{"share-part", share_part_names};
constexpr ScreenChoice figure_choice{"share-figure", press::show_names};
constexpr ScreenChoice table_choice{"share-table", table_names};

template <class Choice>
Choice chosen_or_first(const std::vector<Choice>& offered, int index) {
  const auto wanted = static_cast<Choice>(index);
  return std::ranges::count(offered, wanted) > 0 ? wanted : offered[0];
}

std::optional<ShareSetting> share_setting_at(double index) {
  if (index < 0 || index >= static_cast<double>(ShareSetting::open)) return {};
  return static_cast<ShareSetting>(static_cast<int>(index));
}

// What leaves the app must be of one step. A seek is left to arrive.
void hold_still(ScreenState& shown) {
  const Player* runs = shown.played();
  if (runs != nullptr && runs->playing() && !runs->seeking()) shown.handle({Verb::pause});
}

void require_a_still(ScreenState& shown) {
  if (shown.activity().seeking) refuse("the run is still on its way to a step");
  hold_still(shown);
}

}  // namespace

bool Sharing::handle(const Command& command, ScreenState& shown) {
  const bool is_ours = command.verb >= Verb::sharing_loaded && command.verb <= Verb::save_worksheet;
  if (!is_ours && !command.asks(Question::share_setting)) return false;
  used_ = true;
  if (command.verb == Verb::set_sharing && command.index == static_cast<int>(ShareSetting::open)) {
    set_open(command.number != 0);
  } else if (command.verb == Verb::sharing_loaded) {
    if (code_ == Code::coming) code_ = command.index == 1 ? Code::here : Code::failed;
  } else if (has_code()) {
    act(command, shown);
  }
  return true;
}

void Sharing::set_open(bool open) {
  open_ = open;
  if (!open || has_code() || code_ == Code::coming) return;
  code_ = Code::coming;
  outbox_.effects.push_back({Effect::Kind::load_sharing});
}

void Sharing::act(const Command& command, ScreenState& shown) {
  switch (command.verb) {
    case Verb::set_sharing:
      if (const auto which = share_setting_at(command.index)) set(shown, *which, command.number);
      return;
    case Verb::ask:
      if (const auto which = share_setting_at(command.number)) ask_for(shown, *which);
      return;
    case Verb::save_figure:
    case Verb::copy_figure:
    case Verb::print_figure: ask_for_figure(command, shown); break;
    case Verb::save_animation: animator_.start(shown, animation(shown)); break;
    case Verb::cancel_animation: animator_.cancel(); break;
    case Verb::save_table:
      require_a_still(shown);
      tables_.save(table(shown));
      break;
    case Verb::copy_table:
      require_a_still(shown);
      tables_.copy(table(shown), command.index == static_cast<int>(press::TableFormat::latex)
                                     ? press::TableFormat::latex
                                     : press::TableFormat::markdown);
      break;
    case Verb::save_worksheet: {
      const RunLink link = worksheet(shown);
      const bool answers = command.index == 1;
      outbox_.prepare(
          press::worksheet_file_name(link, answers),
          press::worksheet_html(link, setting(ShareSetting::variants), answers,
                                [this](const std::string& words) { outbox_.tell(words); }));
      break;
    }
    default: return;
  }
  outbox_.clear_error();
}

void Sharing::set(ScreenState& shown, ShareSetting which, double value) {
  switch (which) {
    case ShareSetting::part: part_choice.make(shown, value); break;
    case ShareSetting::figure: figure_choice.make(shown, value); break;
    case ShareSetting::table: table_choice.make(shown, value); break;
    case ShareSetting::first_step:
    case ShareSetting::last_step:
      steps_.set(runs_of(shown), which == ShareSetting::first_step,
                 value < 0 ? std::nullopt
                           : std::optional(static_cast<Count>(std::min(value, largest_whole))));
      break;
    default: choose(profile_, which, value);
  }
}

// As it is shown, so that typing one end does not move the other.
void Sharing::fix_range(const ScreenState& shown) {
  const StepRange range = steps(shown, part(shown));
  steps_.set(runs_of(shown), true, range.first);
  steps_.set(runs_of(shown), false, range.last);
}

void Sharing::ask_for(ScreenState& shown, ShareSetting which) {
  const bool is_step = which == ShareSetting::first_step || which == ShareSetting::last_step;
  if (!is_step && which != ShareSetting::variants && which != ShareSetting::questions) return;
  std::string name;
  Count now = 0;
  Count least = 0;
  auto most = static_cast<Count>(largest_whole);
  std::string help = "A whole number. Step 0 is the start.";
  if (is_step) {
    const StepRange range = steps(shown, part(shown));
    name = which == ShareSetting::first_step ? "first step" : "last step";
    now = which == ShareSetting::first_step ? range.first : range.last;
    if (shown.played()->end_known()) most = shown.played()->horizon();
  } else {
    const LastingChoice& choice = lasting_choices()[static_cast<std::size_t>(which)];
    name = concat("number of ", choice.name);
    now = setting(which);
    least = choice.least;
    most = choice.most;
  }
  if (most < static_cast<Count>(largest_whole))
    help = concat("A whole number from ", least, " to ", grouped(most), '.');
  outbox_.prompt = {.title = capitalised(name),
                    .help = std::move(help),
                    .text = concat(now),
                    .take = [=, this, &shown](const std::string& text) {
                      const double typed =
                          parse_whole("the " + name, as_typed(Key::max_steps, text),
                                      static_cast<double>(least), static_cast<double>(most));
                      if (is_step) fix_range(shown);
                      set(shown, which, typed);
                    }};
}

// The clipboard and the print dialog open only to the press itself, so they take the figure as far
// as it has been prepared.
void Sharing::ask_for_figure(const Command& command, ScreenState& shown) {
  show(shown);
  require_a_still(shown);
  if (command.verb == Verb::save_figure) {
    const bool png = command.index == static_cast<int>(FigureFormat::png);
    waiting_ = {png ? FigureFormat::png : FigureFormat::svg, subject(shown)};
  }
  prepare_figure(shown, [] { return true; });
  if (command.verb == Verb::copy_figure) outbox_.effects.push_back({Effect::Kind::copy_picture});
  if (command.verb == Verb::print_figure) outbox_.effects.push_back({Effect::Kind::print});
}

std::string Sharing::subject(const ScreenState& shown) const {
  if (shown.figures().empty()) return "";
  return concat(static_cast<int>(show(shown)), ' ',
                shown.played() != nullptr ? shown.played()->step() : 0, shown.address().brief());
}

void Sharing::prepare_figure(ScreenState& shown, const OutOfTime& out_of_time) {
  // If anything here is refused, nothing is left waiting.
  preparing_ = false;
  std::optional<Waiting> asked = std::exchange(waiting_, {});
  if (asked && asked->subject != subject(shown))
    refuse("the figure was not saved, since the screen changed before it was ready");
  preparing_ = shown.activity().seeking || !shown.prepare_figure(show(shown), out_of_time);
  if (preparing_) {
    waiting_ = std::move(asked);
    return;
  }
  if (!asked) return;
  const press::Figure ready = figure(shown);
  if (asked->format == FigureFormat::svg) {
    outbox_.download(ready.name + ".svg", press::svg_file(ready, look()));
  } else {
    outbox_.effects.push_back({Effect::Kind::save_picture, "", ready.name + ".png"});
  }
}

void Sharing::tick(ScreenState& shown, const OutOfTime& out_of_time) {
  if (open_) hold_still(shown);
  if (used_ && has_code()) work(shown, out_of_time);
}

void Sharing::work(ScreenState& shown, const OutOfTime& out_of_time) {
  const SharePart in_view = open_ ? part(shown) : SharePart::link;
  preparing_ = false;
  if (waiting_ || in_view == SharePart::figure) prepare_figure(shown, out_of_time);
  if (in_view != SharePart::table) {
    tables_.stand_down();
  } else if (shown.activity().seeking) {
    preparing_ = true;
  } else {
    tables_.get_ready(table(shown));
  }
  tables_.tick(out_of_time);
  animator_.tick(out_of_time);
}

bool Sharing::withholds_steps(const ScreenState& shown) const {
  const Workbench* bench = screens_.workbench(shown);
  return course_.asks_for_guess() || (bench != nullptr && bench->quiz());
}

std::vector<SharePart> Sharing::parts(const ScreenState& shown) const {
  return has_code() ? working_parts(shown) : std::vector{SharePart::link};
}

std::vector<SharePart> Sharing::working_parts(const ScreenState& shown) const {
  std::vector<SharePart> all{SharePart::link};
  if (!shown.figures().empty()) all.push_back(SharePart::figure);
  if (shown.played() == nullptr || course_.asks_for_guess()) return all;
  if (!withholds_steps(shown)) {
    if (!moving_figures(shown).empty()) all.push_back(SharePart::animation);
    all.push_back(SharePart::table);
  }
  if (screens_.workbench(shown) != nullptr && press::why_no_worksheet(worksheet(shown)).empty())
    all.push_back(SharePart::worksheet);
  return all;
}

SharePart Sharing::part(const ScreenState& shown) const {
  return chosen_or_first(parts(shown), part_choice.on(shown));
}

press::Show Sharing::show(const ScreenState& shown) const {
  const std::vector<press::Show> offered = shown.figures();
  if (offered.empty())
    refuse(shown.figure_lack().empty() ? "this screen has no figure" : shown.figure_lack());
  return chosen_or_first(offered, figure_choice.on(shown));
}

press::Look Sharing::look() const {
  return {static_cast<press::Palette>(setting(ShareSetting::colours)),
          setting(ShareSetting::caption) != 0};
}

const Player& Sharing::runs_of(const ScreenState& shown) const {
  if (shown.played() == nullptr) refuse("this screen has no steps");
  if (withholds_steps(shown)) refuse("the steps would give the answer away");
  return *shown.played();
}

StepRange Sharing::steps(const ScreenState& shown, SharePart of) const {
  return steps_.of(runs_of(shown), of == SharePart::table ? 500 : 60);
}

std::vector<press::Show> Sharing::moving_figures(const ScreenState& shown) const {
  runs_of(shown);
  std::vector<press::Show> moving;
  for (const press::Show each : shown.figures()) {
    try {
      if (shown.illustrator(each)) moving.push_back(each);
    } catch (const InputError&) {
      continue;  // it may not be animated now, and so is not offered
    }
  }
  return moving;
}

AnimationPlan Sharing::animation(const ScreenState& shown) const {
  const std::vector<press::Show> moving = moving_figures(shown);
  if (moving.empty()) refuse("this screen has nothing to animate");
  const auto [first, last] = steps(shown, SharePart::animation);
  return {chosen_or_first(moving, figure_choice.on(shown)),
          {look().palette, setting(ShareSetting::animation_caption) != 0},
          first,
          last,
          static_cast<double>(setting(ShareSetting::pace))};
}

Sharing::Forecast Sharing::forecast(const ScreenState& shown) const {
  try {
    return {Animator::forecast(shown, animation(shown)), true};
  } catch (const InputError& error) {
    return {capitalised(error.what()) + '.', false};
  }
}

bool Sharing::has_domains(const ScreenState& shown) const {
  const Player& runs = runs_of(shown);
  const Workbench* bench = screens_.workbench(shown);
  return bench != nullptr && press::has_domain_table(runs.runs()[bench->selected()].spec);
}

TableOrder Sharing::table(const ScreenState& shown) const {
  const Workbench* bench = screens_.workbench(shown);
  const Player::Run& run = runs_of(shown).runs()[bench != nullptr ? bench->selected() : 0];
  const bool domains =
      table_choice.on(shown) == static_cast<int>(press::TableKind::domains) && has_domains(shown);
  // Of two that are compared, this one may end sooner.
  const Count end = run.timeline.end_known() ? run.timeline.horizon() : unlimited;
  const auto [first, last] = steps(shown, SharePart::table);
  TableOrder order{domains ? press::TableKind::domains : press::TableKind::steps,
                   run,
                   {std::min(first, end), std::min(last, end), setting(ShareSetting::counters) != 0,
                    setting(ShareSetting::sentences) != 0, run.narrator}};
  order.identity =
      concat(int{domains}, int{order.steps.counters}, int{order.steps.sentences}, ' ', first, ' ',
             last, ' ', run.timeline.step(), ' ', end, fragment_of({{run.spec}}).brief());
  return order;
}

RunLink Sharing::worksheet(const ScreenState& shown) const {
  const Workbench* bench = screens_.workbench(shown);
  if (bench == nullptr || shown.played() == nullptr) refuse("this screen has no quiz");
  const Player& runs = bench->player();
  if (const auto& quiz = bench->quiz()) return {runs.specs(), quiz->from(), false, quiz->spec()};
  // As Predict does, it starts again from a run that is over.
  return {runs.specs(), runs.at_end() ? 0 : runs.destination().value_or(runs.step()), false,
          QuizSpec{setting(ShareSetting::questions)}};
}

Json Sharing::state(const ScreenState& shown) const {
  const bool in_use = open_ || animator_.running();
  return in_use && has_code() ? choices(shown) : Json();
}

Json Sharing::choices(const ScreenState& shown) const {
  Json json;
  const auto name_of_part = [](SharePart each) {
    return share_part_names[static_cast<std::size_t>(each)];
  };
  const SharePart chosen_part = part(shown);
  json["open"] = open_;
  json["part"] = name_of_part(chosen_part);
  for (const SharePart each : parts(shown)) json["parts"].push_back(name_of_part(each));
  for (int index = 0; const LastingChoice& choice : lasting_choices())
    json[choice.name] = setting(static_cast<ShareSetting>(index++));
  json["colours"] = press::palette_names[setting(ShareSetting::colours)];
  if (chosen_part == SharePart::figure || chosen_part == SharePart::animation) {
    const press::Show which =
        chosen_part == SharePart::figure ? show(shown) : animation(shown).show;
    json["figure"] = press::show_names[static_cast<std::size_t>(which)];
  }
  if (chosen_part == SharePart::table)
    json["table"] = table_names[static_cast<std::size_t>(table(shown).kind)];
  if (chosen_part == SharePart::animation || chosen_part == SharePart::table) {
    const StepRange range = steps(shown, chosen_part);
    json["first_step"] = range.first;
    json["last_step"] = range.last;
  }
  json["animating"] = animator_.running();
  return json;
}

}  // namespace stepback

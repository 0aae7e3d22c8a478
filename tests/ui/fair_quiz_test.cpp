// Every kind of question that every algorithm asks, as it is really drawn and read out.
#include <set>

#include "draw/board/figure.hpp"
#include "problems/csp/instance.hpp"
#include "runs/narration.hpp"
#include "study/examiner.hpp"
#include "sudoku/examples.hpp"
#include "ui/board_reading.hpp"
#include "ui/model_student.hpp"

namespace stepback::ui {
namespace {

constexpr Point laptop_screen{1366, 650};
// Every board that is answered on is legible here without zooming, as it is elsewhere with it.
constexpr Point wall_screen{1039, 2000};

struct Device {
  Point screen;
  std::string_view setting;
};
constexpr std::array<Device, 4> touch_devices{
    {{{390, 664}}, {{360, 640}}, {{664, 390}}, {{760, 460}, "&embed=1"}}};

std::string without(std::string text, std::string_view characters) {
  std::erase_if(text, [&](char c) { return mentions(characters, {&c, 1}); });
  return text;
}

// The same quiz on a touch screen and on a laptop, with a third view of it on a wall.
class Sitting {
 public:
  Sitting(const std::string& link, const Device& device)
      : touched_(concat(link, device.setting)),
        typed_(link),
        touch_(touched_, device.screen),
        laptop_(typed_, laptop_screen),
        wall_(typed_, wall_screen),
        size_(board_size(typed_.bench().spec())) {}

  const Quiz& quiz() const { return *typed_.bench().quiz(); }

  // Answers the open question rightly, and goes on. Returns its rule.
  std::string sit() {
    CAPTURE(typed_.player().step());
    for (Stage* stage : {&touch_, &laptop_, &wall_}) stage->show();
    const Student student = listen(laptop_);
    INFO(student.prompt, " ", student.rule);
    const std::optional<Student::Picks> right = work_out(laptop_);
    REQUIRE(right.has_value());
    CHECK(work_out(touch_) == right);
    is_model() ? check_graph(student) : check_picture(student);
    check_in_view(laptop_);
    check_in_view(touch_);
    for (Stage* stage : {&touch_, &laptop_}) check_nothing_told(*stage, student, *right);
    check_marking(*right);

    const bool all = quiz().question()->all_needed;
    answer_by_touch(all ? *right : Student::Picks{right->front()}, student);
    answer_by_keys(all ? *right : Student::Picks{right->back()}, student);
    return student.rule;
  }

 private:
  Student listen(const Stage& stage) const {
    Student student{size_, stage.widget("narration").label, stage.widget("quiz:rule").label};
    while (const Widget* option = stage.find(concat("option:", student.options.size())))
      student.options.push_back(option->label);
    if (!is_model()) student.squares = hear_board(stage, size_);
    return student;
  }

  bool is_model() const { return typed_.bench().spec().problem().name == "model"; }

  static std::vector<std::string> rows_heard(const Stage& stage) {
    std::vector<std::string> rows;
    while (const Widget* row = stage.find(concat("board:row:", rows.size())))
      rows.push_back(row->label);
    return rows;
  }

  std::optional<Student::Picks> work_out(const Stage& stage) const {
    const Student student = listen(stage);
    return is_model() ? ModelStudent(student, rows_heard(stage)).answer() : student.answer();
  }

  // The graph is drawn from the values that the rows give, and names each variable in them.
  void check_graph(const Student& student) const {
    const RunSpec& spec = typed_.bench().spec();
    const csp::Model& model = csp::model_of(spec);
    const draw::Moment moment{
        .spec = spec, .machine = typed_.machine(), .quiz = {{quiz().question()}}};
    const std::string drawn = wall_.canvas.text_in(wall_.widget("board").rect);
    const ModelStudent heard(student, rows_heard(laptop_));
    for (const auto& [name, values] : heard.values) {
      const int variable = model.variable_named(name).value();
      std::vector<std::string> shown;
      for (const int value : members(moment.insight.domains[variable]))
        shown.push_back(model.variables[variable].value(value).text);
      CHECK_MESSAGE(shown == values, name);
      CHECK_MESSAGE(mentions(drawn, name), name);
    }
  }

  // The picture says of each square what the text does, and points only at what the prompt names.
  void check_picture(const Student& student) const {
    if (student.squares.empty()) return;
    const BoardSight sight(wall_, size_);
    for (int pick = 0; pick < size_ * size_; ++pick) {
      const std::string& heard = student.squares[pick];
      const bool blank = heard == "free" || heard == "no candidate" || heard == "asked about";
      if (sight.squares[pick] != (blank ? "" : heard))
        FAIL("square ", pick, " looks '", sight.squares[pick], "' and sounds '", heard, "'");
    }
    const std::vector<int> numbers = numbers_in(student.prompt);
    std::vector<Rect> named;
    if (mentions(student.prompt, "'s queen from")) {
      const auto name = [&](int row, int column) {
        named.push_back(square_on(wall_, size_, pick_of(typed_.bench().spec(), row, column)));
      };
      name(numbers[0], numbers[2]);
      if (numbers.size() > 3) name(numbers[3], numbers[1]);
    } else if (mentions(student.prompt, ", column ")) {
      named = {square_on(wall_, size_, numbers[0] * size_ + numbers[1])};
    } else {
      for (const int line : numbers) {
        const bool upright = typed_.bench().spec().by_columns();
        Rect& rect = named.emplace_back(square_on(wall_, size_, upright ? line : line * size_));
        (upright ? rect.h : rect.w) *= static_cast<float>(size_);
      }
    }
    for (const Rect mark : sight.pointed_out)
      REQUIRE(std::ranges::any_of(named, [&](Rect rect) { return lies_in(mark, rect); }));
    for (const Rect rect : named)
      CHECK(std::ranges::any_of(sight.pointed_out, [&](Rect mark) { return lies_in(mark, rect); }));
  }

  void check_in_view(const Stage& stage) const {
    for (const Widget& widget : stage.ui.widgets) {
      const bool worded = widget.name == "narration" || widget.name == "quiz:rule";
      const bool tapped = widget.name == "play" || widget.name.starts_with("option:");
      if (!worded && !tapped && widget.name != "board") continue;
      CAPTURE(widget.name);
      CHECK(lies_in(widget.rect, widget.visible));
      if (tapped) CHECK(std::min(widget.rect.w, widget.rect.h) >= tappable_square);
      if (worded)
        CHECK(without(stage.canvas.text_in(widget.rect), " ") == without(widget.label, " "));
    }
    const RunSpec& spec = typed_.bench().spec();
    CHECK(stage.widget("quiz:rule").label.starts_with(oriented(spec, spec.algorithm->title)));
  }

  void check_nothing_told(Stage& stage, const Student& student, const Student::Picks& right) const {
    std::string told;
    for (const Widget& widget : stage.ui.widgets) told += concat(widget.label, widget.value, '\n');
    CHECK(!mentions(told, quiz().question()->outcome.text()));
    CHECK(!mentions(told, "Current line"));
    for (const auto& lit : stage.canvas.all(RecordingCanvas::Kind::text, light_theme.accent))
      CHECK(lit.face != Face::code);
    CHECK(stage.ui.tooltip.empty());
    // An option is a bare name, with no figure beside it.
    for (const std::string& option : student.options)
      CHECK((is_model() ? !mentions(option, "(") : numbers_in(without(option, "/")).size() <= 1));
    if (!student.options.empty() || right.empty()) return;
    const std::string name = name_of({right[0] / size_, right[0] % size_});
    CHECK(!mentions(told, name.substr(1) + '.'));
    if (&stage != &laptop_) return;
    stage.hover(square_on(stage, size_, right[0]).centre());
    CHECK(stage.ui.tooltip.empty());
    stage.hover({-1, -1});
  }

  void check_marking(const Student::Picks& right) const {
    const Prediction& question = *quiz().question();
    REQUIRE(question.right == right);
    if (question.all_needed) {
      CHECK(question.accepts({right.rbegin(), right.rend()}));
      return;
    }
    REQUIRE(!right.empty());
    for (const int pick : right) CHECK(question.accepts({pick}));
  }

  // A finger lands off the middle, so on small squares it must be able to zoom in first.
  void tap_square(int pick) {
    const Rect square = square_on(touch_, size_, pick);
    const Point slip{0.4F * tappable_square, -0.4F * tappable_square};
    touch_.tap(square.centre() + (square.w >= tappable_square ? slip : Point{}));
    if (square.w >= tappable_square || touched_.bench().quiz()->picks().size() > 1) return;
    const auto picked_width = [&] {
      return touch_.canvas.all(RecordingCanvas::Kind::fill, ink::current_square).back().bounds.w;
    };
    while (picked_width() < tappable_square) {
      REQUIRE(touch_.widget("board:in").enabled);
      touch_.tap("board:in");
    }
    const Rect frame = touch_.widget("board").rect;
    const Point near =
        frame.contains(square.centre() + slip) ? square.centre() + slip : square.centre();
    // The first may take the pick away, and the second then puts it back.
    for (int taps = 0; taps < 2; ++taps) touch_.tap(near);
    REQUIRE(touched_.bench().quiz()->picks() == std::vector{pick});
    if (quiz().question()->all_needed) touch_.tap("board:fit");
  }

  void answer_by_touch(const Student::Picks& picks, const Student& student) {
    for (const int pick : picks)
      student.options.empty() ? tap_square(pick) : touch_.tap(concat("option:", pick));
    touch_.tap("play");
    REQUIRE(touch_.widget("narration").label.starts_with("Right."));
    // The next question must come into view, however this one was left.
    touch_.scroll(touch_.widget("narration").visible.centre(), 150);
    touch_.tap("play");
  }

  void pick_by_keys(int pick, const Student& student) {
    std::vector<std::string> keys(size_, "ArrowUp");
    keys.insert(keys.end(), size_, "ArrowLeft");
    laptop_.press(keys);
    keys.assign(pick / size_, "ArrowDown");
    keys.insert(keys.end(), pick % size_, "ArrowRight");
    keys.emplace_back("Enter");
    laptop_.press(keys);
    const std::string& shows = student.squares[pick];
    CHECK(laptop_.ui.tooltip == concat(capitalised(name_of({pick / size_, pick % size_})),
                                       shows.empty() ? "" : ": ", shows, ", picked"));
  }

  void answer_by_keys(const Student::Picks& picks, const Student& student) {
    laptop_.press({"Escape"});
    laptop_.press({"ArrowDown"});
    REQUIRE(laptop_.ui.focus == (student.options.empty() ? "board" : "option:0"));
    for (const int pick : picks) {
      if (student.options.empty()) {
        pick_by_keys(pick, student);
      } else {
        laptop_.view.set_focus(concat("option:", pick));
        laptop_.press({"Enter"});
      }
    }
    if (!student.options.empty()) {
      // Tab goes through the controls in this order.
      const auto after = [&](std::string_view name) {
        return std::count_if(&laptop_.widget(name) + 1, &laptop_.widget("play") + 1,
                             [](const Widget& widget) { return widget.role != Role::text; });
      };
      REQUIRE(&laptop_.widget("option:0") < &laptop_.widget("play"));
      CHECK(after(concat("option:", student.options.size() - 1)) <= 2);
      laptop_.view.set_focus("play");
    }
    laptop_.press({" "});
    REQUIRE(laptop_.widget("narration").label.starts_with("Right."));
    // A screen reader would be given a tooltip in place of the verdict.
    CHECK(laptop_.ui.tooltip.empty());
    laptop_.press({" "});
  }

  Driver touched_;
  Driver typed_;
  Stage touch_;
  Stage laptop_;
  Stage wall_;
  int size_;
};

// Returns the rules of the questions that were asked.
std::string sit_quiz(const std::string& link, const Device& device) {
  CAPTURE(link);
  CAPTURE(device.screen.x);
  Sitting sitting(link, device);
  std::string rules;
  for (auto left = sitting.quiz().length(); left > 0; --left) rules += sitting.sit();
  return rules;
}

std::string example_setting(std::string_view name) {
  const auto example = std::ranges::find(sudoku::examples(), name, &sudoku::Example::name);
  return "puzzle=" + sudoku::to_line(example->grid.cells);
}

std::vector<std::string> quiz_settings(const Algorithm& algorithm) {
  if (algorithm.problem->name == "model") {
    if (algorithm.is_local())
      return {"name=exams&decay=0.9&sideways=9", "name=australia&decay=0.9"};
    return {"name=australia&variables=mrv-degree&values=least-constraining", "name=exams&step=8",
            algorithm.traits.queues_arcs ? "name=queens&step=60" : "name=backjump"};
  }
  if (!algorithm.takes(Key::n)) {
    return {"step=0",
            "step=40",
            "step=62",
            "puzzle=1..............2",
            example_setting("guesses"),
            example_setting("large") + "&step=20"};
  }
  std::vector<std::string> settings{"n=8&step=8", "n=5&by=columns&all=1&step=14&seed=3",
                                    "n=21&by=columns&step=0",
                                    concat("n=", std::min(algorithm.largest_n, 64), "&step=3")};
  if (algorithm.traits.starts_from_position) settings.emplace_back("n=7&position=1:3,5:0&step=2");
  if (algorithm.takes(Key::values)) settings.emplace_back("n=10&values=least-constraining&step=9");
  if (algorithm.is_local()) settings.push_back(concat("n=", std::min(algorithm.largest_n, 20'000)));
  if (algorithm.takes(Key::neighbours))
    settings.insert(settings.end(),
                    {"n=9&neighbours=swap&sideways=0", "n=30&neighbours=swap&by=columns"});
  if (algorithm.takes(Key::selection))
    settings.insert(settings.end(), {"n=12&selection=stochastic", "n=9&population=1000"});
  if (algorithm.traits.cools) {
    // The app also tries each schedule many times over, so these are short.
    for (std::string& setting : settings) setting += "&decay=0.9";
    settings.emplace_back("n=20&decay=0.97&step=90");
  }
  return settings;
}

}  // namespace

TEST_CASE(
    "a quiz is fair: its answer is hidden, can be worked out, can be given, and is accepted") {
  for (const Problem* problem : problems()) {
    std::size_t turn = 0;
    for (const Algorithm& algorithm : problem->algorithms) {
      std::set<std::string_view> asked;
      for (const std::string& setting : quiz_settings(algorithm)) {
        const std::string run =
            concat('#', problem->name, "?algorithm=", algorithm.name, '&', setting);
        const auto start = run_to(spec_of(run), read_run_link(run).step.value_or(0));
        for (std::size_t index = 0; index < topic_names.size(); ++index) {
          if (plan_quiz(spec_of(run), *start, {.questions = 2, .topic = static_cast<Topic>(index)})
                  .empty())
            continue;
          const std::string_view topic = topic_names[index];
          const Device& device = touch_devices[turn % touch_devices.size()];
          CHECK(!sit_quiz(concat(run, "&quiz=2&ask=", topic), device).empty());
          asked.insert(topic);
          ++turn;
        }
      }
      CAPTURE(algorithm.name);
      CHECK(asked.size() >= (algorithm.is_local() ? 1 : 2));
      const Traits& traits = algorithm.traits;
      CHECK(asked.contains(traits.jumps_back ? "jump" : "take-back") ==
            (traits.family == Family::systematic));
    }
  }
}

TEST_CASE("a quiz shows the squares that were tried, and the order of placing") {
  const Device& phone = touch_devices[0];
  CHECK(mentions(
      sit_quiz("#queens?n=8&algorithm=mrv&values=least-constraining&quiz=12&ask=next", phone),
      "faded queen"));
  CHECK(mentions(sit_quiz("#queens?n=4&step=9&quiz=3&ask=next", phone), "faded queen"));
  CHECK(mentions(sit_quiz("#queens?n=20&algorithm=mrv&quiz=2&ask=take-back", phone), ", from "));
}

TEST_CASE("a quiz says why the search goes back from a board that still looks open") {
  const auto rule_at = [](int step) {
    return sit_quiz(
        concat("#queens?n=4&algorithm=forward-checking&quiz=1&ask=take-back&step=", step),
        touch_devices[0]);
  };
  CHECK(!mentions(rule_at(4), "has been tried"));
  CHECK(mentions(rule_at(6), "has been tried"));
}

TEST_CASE("a quiz names the candidates that an earlier step struck") {
  const std::string link =
      "#sudoku?algorithm=propagation&step=29&quiz=1&ask=candidates&" + example_setting("guesses");
  CHECK(mentions(sit_quiz(link, touch_devices[0]), "at step 18"));
}

TEST_CASE("the quizzes of the lessons are fair on a phone, under their cards") {
  int cards = 0;
  for (const Lesson& lesson : built_in_lessons()) {
    for (std::size_t card = 0; card < lesson.cards.size(); ++card) {
      if (lesson.cards[card].task != Card::Task::predict) continue;
      const std::string link = concat("#lesson?name=", lesson.name, "&card=", card + 1);
      CHECK(!sit_quiz(link, touch_devices[0]).empty());
      ++cards;
    }
  }
  CHECK(cards > 10);
}

}  // namespace stepback::ui

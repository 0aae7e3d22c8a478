// Commands at random, most of them sensible and some absurd.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/code/stand_in.hpp"
#include "core/random.hpp"
#include "messages/file_bundle.hpp"
#include "support.hpp"

namespace stepback {

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {}

  Command next(const App& app) {
    const auto verb = static_cast<Verb>(random_.below(static_cast<int>(Verb::count_)));
    Command command{verb,
                    random_.below(8) == 0 ? pick({-1, 63, 99, 624, -2'000'000'000, 2'000'000'000})
                                          : random_.below(12),
                    random_.below(4) == 0 ? pick({-1.0, 0.9, 0.999, 0.001, 1e-300, 64.0, 300.0,
                                                  3000.0, 1e30, std::nan("")})
                                          : random_.below(14)};
    if (verb == Verb::set_value && random_.below(2) == 0) command.index = random_.below(key_count);
    switch (verb) {
      case Verb::open_link: command.text = link(app); break;
      case Verb::arrive: command.text = ' ' + link(app); break;
      case Verb::open_saved: command.text = saved_key(app); break;
      // With no key it reads every record again, which is slow.
      case Verb::stored_elsewhere:
        command.text = random_.below(20) == 0 ? "" : "last-queens";
        break;
      case Verb::choose_view:
        command.text = pick<const char*>({"tab=setup", "share-figure=tree", "share-part=x", "="});
        break;
      case Verb::paste:
      case Verb::answer: command.text = damaged(pasted()); break;
      case Verb::paste_files:
        for (int files = random_.below(4); files > 0; --files)
          add_to_bundle(command.text, {pick<const char*>({"file", "file", "a.py", "b.py", "c.csp"}),
                                       damaged(pasted())});
        break;
      case Verb::set_algorithm: command.text = algorithm(); break;
      case Verb::set_field:
        command.text = pick<std::string>(
            {"n=4", "n=1", "strict=1", "max-steps=3", "puzzle=1234............",
             "algorithm=" + algorithm(), "algorithm=auto", "first=1", "position=1:2",
             "values=least-constraining", "=", "x", "assignment=", "assignment=counting",
             "example=queens", "solver=program"});
        break;
      case Verb::edit_code: return typing(app, pasted(), random_.below(3));
      case Verb::edit_model:
        if (const auto typed =
                app.on_workbench() ? app.workbench().desk().typed_text() : std::nullopt) {
          command.index = typed->generation;
          command.text = random_.below(2) == 0 ? model() : concat(typed->text, damaged("\nA != B"));
          command.press = random_.below(3);
        }
        break;
      case Verb::assign_value:
      case Verb::pick_arc:
        if (random_.below(3) > 0) command = {verb, random_.below(4), random_.below(4) - 1.0};
        break;
      case Verb::move_node: command.text = damaged(pick<std::string>({"120:300", "-5:1e9"})); break;
      case Verb::code_news:
        command = news_command(static_cast<CodeNews::Kind>(random_.below(7)), "8\n",
                               random_.below(2) == 0 ? wrong_run() : check_result("one", false));
        command.text = damaged(command.text);
        break;
      // It reads and writes every record, so it would take half of the time.
      case Verb::export_backup: return random_.below(20) == 0 ? command : next(app);
      case Verb::set_sharing:
        command.index = random_.below(16);
        // The choice lasts, and the largest worksheet takes as long as thousands of commands.
        if (command.index == static_cast<int>(ShareSetting::variants) ||
            command.index == static_cast<int>(ShareSetting::questions))
          command.number = random_.below(4) - 1;
        break;
      // Each makes a whole file.
      case Verb::save_worksheet:
      case Verb::save_figure:
      case Verb::save_table: return random_.below(4) == 0 ? command : next(app);
      // Most of the app lies on the problems' screens.
      case Verb::show_screen:
        if (random_.below(8) > 0)
          command.index = random_.below(static_cast<int>(
              random_.below(2) == 0 ? app.screens().all.size() : problems().size()));
        break;
      default: command.text = pick<const char*>({"", "4..6", "0.5,0.9", "hex", "\x1b[2J"});
    }
    return command;
  }

  int below(int bound) { return random_.below(bound); }

  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[random_.below(static_cast<int>(items.size()))];
  }

  std::string saved_key(const App& app) {
    const auto items = app.keeper().saved_work().items();
    return items.empty() ? "work-" : items[random_.below(static_cast<int>(items.size()))].key;
  }

  std::string algorithm(const char* problem = nullptr) {
    const auto& all =
        find_problem(problem != nullptr ? problem : pick({"queens", "queens", "sudoku", "model"}))
            ->algorithms;
    return std::string(all[random_.below(static_cast<int>(all.size()))].name);
  }

  std::string link(const App& app) {
    if (random_.below(4) == 0) return damaged(app.address());
    if (random_.below(4) == 0) {
      return damaged(pick<const char*>(
          {"#queens?n=6&algorithm=annealing&neighbours=swap&quiz=2",
           "#queens?n=5&algorithm=first-choice&neighbours=swap&vs.algorithm=hill-climbing",
           "#queens?n=6&algorithm=beam&selection=stochastic&step=2",
           "#queens?algorithm=genetic&population=4&founders=textbook&step=14",
           "#experiment?algorithm=beam,genetic&n=5&population=4&runs=2&measure=evaluations",
           "#experiment?name=triangle&variables=in-order,mrv", "#grade?name=australia",
           "#code?example=mistake", "#code?assignment=constraints", "#lesson?name=crossover",
           "#lesson?name=arc-consistency&card=2", "#lesson?name=your-code&card=3", "#count?n=6",
           "#textbook"}));
    }
    const std::string screen = pick<const char*>(
        {"#queens?n=6", "#queens?n=25&by=columns", "#queens?n=3", "#queens?n=1", "#sudoku?",
         "#sudoku?puzzle=12..............", "#grade?n=4", "#experiment?runs=2", "#model?",
         "#model?name=chain&queue=B>C,A>B&picks=2:A>B",
         "#model?text=a b%0Ab c&colours=2&assign=b=1"});
    const std::string name = algorithm(screen.starts_with("#model") ? "model" : nullptr);
    return damaged(
        concat(screen, "&algorithm=", name,
               pick<const char*>({"", "", "&step=40", "&quiz=3", "&edit=1", "&all=1",
                                  "&vs.algorithm=mrv", "&vs.algorithm=arc-consistency"})));
  }

  std::string model() {
    return pick<std::string>({"A, B, C: 1..3\nA < B\nA + B = C\n", "A, B: x y\nA !=", "A=1", "B>A",
                              "p edge 3 2\ne 1 2\ne 2 3\n", "cryptarithm A + A = BC",
                              "A, B: 1 2\nA != B\n#" + std::string(7000, '.')});
  }

  std::string pasted() {
    if (random_.below(5) == 0) return model();
    return pick<std::string>(
        {classic_puzzle, "1234\n....\n....\n....", "[1, 3, 0, 2]", "a1 b3 c3", "7", "0.99", "5,6",
         "place 0 1\nplace 1 3\nremove 1 3\nmove 2 0\n", "place 0 0 1\nremove 0 0\n", "#count?n=7",
         "#lesson?name=annealing&card=2", "#code?assignment=annealing", "import a\n",
         "place WA red\nplace NT red\n", "\x89PNG",
         R"(<svg><metadata><link xmlns="urn:stepback:link" version="1">#model?step=2</link></metadata></svg>)",
         R"({"stepback-assignment":1,"name":"x","title":"X","statement":["a"],"starter":{"a.py":["b"]},"checks":[{"name":"c","kind":"count","points":1}]})",
         R"({"stepback-lesson":1,"name":"x","title":"X","cards":[{"link":"#queens?quiz=1","text":"**a** {1|n}","do":"predict"}]})"});
  }

 private:
  std::string damaged(std::string text) {
    if (random_.below(5) > 0) return text;
    const int at = random_.below(static_cast<int>(text.size()));
    text[at] = pick({'0', '9', ' ', '&', '\n', '\xff', '"'});
    return text;
  }

  Random random_;
};

// A far step takes long to replay, so those are only sampled.
inline void check_link(const App& app, bool however_far) {
  const Json state = app.state();
  REQUIRE(Json::accept(dumped(state)));
  if (!app.on_workbench() || app.workbench().player().starting()) return;
  if (app.workbench().player().step() > 2000 && !however_far) return;
  const RunLink link = read_run_link(state["link"].get<std::string>());
  INFO(state["link"].get<std::string>());
  const auto& runs = app.workbench().player().runs();
  for (std::size_t i = 0; i < runs.size(); ++i) {
    // In the middle of a seek, one of two runs may still be catching up.
    if (runs.size() == 1 || !app.workbench().player().seeking())
      REQUIRE(run_to(link.runs[i], *link.step)->hash() == runs[i].machine().hash());
  }
}

}  // namespace stepback

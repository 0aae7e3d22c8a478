// Commands at random, most of them sensible and some absurd.
#pragma once

#include <cmath>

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
      case Verb::paste:
      case Verb::answer: command.text = damaged(pasted()); break;
      case Verb::paste_files:
        for (int files = random_.below(4); files > 0; --files)
          add_to_bundle(command.text,
                        {pick<const char*>({"file", "file", "a.py", "b.py"}), damaged(pasted())});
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
      case Verb::set_sharing: command.index = random_.below(16); break;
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

 private:
  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[random_.below(static_cast<int>(items.size()))];
  }

  std::string algorithm(const char* problem = nullptr) {
    const auto& all =
        find_problem(problem != nullptr ? problem : pick({"queens", "queens", "sudoku", "model"}))
            ->algorithms;
    return std::string(all[random_.below(static_cast<int>(all.size()))].name);
  }

  std::string link(const App& app) {
    if (random_.below(4) == 0) return damaged(app.address());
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
         R"({"stepback-lesson":1,"name":"x","title":"X","cards":[{"link":"#queens?quiz=1","text":"**a** {1|n}","do":"predict"}]})"});
  }

  std::string damaged(std::string text) {
    if (random_.below(5) > 0) return text;
    const int at = random_.below(static_cast<int>(text.size()));
    text[at] = pick({'0', '9', ' ', '&', '\n', '\xff', '"'});
    return text;
  }

  Random random_;
};

}  // namespace stepback

#include "problems/queens/desk.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"
#include "queens/position_reader.hpp"
#include "queens/position_writer.hpp"
#include "queens/symmetry.hpp"

namespace stepback::queens {
namespace {

// A longer list takes more than a frame to write, and the clipboard cannot wait.
constexpr int largest_copied_board = 100'000;
constexpr std::size_t longest_pasted_position = std::size_t{32} << 10U;

// The indices of copy_board and save_board.
constexpr int as_drawing = 0;
constexpr int as_list = 1;

RunSpec resized_for_editing(const RunSpec& spec, double size) {
  const double n =
      parse_whole("N, when placing queens by hand,", exact_number(size), 1, largest_edited_board);
  return with_position(spec, position_of(spec).resized(static_cast<int>(n)));
}

// One line for each, with its class under rotation and reflection. A partial list has a last column
// that says so, since CSV has no comments.
std::string solutions_csv(const RunSpec& spec, const Findings& findings) {
  const std::span<const Board> solutions = findings.kept;
  const std::string caveat =
      findings.complete()
          ? ""
          : concat(",\"", describe_findings(findings), ". Symmetry classes may be incomplete.\"");
  std::vector<std::size_t> class_of(solutions.size());
  const auto groups = group_by_symmetry(solutions);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const int member : groups[group]) class_of[member] = group + 1;
  }
  std::string csv = "solution,symmetry_class";
  for (int row = 0; row < spec.n(); ++row) csv += concat(",row_", row);
  if (!caveat.empty()) csv += ",partial";
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    csv += concat('\n', i + 1, ',', class_of[i], ',',
                  joined(spec.instance->as_listed(spec, solutions[i]), ','), caveat);
  }
  return csv + '\n';
}

class QueensDesk final : public Desk {
 public:
  QueensDesk(Bench& bench, Outbox& outbox) : Desk(bench, outbox) {}

  bool handle(const Command& command) override {
    if (command.asks(Question::position)) {
      ask_for_position();
    } else if (command.verb == Verb::edit) {
      start_editing();
    } else if (command.verb == Verb::export_solutions) {
      export_solutions();
    } else if (command.verb == Verb::copy_board || command.verb == Verb::save_board) {
      hand_over(command);
    } else {
      return bench_.editing() && edit(command);
    }
    return true;
  }

  Fit fit_of(std::string_view /*bytes*/, bool shown) const override {
    return shown ? Fit::plausible : Fit::not_mine;
  }

  void take_text(const std::string& bytes) override {
    if (bytes.size() > longest_pasted_position)
      refuse(
          "that text is longer than a position's limit of 32 KiB; queens can be placed by hand on "
          "boards up to ",
          largest_edited_board, " wide");
    const RunSpec run = bench_.as_shown();
    const int usual_n = std::min(bench_.subject().n(), largest_edited_board);
    const auto [position, reading] =
        read_position(bytes, {.by_columns = run.by_columns(), .usual_n = usual_n});
    if (position.n > largest_edited_board) {
      refuse("that board is ", position.n,
             " wide, and queens can be placed by hand on boards up to ", largest_edited_board,
             "; stepback check takes larger ones, up to ", grouped(largest_position));
    }
    bench_.open_editor(resized_for_editing(run, usual_n));
    bench_.revise(with_position(bench_.subject(), position));
    outbox_.tell(concat("Read as ", reading, '.'));
  }

  RunSpec draft_of(const RunSpec& linked) const override {
    RunSpec draft = linked;
    draft.instance = resized_for_editing(linked, linked.n()).instance;
    return draft;
  }

  std::shared_ptr<const Instance> stand_in_for(const RunSpec& draft) const override {
    return RunSpec::of(draft.problem()).instance;
  }

  int largest_edited_n() const override { return largest_edited_board; }

  Sentence describe_draft() const override {
    if (position().queens.empty())
      return say("Pick a square to put a queen on it, and again to take it off.");
    return judge_position(position());
  }

  std::vector<Takeaway> takeaways() const override {
    if (!bench_.editing() && !bench_.selected_machine().started()) return {};
    const int n = bench_.subject().n();
    std::vector<Takeaway> forms;
    if (n <= largest_edited_board) forms.push_back({as_drawing, "As a drawn board"});
    if (!bench_.editing() || ListWriter::of(position()))
      forms.push_back({as_list, "As a list", n <= largest_copied_board});
    return forms;
  }

  std::optional<Placing> placing() const override { return Placing{Verb::toggle_queen, "mrv"}; }

  int pieces_placed() const override {
    return Analysis(position()).valid() ? static_cast<int>(position().queens.size()) : none;
  }

 private:
  Position position() const { return position_of(bench_.subject()); }

  void export_solutions() {
    const RunSpec spec = bench_.as_shown();
    const Findings findings = bench_.findings();
    outbox_.download(
        concat("queens-", spec.n(), "-solutions", findings.complete() ? "" : "-partial", ".csv"),
        solutions_csv(spec, findings));
  }

  void hand_over(const Command& command) {
    const bool copies = command.verb == Verb::copy_board;
    const std::vector<Takeaway> forms = takeaways();
    const auto form = std::ranges::find(forms, command.index, &Takeaway::index);
    if (form == forms.end() || (copies && !form->fits_clipboard)) return;
    const RunSpec& spec = bench_.subject();
    const Machine& machine = bench_.selected_machine();
    const Board& board = machine.state().board;
    const bool editing = bench_.editing();
    const std::string name =
        concat("queens-", spec.n(), editing ? "-position" : concat("-step-", machine.steps_taken()),
               ".txt");
    std::string text;
    if (command.index == as_drawing) {
      text = drawn_text(editing ? position() : shown(spec, board));
    } else {
      ListWriter list =
          editing ? *ListWriter::of(position()) : ListWriter(board, spec.by_columns());
      if (!form->fits_clipboard) {
        outbox_.prepare(name, [list = std::move(list)](std::string& file,
                                                       const OutOfTime& out_of_time) mutable {
          return list.extend(file, out_of_time);
        });
        return;
      }
      text = list.whole_text();
    }
    deliver(command, name, std::move(text));
  }

  void ask_for_position() {
    outbox_.prompt = {
        .title = "Paste a position",
        .help =
            "A list such as [1, 3, 0, 2], a dictionary, (row, column) pairs, a drawn board, "
            "FEN, or a1 b3.",
        .multiline = true,
        .take = [this](const std::string& text) { take_text(text); }};
  }

  void start_editing() {
    if (bench_.subject().n() > largest_edited_board) {
      refuse("queens can be placed by hand on boards up to ", largest_edited_board,
             " wide; make this one smaller first");
    }
    bench_.open_editor(bench_.as_shown());
  }

  bool edit(const Command& command) {
    const bool sets = command.verb == Verb::set_value || command.verb == Verb::drag_value;
    if (sets && key_at(command.index) == Key::n) {
      bench_.revise(resized_for_editing(bench_.subject(), command.number));
      return true;
    }
    Position edited = position();
    const auto on_board = [&](double index) { return index >= 0 && index < edited.n; };
    if (command.verb == Verb::clear_board) {
      edited.queens.clear();
    } else if (command.verb == Verb::toggle_queen && on_board(command.index) &&
               on_board(command.number)) {
      edited.toggle({command.index, static_cast<int>(command.number)});
    } else {
      return false;
    }
    bench_.revise(with_position(bench_.subject(), edited));
    outbox_.clear_error();
    return true;
  }
};

}  // namespace

std::unique_ptr<Desk> make_desk(Bench& bench, Outbox& outbox) {
  return std::make_unique<QueensDesk>(bench, outbox);
}

}  // namespace stepback::queens

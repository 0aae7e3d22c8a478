#include "problems/csp/instance.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/input_error.hpp"
#include "core/letters.hpp"
#include "csp/examples.hpp"
#include "problems/csp/hand_fields.hpp"
#include "problems/csp/judges/convention.hpp"
#include "problems/csp/model_files.hpp"
#include "runs/report.hpp"

namespace stepback::csp {
namespace {

class ModelInstance final : public Instance {
 public:
  ModelInstance(Brought read, KeptText whole)
      : Instance(identity_of(read.written, whole)),
        brought(std::move(read)),
        kept(std::move(whole)) {}

  const Brought brought;
  const KeptText kept;

  std::string own_title(const RunSpec&) const override {
    const Start& start = *brought.start;
    std::vector<std::string> by_hand;
    if (!start.assigned.empty()) by_hand.push_back(plural(start.assigned.size(), "given value"));
    if (start.queue) by_hand.emplace_back("its own queue");
    if (!start.picks.empty()) by_hand.push_back(plural(start.picks.size(), "picked arc"));
    if (!brought.pins.empty()) by_hand.push_back(plural(brought.pins.size(), "moved node"));
    const bool made =
        !by_hand.empty() || (written().name.empty() && !trimmed(written().text).empty());
    if (!made) return "";
    // With a fault at its start, a text has nothing else to be known by.
    const std::string_view whole = trimmed(written().text);
    const std::string name = model().title.empty() && model().size() == 0
                                 ? printable(first_letters(whole.substr(0, whole.find('\n')), 61))
                                 : model().title;
    const std::string_view title = first_letters(name, 60);
    return concat(brought.fault ? "unfinished " : "", model().colours > 0 ? "graph " : "model ",
                  title.empty()
                      ? "of " + plural(model().size(), model().colours > 0 ? "node" : "variable")
                      : concat("“", title, title.size() < name.size() ? "…”" : "”"),
                  model().colours > 0 ? " in " + plural(model().colours, "colour") : "",
                  by_hand.empty() ? "" : " with ", listed(by_hand, "and"));
  }

  int size(const RunSpec&) const override { return model().size(); }
  int variables(const RunSpec&) const override { return model().size(); }
  Board givens(const RunSpec&) const override { return brought.start->givens(); }
  Square square(const RunSpec&, Assignment made) const override {
    return {made.variable, made.value};
  }

  std::string describe(const RunSpec&, Assignment made) const override {
    return concat(variable_text(made.variable), " = ", value_text(made));
  }

  std::string variable_text(int variable) const override {
    return model().variables[variable].name;
  }
  std::string value_text(Assignment made) const override {
    return model().variables[made.variable].value(made.value).text;
  }

  void validate(const RunSpec& spec) const override {
    if (brought.fault) throw InputError(brought.fault->message());
    if (model().size() == 0) refuse("the model has no variables");
    if (!brought.misfit.empty()) throw InputError(brought.misfit);
    if (!brought.start->assigned.empty() && !spec.traits().starts_from_position)
      refuse(spec.algorithm->name, " cannot start from given values; choose another algorithm");
  }

  std::unique_ptr<Convention> convention(const RunSpec& spec, Dialect dialect) const override {
    return make_convention(spec, dialect);
  }

  std::string field_value(const RunSpec&) const override { return written().text; }

  void add_opening_fields(const RunSpec&, Fragment& link) const override {
    written().name.empty() ? link.add_text(kept) : link.add("name", written().name);
    if (written().colours > 0) link.add("colours", concat(written().colours));
  }

  void add_closing_fields(Fragment& link) const override {
    for (const auto& [name, field] : hand_fields) {
      if (!(written().*field).empty()) link.add(name, written().*field);
    }
  }

  void report(const RunSpec&, Status, Json& json) const override {
    const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    json["name"] = or_null(written().name);
    json["title"] = or_null(model().title);
    if (model().colours > 0) json["colours"] = model().colours;
    if (!written().assign.empty()) json["assign"] = written().assign;
    if (!written().queue.empty()) json["queue"] = written().queue;
    if (!written().picks.empty()) json["picks"] = written().picks;
  }

  Json solution_json(const RunSpec&, const Board& solution) const override {
    Json json = Json::object();
    for (int index = 0; index < model().size(); ++index) {
      const Variable& variable = model().variables[index];
      if (solution[index] != none)
        add_member(json, variable, json_of(variable.value(solution[index])));
    }
    return json;
  }

  void print_solution_json(const RunSpec& spec, const Board& solution,
                           const Print& print) const override {
    print(dumped(solution_json(spec, solution)));
  }

  std::string sketch(const RunSpec& spec, const Board& board) const override {
    std::string lines;
    for (int index = 0; index < model().size(); ++index) {
      if (board[index] != none) lines += printable(describe(spec, {index, board[index]})) + '\n';
    }
    return lines;
  }

  std::string sketch_ending(const RunSpec& spec, const Board& board, Status status) const override {
    const bool shows_sum =
        status == Status::solved && model().cryptarithm && std::ranges::count(board, none) == 0;
    return sketch(spec, board) + (shows_sum ? sum_on(board) : "");
  }

 private:
  static std::string identity_of(const Written& fields, const KeptText& whole) {
    return concat(fields.name.empty() ? whole.digest : fields.name, ' ', fields.colours, ' ',
                  digest_of(concat(fields.assign, '\n', fields.queue, '\n', fields.picks)));
  }

  const Written& written() const { return brought.written; }
  const Model& model() const { return *brought.start->model; }

  // "9567 + 1085 = 10652"
  std::string sum_on(const Board& board) const {
    std::string sum;
    const auto add = [&](const char* sign, const std::vector<int>& word) {
      if (!sum.empty()) sum += sign;
      for (const int letter : word) sum += model().variables[letter].value(board[letter]).text;
    };
    for (const std::vector<int>& word : model().cryptarithm->addends) add(" + ", word);
    add(" = ", model().cryptarithm->total);
    return printable(sum) + '\n';
  }
};

// It shares all that it can with an earlier one, since pictures are kept for as long as their
// model.
std::shared_ptr<const Instance> instance_of(
    Written written, std::span<const std::shared_ptr<const Instance>> read_before) {
  if (!written.name.empty()) {
    const Example* example = find_example(written.name);
    if (example == nullptr) {
      std::vector<std::string> names;
      for (const Example& each : examples()) names.emplace_back(each.name);
      refuse("name must be ", listed(names, "or"), ", not ", quote(written.name));
    }
    written.text = example->text;
  }
  refuse_if_too_long(written.text);

  const ModelInstance* earlier = nullptr;
  for (const std::shared_ptr<const Instance>& instance : read_before) {
    // A screen that serves several problems may have held another's.
    const auto* each = dynamic_cast<const ModelInstance*>(instance.get());
    if (each == nullptr) continue;
    if (each->brought.written == written) return instance;
    if (each->brought.written.colours == written.colours && *each->kept.bytes == written.text)
      earlier = each;
  }
  Reading reading = earlier != nullptr
                        ? Reading{earlier->brought.start->model, earlier->brought.fault}
                        : read_model(written.text, written.colours);
  const Model& model = *reading.model;

  Brought brought{.fault = std::move(reading.fault)};
  if (written.colours > 0 && model.colours == 0)
    brought.misfit = "colours is for a graph, and this model lists its own values";
  Start start{reading.model, read_assignments(model, written.assign, brought.misfit)};
  if (std::vector<Arc> queue = read_queue(model, written.queue, brought.misfit); !queue.empty())
    start.queue = std::move(queue);
  start.picks = read_picks(model, written.picks, brought.misfit);
  brought.pins = read_pins(model, written.layout, brought.misfit);

  const auto same_in = [&](std::string Written::* field) {
    return earlier->brought.written.*field == written.*field;
  };
  const bool same_start = earlier != nullptr && same_in(&Written::assign) &&
                          same_in(&Written::queue) && same_in(&Written::picks);
  if (same_start) {
    brought.start = earlier->brought.start;
  } else {
    brought.start = std::make_shared<Start>(std::move(start));
  }
  KeptText kept = earlier != nullptr ? earlier->kept : KeptText::of(written.text);
  brought.written = std::move(written);
  if (!brought.fault && brought.misfit.empty()) brought.written = fitting_fields(brought);
  return std::make_shared<ModelInstance>(std::move(brought), std::move(kept));
}

}  // namespace

std::shared_ptr<const Instance> take_model(Fragment& link) {
  Written written;
  const std::optional<std::string> name = link.take("name");
  if (const std::optional<std::string> text = link.take(text_field_name)) {
    if (name) refuse("the link gives both name and text; a model needs just one");
    written.text = text_of_file(*text);
  } else {
    written.name = name && !name->empty() ? *name : std::string(examples()[0].name);
  }
  if (link.has("colours") && link.has("colors")) refuse("the link gives 'colours' twice");
  if (const auto colours = link.take(link.has("colors") ? "colors" : "colours"))
    written.colours = parse_colours(*colours);
  for (const auto& [field_name, field] : hand_fields)
    written.*field = link.take(field_name).value_or("");
  return instance_of(std::move(written), link.read_before);
}

const Brought& brought_to(const RunSpec& spec) { return spec.instance_as<ModelInstance>().brought; }

RunSpec with_written(RunSpec spec, Written written) {
  spec.instance = instance_of(std::move(written), {&spec.instance, spec.instance ? 1U : 0U});
  return spec;
}

std::string arc_name(const Model& model, Arc arc) {
  std::string name = model.variables[arc.variable].name;
  char before = '>';
  for (const int other : model.constraints[arc.constraint].scope) {
    if (other != arc.variable)
      name += concat(std::exchange(before, '+'), model.variables[other].name);
  }
  return name;
}

Json json_of(const Value& value) { return value.number ? Json(*value.number) : Json(value.text); }

// Names are unique, and looking for each among thousands would take quadratic time.
void add_member(Json& object, const Variable& variable, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(variable.name, std::move(value));
}

}  // namespace stepback::csp

#include "press/tables/run_tables.hpp"

#include "core/input_error.hpp"
#include "core/on_demand.hpp"
#include "problems/csp/domain_table.hpp"
#include "runs/narration.hpp"
#include "runs/report.hpp"
#include "runs/stall_watch.hpp"

namespace stepback::press {
namespace {

// In braces, no spreadsheet takes it for a number or a date.
std::string set_of_values(const RunSpec& spec, int variable, Mask values) {
  std::string text;
  for (const int value : members(values))
    text += concat(text.empty() ? "" : ", ", spec.instance->value_text({variable, value}));
  return concat('{', text, '}');
}

std::string_view action_words(const Event& event) {
  const bool swaps = event.partner != none;
  switch (event.action) {
    case Action::start: return "start";
    case Action::reject: return "reject";
    case Action::place: return "place";
    case Action::take_back: return "take back";
    case Action::revise: return "revise";
    case Action::move: return swaps ? "swap" : "move";
    case Action::decline: return swaps ? "decline swap" : "decline";
    case Action::select: return "selection";
    case Action::cross: return "crossover";
    case Action::mutate: return "mutation";
    case Action::restart: return "restart";
    case Action::jump: return "jump back";
  }
  return "";
}

class StepTable final : public TableSource {
 public:
  StepTable(RunSpec spec, Timeline timeline, StepsWanted wanted)
      : spec_(std::move(spec)),
        timeline_(std::move(timeline)),
        wanted_(std::move(wanted)),
        next_(wanted_.first) {
    timeline_.aim(Goal::step(next_));
  }

  STEPBACK_ON_DEMAND bool add_rows(Table& table) override {
    if (!timeline_.started()) {
      timeline_.place_more();
      return false;
    }
    const bool arrived = timeline_.pursue(Goal::step(next_));
    const Machine& machine = timeline_.now();
    if (stall_.has_stalled(machine))
      refuse("step ", grouped(machine.steps_taken() + 1), " takes too long to work out");
    if (!arrived) return false;
    if (machine.steps_taken() < next_)
      refuse("the run ends at step ", grouped(machine.steps_taken()), ", before the table begins");
    add_step(table, machine);
    ++next_;
    return machine.ended() || next_ > wanted_.last;
  }

 private:
  std::vector<NamedCounter> counters_of(const Machine& machine) const {
    if (!wanted_.counters) return {};
    if (!wanted_.narrator) return counters_for(spec_, machine);
    const Counters& counts = machine.counts();
    return {{"placements", grouped(counts.placements)},
            {"backtracks", grouped(counts.backtracks)},
            {"moves", grouped(counts.moves)}};
  }

  std::string value_of(const Event& event) const {
    if (event.removed != 0) return set_of_values(spec_, event.variable, event.removed);
    return event.value == none ? "" : spec_.instance->value_text({event.variable, event.value});
  }

  void add_step(Table& table, const Machine& machine) const {
    // A model's step 0 may hold the last assignment that was made by hand.
    const Event event = next_ == 0 ? Event{} : machine.state().last;
    const TraceForm& form = spec_.problem().trace;
    Table::Row headings;
    Table::Row row;
    const auto add = [&](std::string_view heading, std::string text, bool count = false) {
      headings.push_back({std::string(heading)});
      row.push_back({std::move(text), count ? Table::Cell::Kind::count : Table::Cell::Kind::words});
    };
    add("step", concat(next_), true);
    add("action",
        std::string(event.action == Action::start && next_ > 0 ? "" : action_words(event)));
    if (!spec_.traits().keeps_population) {
      add(form.by_name     ? "variable"
          : form.has_value ? "cell"
                           : oriented(spec_, "row"),
          event.variable == none ? "" : spec_.instance->variable_text(event.variable));
      add(form.by_name || form.has_value ? "value" : oriented(spec_, "column"), value_of(event));
    }
    if (spec_.is_on(Key::neighbours))
      add(oriented(spec_, "other row"),
          event.partner == none ? "" : spec_.instance->variable_text(event.partner));
    for (NamedCounter& counter : counters_of(machine)) {
      std::erase(counter.value, ',');
      add(counter.name, std::move(counter.value), true);
    }
    if (wanted_.sentences)
      add("sentence",
          (wanted_.narrator ? wanted_.narrator(machine) : narrate(spec_, machine)).text());
    table.ends_in_prose = wanted_.sentences;
    if (next_ == wanted_.first) table.rows.push_back(std::move(headings));
    table.rows.push_back(std::move(row));
  }

  RunSpec spec_;
  Timeline timeline_;
  StepsWanted wanted_;
  Count next_;
  StallWatch stall_;
};

class DomainTableSource final : public TableSource {
 public:
  DomainTableSource(RunSpec spec, const Machine& machine)
      : spec_(std::move(spec)), machine_(machine.clone()), insight_(inspect(spec_, *machine_)) {}

  STEPBACK_ON_DEMAND bool add_rows(Table& table) override {
    const int variables = spec_.instance->variables(spec_);
    if (next_ == 0) {
      Table::Row& headings = table.rows.emplace_back(Table::Row{{"Domains"}});
      for (int variable = 0; variable < variables; ++variable)
        headings.push_back({spec_.instance->variable_text(variable)});
    }
    const int batch = std::max(1, 1000 / variables);
    for (const csp::DomainRow& line : csp::domain_rows(spec_, insight_, next_, batch)) {
      Table::Row& row = table.rows.emplace_back(Table::Row{{line.label}});
      for (int variable = 0; variable < variables; ++variable) {
        const int value = line.board[variable];
        row.push_back(value == none
                          ? Table::Cell{set_of_values(spec_, variable, line.domains[variable])}
                          : Table::Cell{spec_.instance->value_text({variable, value}),
                                        Table::Cell::Kind::strong});
      }
    }
    next_ += batch;
    return next_ >= csp::domain_row_count(spec_, insight_);
  }

 private:
  RunSpec spec_;
  std::unique_ptr<Machine> machine_;
  Insight insight_;
  int next_ = 0;
};

}  // namespace

std::unique_ptr<TableSource> step_table(const RunSpec& spec, const Timeline& timeline,
                                        StepsWanted wanted) {
  return std::make_unique<StepTable>(spec, timeline, std::move(wanted));
}

bool has_domain_table(const RunSpec& spec) {
  return spec.problem().trace.by_name && !spec.algorithm->is_local();
}

TableSize domain_table_size(const RunSpec& spec, const Machine& machine) {
  return {static_cast<Count>(csp::domain_row_count(spec, inspect(spec, machine))),
          static_cast<Count>(spec.instance->variables(spec))};
}

std::unique_ptr<TableSource> domain_table(const RunSpec& spec, const Machine& machine) {
  return std::make_unique<DomainTableSource>(spec, machine);
}

}  // namespace stepback::press

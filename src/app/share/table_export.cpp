#include "app/share/table_export.hpp"

#include <utility>

#include "core/input_error.hpp"

namespace stepback {
namespace {

constexpr Count most_steps_saved = 100'000;
constexpr Count most_domains_saved = 1'000'000;
constexpr Count most_steps_copied = 500;
constexpr Count most_domains_copied = 5'000;
constexpr std::size_t most_bytes_copied = std::size_t{256} << 10U;
constexpr std::size_t rows_in_a_start = 14;

std::unique_ptr<press::TableSource> source_for(const TableOrder& order) {
  return order.kind == press::TableKind::steps
             ? press::step_table(order.run.spec, order.run.timeline, order.steps)
             : press::domain_table(order.run.spec, order.run.machine());
}

TableOffer offer_of_steps(const TableOrder& order) {
  const Timeline& timeline = order.run.timeline;
  const Count length = order.steps.last - order.steps.first;
  TableOffer offer{length + 1, concat(order.steps.last > timeline.horizon() ? "Up to " : "",
                                      plural(length + 1, "row"), ", one for each step.")};
  if (length > most_steps_saved) {
    offer.why_not_saved = concat("a table has at most ", grouped(most_steps_saved), " steps");
    if (!order.steps.narrator)
      offer.why_not_saved += "; stepback replay LINK --trace prints any number";
  }
  if (length > most_steps_copied)
    offer.why_not_copied = concat("a copy has at most ", most_steps_copied, " steps");
  return offer;
}

TableOffer offer_of_domains(const TableOrder& order) {
  const auto [rows, columns] = press::domain_table_size(order.run.spec, order.run.machine());
  TableOffer offer{rows, concat(plural(rows, "row"), " for ", plural(columns, "variable"),
                                ", as at step ", grouped(order.run.timeline.step()), '.')};
  if (rows * columns > most_domains_saved)
    offer.why_not_saved = concat("a table has at most ", grouped(most_domains_saved), " domains");
  if (rows * columns > most_domains_copied)
    offer.why_not_copied = concat("a copy has at most ", grouped(most_domains_copied), " domains");
  return offer;
}

}  // namespace

TableOffer TableExport::offer(const TableOrder& order) const {
  TableOffer offer =
      order.kind == press::TableKind::steps ? offer_of_steps(order) : offer_of_domains(order);
  if (offer.why_not_copied.empty() && order.identity == identity_) offer.why_not_copied = failure_;
  return offer;
}

const press::Table& TableExport::made(const TableOrder& order) const {
  static const press::Table nothing;
  return order.identity == identity_ && !busy() ? table_ : nothing;
}

void TableExport::save(const TableOrder& order) {
  if (const std::string why = offer(order).why_not_saved; !why.empty()) refuse(why);
  const RunSpec& spec = order.run.spec;
  const std::string what = order.kind == press::TableKind::steps
                               ? concat("steps-", order.steps.first, '-', order.steps.last)
                               : concat("domains-", order.run.timeline.step());
  outbox_.prepare(
      concat(spec.problem().name, '-', order.steps.narrator ? "your-code" : spec.algorithm->name,
             '-', what, ".csv"),
      press::csv_table(source_for(order)));
}

void TableExport::copy(const TableOrder& order, press::TableFormat format) {
  if (const std::string why = offer(order).why_not_copied; !why.empty()) refuse(why);
  awaited_.reset();
  get_ready(order);
  awaited_ = format;
  if (!busy()) deliver();
}

void TableExport::get_ready(const TableOrder& order) {
  if (awaited_ || order.identity == identity_) return;
  stand_down();
  only_its_start_ = !offer(order).why_not_copied.empty();
  source_ = source_for(order);
  identity_ = order.identity;
}

void TableExport::stand_down() {
  if (awaited_) return;
  identity_.clear();
  source_.reset();
  table_ = {};
  bytes_ = 0;
  failure_.clear();
}

void TableExport::tick(const OutOfTime& out_of_time) {
  try {
    while (source_) {
      std::size_t row = table_.rows.size();
      if (source_->add_rows(table_) || (only_its_start_ && table_.rows.size() > rows_in_a_start))
        source_.reset();
      for (; row < table_.rows.size(); ++row) {
        for (const press::Table::Cell& cell : table_.rows[row]) bytes_ += cell.text.size();
      }
      if (bytes_ > most_bytes_copied) refuse("a copy has at most 256 KiB of text");
      if (source_ && out_of_time()) return;
    }
  } catch (const InputError& error) {
    source_.reset();
    failure_ = error.what();
  }
  if (awaited_) deliver();
}

void TableExport::deliver() {
  const bool latex = std::exchange(awaited_, {}) == press::TableFormat::latex;
  if (!failure_.empty()) refuse(failure_);
  outbox_.effects.push_back({Effect::Kind::copy_text,
                             latex ? press::latex_table(table_) : press::markdown_table(table_)});
  outbox_.tell(latex ? "Table copied as LaTeX. It needs no package." : "Table copied as Markdown.");
}

}  // namespace stepback

#include "problems/csp/judges/named_steps.hpp"

#include <algorithm>
#include <cmath>

#include "core/input_error.hpp"
#include "problems/csp/judges/model_names.hpp"
#include "problems/csp/judges/step_words.hpp"

namespace stepback::csp {
namespace {

std::optional<std::int64_t> whole_number_in(std::string_view word) {
  if (word.empty() || !is_digit(word.back())) return {};
  const auto number = parse_number(word);
  if (!number || *number != std::floor(*number) || std::abs(*number) > 1e15) return {};
  return static_cast<std::int64_t>(*number);
}

// A step's `value`.
int count_in(std::optional<std::int64_t> number) {
  return number && *number >= 0 && *number < 1'000'000'000 ? static_cast<int>(*number)
                                                           : TraceStep::no_value;
}

class NamedSteps final : public StepReader {
 public:
  explicit NamedSteps(std::shared_ptr<const Start> start)
      : start_(std::move(start)),
        model_(*start_->model),
        first_vertex_(first_vertex(model_)),
        names_(model_) {}

  const LineSteps& read(const Line& line) override {
    steps_.all.clear();
    steps_.unread.clear();
    steps_.coloured = line.text.find('\x1b') != line.text.npos;
    if (!take_exact_step(line)) find_steps(line.text, line.number);
    // A name may hold the very typography that this replaces, so the line is first read as it is.
    const auto is_odd = [](unsigned char c) { return c >= 0x80; };
    if (steps_.coloured || (steps_.plain.empty() && std::ranges::any_of(line.text, is_odd))) {
      steps_.all.clear();
      steps_.unread.clear();
      find_steps(plain_text(with_plain_arrows(line.text)), line.number);
    }
    if (line.too_long && steps_.all.size() > 1)
      refuse("line ", line.number,
             " is longer than the limit of 1 MiB; print a line for each step");
    return steps_;
  }

  std::string example() const override {
    const Variable& first = model_.variables[0];
    return printable(concat("place ", first.name, ' ', first.value(0).text));
  }

  std::vector<std::string> remarks() const override {
    if (palette_.empty()) return {};
    std::vector<std::string> meanings;
    meanings.reserve(palette_.size());
    for (const std::string& colour : palette_)
      meanings.push_back(concat(colour, " as ", meanings.size() + 1));
    return {concat("Its colours are words, read in the order of their first use: ",
                   listed(meanings, "and"), '.')};
  }

 private:
  // A variable and a value, and the place of the word after them.
  struct Pair {
    TraceStep step;
    std::size_t end;
    std::string_view new_colour;
    bool has_value = false;
  };

  static std::string with_plain_arrows(std::string_view text) {
    std::string plain(text);
    for (const std::string_view arrow : {"→", "←", "⇒", "↦"}) {
      for (auto at = plain.find(arrow); at != plain.npos; at = plain.find(arrow, at))
        plain.replace(at, arrow.size(), " > ");
    }
    return plain;
  }

  // The very form that we print. It is quick, and a name may then hold any punctuation.
  bool take_exact_step(const Line& line) {
    constexpr std::size_t longest_step = 1000;
    const std::size_t start = line.text.find(' ');
    const auto deed = static_cast<Deed>(std::ranges::find(deed_names, line.text.substr(0, start)) -
                                        deed_names.begin());
    if (start == line.text.npos || deed >= Deed::restart || deed == Deed::swap ||
        line.text.size() > longest_step)
      return false;
    const std::string_view rest = line.text.substr(start + 1);
    for (auto gap = rest.find(' '); gap != rest.npos; gap = rest.find(' ', gap + 1)) {
      const int variable = names_.variables().find_exactly(rest.substr(0, gap));
      const int value =
          variable == none ? none : names_.values_of(variable).find_exactly(rest.substr(gap + 1));
      if (value == none) continue;
      steps_.all = {{deed, variable, value,
                     count_in(model_.variables[variable].value(value).number), line.number}};
      steps_.plain = steps_.last_chain = steps_.all;
      return true;
    }
    return false;
  }

  std::string_view word(std::size_t at) const { return at < words_.size() ? words_[at] : ""; }
  bool is(std::size_t at, std::string_view list) const { return is_on_list(word(at), list); }
  bool is_label(std::size_t at) const {
    return is(at, filler_words) || is(at, variable_labels) || is(at, value_labels);
  }

  // The longest name that starts at `at`, which then moves past it; else none.
  int take_name(const NameTable& table, std::size_t& at) const {
    for (auto length = std::min(table.longest(), words_.size() - at); length > 0; --length) {
      const int found = table.find(std::span(words_).subspan(at, length));
      if (found == none) continue;
      at += length;
      return found;
    }
    return none;
  }

  std::optional<int> take_variable(std::size_t& at) const {
    for (; at < words_.size(); ++at) {
      if (const int found = take_name(names_.variables(), at); found != none) return found;
      const auto number = first_vertex_ == none ? std::nullopt : whole_number_in(word(at));
      if (number && *number >= 0 && *number <= model_.size()) {
        ++at;
        return static_cast<int>(*number) - first_vertex_;
      }
      if (!is_label(at)) break;
    }
    return {};
  }

  bool take_colour(Pair& pair, std::string_view text) const {
    text.remove_prefix(text.rfind('.') + 1);
    const bool is_colour =
        is_on_list(text, colour_words) || (text.size() == 1 && is_letter(text[0]));
    if (model_.colours == 0 || !is_colour) return false;
    const auto known = std::ranges::find(palette_, in_capitals(text), in_capitals);
    pair.step.column = static_cast<int>(known - palette_.begin());
    if (known == palette_.end()) pair.new_colour = text;
    return true;
  }

  bool take_value(Pair& pair, std::size_t& at) {
    // All the nodes of a graph have the same values.
    const int variable = std::clamp(pair.step.row, 0, model_.size() - 1);
    TraceStep& step = pair.step;
    for (; at < words_.size(); ++at) {
      const std::size_t first = at;
      const auto number = whole_number_in(word(at));
      step.column = take_name(names_.values_of(variable), at);
      step.value = at <= first + 1 ? count_in(number) : TraceStep::no_value;
      const bool is_count = step.value != TraceStep::no_value;
      if (step.column != none) return pair.has_value = true;
      if (is_label(at)) continue;
      const std::vector<Value>& values = *model_.variables[variable].values;
      const auto same = std::ranges::find(values, number, &Value::number);
      step.column = !number                ? names_.value_meant(variable, word(at))
                    : same != values.end() ? static_cast<int>(same - values.begin())
                                           : none;
      const bool blank = step.column == none && (number == -1 || is(at, " NONE NULL NIL "));
      if (!blank && step.column == none && !is_count && !take_colour(pair, word(at))) break;
      if (blank && step.deed == Deed::place) step.deed = Deed::remove;
      ++at;
      return pair.has_value = !blank;
    }
    return false;
  }

  std::optional<Pair> variable_first(Deed deed, std::size_t at) {
    const auto variable = take_variable(at);
    if (!variable) return {};
    Pair pair{{deed, *variable, none}, at};
    if (!take_value(pair, at)) return pair;
    pair.end = at;
    // "from red to green"
    Pair onward{{deed, *variable, none}};
    if ((deed == Deed::move || deed == Deed::decline) && at < words_.size()) {
      const std::string_view gap(words_[at - 1].end(), words_[at].begin());
      if ((is(at, " TO ") || gap.find('>') != gap.npos) && take_value(onward, at)) {
        onward.end = at;
        return onward;
      }
    }
    return pair;
  }

  // "red to WA"
  std::optional<Pair> value_first(Deed deed, std::size_t at) {
    constexpr std::size_t furthest = 6;
    for (std::size_t joint = at + 1; joint < std::min(words_.size(), at + furthest); ++joint) {
      if (!is(joint, " TO FOR FROM IN ON AT ")) continue;
      std::size_t end = joint + (is(joint + 1, " DOMAIN ") ? 2 : 1);
      const auto variable = take_variable(end);
      if (!variable) continue;
      Pair pair{{deed, *variable, none}, end};
      if (std::size_t next = at; take_value(pair, next) && next == joint) return pair;
    }
    return {};
  }

  // What follows a verb.
  std::optional<Pair> pair_after(const StepVerb& verb, std::size_t at) {
    const std::optional<Pair> usual = variable_first(verb.deed, at);
    const std::optional<Pair> reversed = value_first(verb.deed, at);
    if (verb.deed == Deed::remove) return reversed || is(at, value_labels) ? std::nullopt : usual;
    if (!reversed) return usual;
    if (!usual || !usual->has_value || is(at, value_labels)) return reversed;
    if (is(at, variable_labels) || is(at - 1, " SET SETS SETTING ") || verb.deed != Deed::place)
      return usual;
    steps_.unread = "it does not show which is the variable and which the value";
    return {};
  }

  void note_unread(std::size_t at, const std::optional<Pair>& pair) {
    if (!steps_.unread.empty()) return;
    if (pair) {
      std::size_t next = pair->end;
      while (is_label(next)) ++next;
      if (next < words_.size())
        steps_.unread = concat(quote(word(next)), " is no value of ", quote(word(pair->end - 1)));
      return;
    }
    // A few words, and then a value.
    constexpr std::size_t longest_tail = 8;
    while (is_label(at)) ++at;
    for (std::size_t from = at + 1; from < std::min(words_.size(), at + longest_tail); ++from) {
      Pair other{{Deed::place, 0, none}};
      if (std::size_t next = from; take_value(other, next) && next == words_.size())
        steps_.unread = concat(quote(word(at)), " is no variable of the model");
    }
  }

  bool learn_colour(std::string_view colour) {
    if (std::ssize(palette_) == model_.colours) {
      steps_.unread =
          concat(quote(colour), " is one colour more than the ", model_.colours, " given");
    } else if (!start_->assigned.empty()) {
      steps_.unread = concat("nothing says which of the numbered colours ", quote(colour), " is");
    } else {
      palette_.emplace_back(colour);
      return true;
    }
    return false;
  }

  // The step whose verb is at `at`, which then moves past it.
  std::optional<Pair> step_at(const StepVerb& verb, std::size_t& at, bool is_plain) {
    if (verb.deed == Deed::restart || verb.forms == revising_words)
      return Pair{{verb.deed, no_variable, none}, ++at};
    std::optional<Pair> pair = pair_after(verb, ++at);
    if (!pair || (!pair->has_value && pair->step.deed != Deed::remove)) {
      if (is_plain && (verb.deed == Deed::place || verb.deed == Deed::move)) note_unread(at, pair);
      return {};
    }
    at = pair->end;
    if (!pair->new_colour.empty() && (verb.deed == Deed::remove || !learn_colour(pair->new_colour)))
      return {};
    if (pair->step.deed == Deed::place && is(at, regrets)) pair->step.deed = Deed::reject;
    return pair;
  }

  void find_steps(std::string_view text, std::uint64_t line) {
    words_ = words_in(text, true);
    // A whole line may be in quotes, as when a list of strings is printed.
    if (std::ranges::none_of(words_, verb_of)) words_ = words_in(text, false);
    std::size_t plain = 0;
    std::size_t chain_from = 0;
    std::size_t chain_end = text.npos;
    for (std::size_t at = 0; at < words_.size();) {
      const StepVerb* verb = verb_of(words_[at]);
      const bool denied =
          at > 0 && (is(at - 1, denials) || (at > 1 && is(at - 1, " TO ") && is(at - 2, denials)));
      if (verb == nullptr || denied) {
        ++at;
        continue;
      }
      const bool chained = at == chain_end;
      const bool opens =
          at == 0 || is_plain_prefix(text.substr(0, words_[at].data() - text.data()));
      bool is_plain = verb->sure && plain == steps_.all.size() && (plain == 0 ? opens : chained);
      const std::optional<Pair> pair = step_at(*verb, at, is_plain);
      if (!pair) continue;
      // "backtrack 3" may give a depth, and "Restarting the clock" is no step.
      if (verb->forms == going_back && first_vertex_ != none && !pair->has_value) is_plain = false;
      if (verb->deed == Deed::restart && at < words_.size() && !whole_number_in(words_[at]))
        is_plain = false;
      if (!chained) chain_from = steps_.all.size();
      steps_.all.emplace_back(pair->step).line = line;
      plain += is_plain ? 1 : 0;
      chain_end = at;
      if (verb->forms == revising_words) break;
    }
    steps_.plain = std::span(steps_.all).first(plain);
    steps_.last_chain = std::span(steps_.all).subspan(chain_from);
  }

  std::shared_ptr<const Start> start_;
  const Model& model_;
  int first_vertex_;
  ModelNames names_;
  // The words that it has used for a graph's colours.
  std::vector<std::string> palette_;
  std::vector<std::string_view> words_;  // of the line in hand
  LineSteps steps_;
};

}  // namespace

std::unique_ptr<StepReader> make_step_reader(std::shared_ptr<const Start> start) {
  return std::make_unique<NamedSteps>(std::move(start));
}

}  // namespace stepback::csp

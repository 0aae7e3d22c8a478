#include "press/worksheet/worksheet.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "press/run_figures.hpp"
#include "press/worksheet/pages.hpp"

namespace stepback::press {
namespace {

constexpr std::size_t largest_worksheet = std::size_t{64} << 20U;

// "variant 3", "variants 2, 3 and 5", or "40 variants".
std::string variants_words(const std::vector<std::string>& numbers) {
  if (numbers.size() > 6) return plural(numbers.size(), "variant");
  return concat(numbers.size() > 1 ? "variants " : "variant ", listed(numbers, "and"));
}

class Printer {
 public:
  Printer(const RunLink& link, int variants, bool answers, Caution caution)
      : setter_(link),
        variants_(variants),
        answers_(answers),
        meant_its_step_(link.quiz.has_value()),
        caution_(std::move(caution)) {}

  bool extend(std::string& html, const OutOfTime& out_of_time) {
    while (finished_ < variants_) {
      if (!variant_) {
        open_variant(html);
      } else if (written_ == variant_->items.size()) {
        html += variant_closing;
        variant_.reset();
        ++finished_;
      } else if (is_ready(variant_->items[written_], out_of_time)) {
        html += item_html(*variant_, written_++, answers_);
      }
      if (html.size() > largest_worksheet)
        refuse("the worksheet would be larger than 64 MiB; ask for fewer variants or questions");
      if (out_of_time()) return false;
    }
    html += document_closing;
    if (const std::string words = summary(); caution_ && !words.empty()) caution_(words);
    return true;
  }

 private:
  static bool is_ready(const Item& item, const OutOfTime& out_of_time) {
    return item.machine == nullptr || lay_out(item.run(), Show::board, out_of_time);
  }

  void open_variant(std::string& html) {
    variant_ = setter_.work();
    if (!variant_) return;
    if (finished_ == 0) {
      if (variant_->questions == 0 && (variant_->items.empty() || setter_.quiz().topic))
        refuse_empty();
      html += document_opening(setter_.spec(), answers_);
    }
    written_ = 0;
    html += variant_opening(setter_.spec(), *variant_, answers_, take_notes(*variant_));
  }

  [[noreturn]] void refuse_empty() const {
    const std::optional<Topic> topic = setter_.quiz().topic;
    if (!topic) refuse("this run has nothing to ask, so there is no worksheet");
    refuse("this run has no question of the kind ask=",
           topic_names[static_cast<std::size_t>(*topic)], ", so there is no worksheet");
  }

  std::vector<std::string> take_notes(const Variant& variant) {
    std::vector<std::string> notes;
    if (variant.questions < setter_.quiz().questions) {
      fewest_ = std::min(fewest_, variant.questions);
      short_.push_back(concat(variant.number));
      notes.push_back(concat("This variant has ", variant.questions, " of the quiz's ",
                             plural(setter_.quiz().questions, "question"),
                             ". No more were found that keep each other's answers hidden."));
    }
    const auto is_own = [&](int first) { return first == variant.number; };
    if (variant.same_as != 0) {
      alike_.push_back(concat(variant.number));
      notes.push_back(concat("This variant is the same as variant ", variant.same_as, '.'));
    } else if (!std::ranges::all_of(variant.first_set_in, is_own)) {
      overlapping_.push_back(concat(variant.number));
    }
    return notes;
  }

  std::string summary() const {
    std::string words;
    if (setter_.went_back() && meant_its_step_)
      words += "The run is over by the link's step, so the questions are from its start. ";
    if (!short_.empty()) {
      words += concat(capitalised(variants_words(short_)),
                      short_.size() > 1 ? " have as few as " : " has ", fewest_, " of the ",
                      plural(setter_.quiz().questions, "question"),
                      " asked for: no more were found that give no answer away. ");
    }
    if (!alike_.empty()) {
      words += concat("Too few different sheets can be made: ", variants_words(alike_),
                      alike_.size() > 1 ? " repeat" : " repeats", " an earlier one. ");
    }
    if (!overlapping_.empty()) {
      words += concat(capitalised(variants_words(overlapping_)),
                      overlapping_.size() > 1 ? " share" : " shares",
                      " some questions with an earlier one; the key says which.");
    }
    return std::string(trimmed(words));
  }

  Setter setter_;
  int variants_;
  bool answers_;
  bool meant_its_step_;
  Caution caution_;
  int finished_ = 0;
  std::optional<Variant> variant_;
  std::size_t written_ = 0;
  // The numbers of the variants that fall short in each way.
  std::vector<std::string> short_;
  std::vector<std::string> alike_;
  std::vector<std::string> overlapping_;
  int fewest_ = QuizSpec::most_questions;
};

}  // namespace

std::string why_no_worksheet(const RunLink& link) {
  if (link.editing) return "a worksheet needs a run, and this is still being edited";
  if (link.runs.size() > 1) return "a worksheet needs one run, and this compares two";
  return {};
}

std::string worksheet_file_name(const RunLink& link, bool answers) {
  const RunSpec& spec = link.runs[0];
  return concat(spec.problem().name, '-', spec.algorithm->name,
                answers ? "-key.html" : "-worksheet.html");
}

Preparation::Extend worksheet_html(const RunLink& link, int variants, bool answers,
                                   Caution caution) {
  if (const std::string why = why_no_worksheet(link); !why.empty()) refuse(why);
  parse_whole("the number of variants", concat(variants), 1, most_variants);
  return [printer = std::make_shared<Printer>(link, variants, answers, std::move(caution))](
             std::string& html, const OutOfTime& out_of_time) {
    return printer->extend(html, out_of_time);
  };
}

}  // namespace stepback::press

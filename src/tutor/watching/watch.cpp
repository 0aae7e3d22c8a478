#include "tutor/watching/watch.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "tutor/watching/choice.hpp"
#include "tutor/watching/events.hpp"
#include "tutor/watching/sudoku/puzzle.hpp"

namespace stepback::watching {
namespace {

void refuse_if_impossible(const CodeJob& job) {
  if (job.files.empty()) refuse("there is no code to run");
  if (job.n != 0 || !job.puzzle.empty()) {
    Fragment fields("grade");
    if (job.n != 0) fields.add("n", std::to_string(job.n));
    if (!job.puzzle.empty()) fields.add("puzzle", job.puzzle);
    fields.add("algorithm", job.algorithm);
    GradeSpec::take(fields);
    return;
  }
  std::vector<std::string> names{std::string(GradeSpec::any_algorithm)};
  for (const Algorithm* algorithm : watchable_algorithms()) names.emplace_back(algorithm->name);
  if (std::ranges::count(names, job.algorithm) == 0)
    refuse("a program can be checked against ", listed(names, "or"), ", not ",
           quote(job.algorithm));
}

class Watch {
 public:
  Watch(CodeJob job, const Tell& tell) : job_{std::move(job)}, tell_(tell), inquiry_{job_} {}

  CodeResult run(Python& python) {
    Json request = request_for("watch", job_);
    request["call"] = job_.call;
    request["watched"] = job_.watched;
    request["n"] = job_.n;
    request["puzzle"] = rows_of_puzzle(job_);
    const auto trouble = python.ask(request, [this](const Json& message) { hear(message); });
    if (bad_call_) refuse("the call must be one Python expression, such as solve(8)");
    for (Track* track : events_.tracks()) track->end_stretch(trouble.has_value());
    return result(trouble);
  }

 private:
  void hear(const Json& message) {
    if (message.contains("output")) {
      tell_({CodeNews::Kind::output, message.at("output")});
    } else if (message.contains("events")) {
      rows_are_one_ = message.at("rows_are_one");
      job_.cools = message.at("cools");
      job_.uses_chance = std::ranges::any_of(job_.files, [](const SourceFile& file) {
        return file.text.find("random") != std::string::npos;
      });
      events_.read(message);
      if (job_.for_replay && !message.at("last").get<bool>()) show_opening();
    } else if (message.contains("siblings")) {
      for (const auto& file : message.at("siblings").items()) {
        if (job_.files.size() < most_source_files) job_.files.push_back({file.key(), file.value()});
      }
    } else if (message.contains("bad_call")) {
      bad_call_ = true;
    } else {
      only_defines_ = true;
      call_made_ = message.at("call");
    }
  }

  // At once, and again each time that the run has grown fourfold.
  void show_opening() {
    constexpr Count last_shown = 1'000'000;
    constexpr std::size_t most_tried = 8;
    if (events_.clock() < next_opening_ || next_opening_ > last_shown) return;
    next_opening_ = events_.clock() + events_.clock() / 2 + 1;
    std::vector<Stretch*> stretches;
    for (const Track* track : events_.tracks()) {
      if (track->stretch() != nullptr) stretches.push_back(track->stretch());
    }
    std::ranges::stable_sort(stretches, std::greater{}, &Stretch::length);
    std::optional<Finding> lead;
    for (Stretch* stretch : std::span(stretches).first(std::min(stretches.size(), most_tried))) {
      std::optional<Finding> finding = stretch->preview();
      if (!finding || finding->standing < Finding::Standing::wrong) continue;
      if (!lead || (lead->indirect && !finding->indirect)) lead = std::move(finding);
      if (!lead->indirect) break;
    }
    const auto done =
        std::ranges::find(inquiry_.findings, Finding::Standing::right, &Finding::standing);
    if (!lead && !shown_ && done != inquiry_.findings.end()) lead = *done;
    if (!lead || !lead->result.exhibit || lead->result.exhibit->changes.empty()) return;
    CodeResult opening{.exhibit = std::move(lead->result.exhibit), .watched = lead->result.watched};
    opening.exhibit->mistake.reset();
    opening.exhibit->ending = Status::gave_up;
    tell_({.kind = CodeNews::Kind::opening, .result = std::move(opening)});
    shown_ = true;
    next_opening_ = 4 * events_.clock();
  }

  std::string why_nothing_was_found() const {
    if (only_defines_ && call_made_.empty()) {
      return concat(
          "This file only defines functions, so nothing was run. Add a line that calls your "
          "solver, or give the call, ",
          job_.for_replay ? "such as solve(8), as Call under Setup." : "as in --call 'solve(8)'.");
    }
    if (!inquiry_.clash.empty())
      return concat(
          "Its puzzle breaks the rules, so its search cannot be checked: ", inquiry_.clash, '.');
    if (!job_.watched.empty())
      return concat("No variable called ", quote(job_.watched),
                    " was seen to change as a board does.");
    return "No board was found: nothing changed as a board of queens or a Sudoku does.";
  }

  CodeResult result(const std::optional<Trouble>& trouble) {
    const Finding* const chosen = choose(inquiry_.findings, trouble.has_value());
    CodeResult result = chosen != nullptr ? chosen->result : CodeResult();
    result.candidates = candidates_in(inquiry_.findings);
    if (chosen == nullptr) {
      cast_doubt(result, why_nothing_was_found());
      result.json["algorithm"] = nullptr;
      result.json["steps"] = 0;
      if (!job_.watched.empty())
        result.candidates.assign(inquiry_.names.begin(), inquiry_.names.end());
    }
    const bool unsure = result.verdict == CodeResult::Verdict::unsure;
    const bool follows = chosen != nullptr && chosen->standing >= Finding::Standing::unfinished;
    result.asks_for_board =
        unsure && !follows && !trouble && result.candidates.size() > (chosen != nullptr ? 1 : 0);
    if (result.asks_for_board) result.headline.add(" Which variable is the board?");
    if (!call_made_.empty() && job_.n != 0)
      result.remarks.push_back(concat("It was started with ", printable(call_made_), '.'));
    if (chosen != nullptr && overflowed(*chosen)) {
      result.remarks.push_back(
          concat("Only its first ", Track::most_stretches, " searches were checked."));
    }
    if (rows_are_one_ && result.verdict != CodeResult::Verdict::right) {
      result.remarks.emplace_back(
          "A grid of yours has one list for several rows, as [[0] * n] * n makes. Storing in one "
          "of those rows changes them all.");
    }
    if (trouble) add_trouble(result, *trouble, chosen);
    result.json["remarks"] = result.remarks;
    result.json["file"] = job_.files[0].name;
    result.json["watched"] = result.watched.empty() ? Json() : Json(result.watched);
    result.json["candidates"] = result.candidates;
    return result;
  }

  bool overflowed(const Finding& finding) const {
    return std::ranges::any_of(events_.tracks(), [&](const Track* track) {
      return track->overflowed() && track->name() == finding.result.watched;
    });
  }

  static void add_trouble(CodeResult& result, const Trouble& trouble, const Finding* chosen) {
    result.trouble = trouble;
    if (result.verdict == CodeResult::Verdict::unsure) {
      // Steps that are no search are not worth a word beside it.
      const bool has_news = chosen != nullptr && chosen->standing > Finding::Standing::no_search;
      cast_doubt(result, concat(trouble.words, has_news ? ' ' + result.headline.text() : ""));
    }
    if (result.verdict == CodeResult::Verdict::right) result.json["reason"] = trouble.words;
    if (result.verdict != CodeResult::Verdict::wrong) {
      result.at = trouble.at;
      result.json["source_line"] = trouble.at.line > 0 ? Json(trouble.at.line) : Json();
      result.json["source_file"] = trouble.at.line > 0 ? Json(trouble.at.file) : Json();
    }
    result.json["trouble"] = name_of(trouble.kind);
    result.json["traceback"] = trouble.detail;
  }

  // With any other files that the program turns out to import.
  Brief job_;
  const Tell& tell_;
  Inquiry inquiry_;
  Events events_{inquiry_};
  bool only_defines_ = false;
  bool rows_are_one_ = false;
  bool bad_call_ = false;
  std::string call_made_;
  Count next_opening_ = 0;
  bool shown_ = false;
};

}  // namespace
}  // namespace stepback::watching

namespace stepback {

CodeResult watch(const CodeJob& job, Python& python, const Tell& tell) {
  watching::refuse_if_impossible(job);
  return watching::Watch(job, tell).run(python);
}

}  // namespace stepback

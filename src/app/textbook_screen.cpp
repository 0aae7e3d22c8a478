#include "app/textbook_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace stepback {

void TextbookScreen::show() {
  if (!textbook_) textbook_.emplace(*runner_, workers_);
}

void TextbookScreen::handle(const Command& command) {
  if (command.verb == Verb::restart) cancel();
  if (command.verb != Verb::toggle_play) return;
  if (textbook_->finished()) {
    textbook_.emplace(*runner_, workers_);
  } else {
    textbook_->set_paused(!textbook_->paused());
  }
  cancelled_ = false;
}

void TextbookScreen::cancel() {
  cancelled_ = true;
  textbook_->set_paused(true);
}

void TextbookScreen::pump(const OutOfTime& out_of_time) {
  try {
    if (under_way()) textbook_->pump(out_of_time);
  } catch (const std::runtime_error& error) {
    cancel();
    outbox_.complain(concat("The measuring stopped: ", printable(error.what()), '.'));
  }
}

Sentence TextbookScreen::narration() const {
  if (busy()) return say("Measuring the published figures afresh, on this machine…");
  const auto& figures = textbook_->figures();
  if (!textbook_->finished())
    return say(warn(cancelled_ ? "Cancelled" : "Paused"), ", with ", textbook_->figures_measured(),
               " of ", figures.size(), " figures measured.");
  const auto agreeing = std::ranges::count_if(figures, &Textbook::Figure::agrees);
  return say(good(agreeing, " of ", figures.size(), " figures agree"),
             " with the published ones. All were measured afresh, on this machine.");
}

Json TextbookScreen::state() const {
  Json figures = Json::array();
  for (const Textbook::Figure& figure : textbook_->figures())
    figures.push_back(figure_json(figure));
  return {{"status", under_way()             ? "running"
                     : textbook_->finished() ? "done"
                                             : "cancelled"},
          {"playing", busy()},
          {"figures", std::move(figures)}};
}

}  // namespace stepback

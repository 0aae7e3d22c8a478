#include "app/textbook_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace stepback {

void TextbookScreen::show() {
  if (!textbook_) textbook_.emplace(*runner_, workers_);
}

void TextbookScreen::handle(const Command& command) {
  if (command.verb == Verb::toggle_play) textbook_.emplace(*runner_, workers_);
  if (command.verb == Verb::restart) textbook_->cancel();
}

void TextbookScreen::pump(const OutOfTime& out_of_time) {
  try {
    if (busy()) textbook_->pump(out_of_time);
  } catch (const std::runtime_error& error) {
    textbook_->cancel();
    outbox_.complain(concat("The measuring stopped: ", printable(error.what()), '.'));
  }
}

Sentence TextbookScreen::narration() const {
  if (busy()) return say("Measuring the published figures afresh, on this machine…");
  if (textbook_->progress() < 1)
    return say(warn("Cancelled"), " before every figure was measured.");
  const auto& figures = textbook_->figures();
  const auto agreeing = std::ranges::count_if(figures, &Textbook::Figure::agrees);
  return say(good(agreeing, " of ", figures.size(), " figures agree"),
             " with the published ones. All were measured just now, on this machine.");
}

Json TextbookScreen::state() const {
  Json figures = Json::array();
  for (const Textbook::Figure& figure : textbook_->figures())
    figures.push_back(figure_json(figure));
  return {{"status", busy()                       ? "running"
                     : textbook_->progress() == 1 ? "done"
                                                  : "cancelled"},
          {"playing", busy()},
          {"figures", std::move(figures)}};
}

}  // namespace stepback

#include "app/share/share_choices.hpp"

#include <algorithm>

#include "app/workbench/player.hpp"
#include "press/figure.hpp"
#include "press/worksheet/worksheet.hpp"

namespace stepback {
namespace {

constexpr auto lasting = std::to_array<LastingChoice>({
    {"colours", 0, press::palette_names.size() - 1, 0},
    {"caption", 0, 1, 0},
    {"animation_caption", 0, 1, 1},
    {"pace", 1, 25, 2},
    {"counters", 0, 1, 1},
    {"sentences", 0, 1, 1},
    {"variants", 1, press::most_variants, 1},
    {"questions", 1, QuizSpec::most_questions, QuizSpec{}.questions},
});
static_assert(lasting.size() == static_cast<std::size_t>(ShareSetting::part));

int within(const LastingChoice& choice, double value) {
  return static_cast<int>(std::clamp<double>(value, choice.least, choice.most));
}

std::string identity_of(const Player& runs) { return fragment_of({runs.specs()}).brief(); }

}  // namespace

std::span<const LastingChoice> lasting_choices() { return lasting; }

int chosen(const Profile& profile, ShareSetting setting) {
  const LastingChoice& choice = lasting[static_cast<std::size_t>(setting)];
  const Json& value = member_of(profile.sharing(), choice.name);
  return value.is_number() ? within(choice, value.get<double>()) : choice.usual;
}

void choose(Profile& profile, ShareSetting setting, double value) {
  const LastingChoice& choice = lasting[static_cast<std::size_t>(setting)];
  Json all = profile.sharing().is_object() ? profile.sharing() : Json::object();
  all[choice.name] = within(choice, value);
  profile.set_sharing(std::move(all));
}

StepRange ChosenSteps::of(const Player& runs, Count usual_length) const {
  const bool holds = (first_ || last_) && runs_ == identity_of(runs);
  const Count end = runs.end_known() ? runs.horizon() : unlimited;
  const Count first = holds ? std::min(first_.value_or(0), end) : 0;
  const Count present = runs.destination().value_or(runs.step());
  const Count last = std::min(end, holds && last_    ? *last_
                                   : present > first ? present
                                                     : first + usual_length);
  return {holds && first_ ? first : last - std::min(last, usual_length), last};
}

void ChosenSteps::set(const Player& runs, bool first, std::optional<Count> step) {
  if (std::string identity = identity_of(runs); identity != runs_) {
    first_ = last_ = std::nullopt;
    runs_ = std::move(identity);
  }
  (first ? first_ : last_) = step;
  if (first_ && last_ && *first_ > *last_) (first ? last_ : first_).reset();
}

}  // namespace stepback

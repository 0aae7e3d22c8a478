#include "app/memory/screen_keeper.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace stepback {
namespace {

bool holds(const Snapshot& snapshot, const Handiwork& made) {
  return std::ranges::count(snapshot.handiwork, made.identity, &Handiwork::identity) > 0;
}

// A version that has gone less far has dropped something.
bool carries_on(const Snapshot& snapshot, const Handiwork& made) {
  return std::ranges::any_of(snapshot.handiwork, [&](const Handiwork& later) {
    return later.series == made.series && later.progress >= made.progress;
  });
}

bool same_handiwork(const Snapshot& one, const Snapshot& other) {
  return std::ranges::equal(one.handiwork, other.handiwork, [](const auto& a, const auto& b) {
    return a.identity == b.identity && a.title == b.title;
  });
}

std::string title_of_missing(const Snapshot& before, const Snapshot& after, bool small) {
  for (const Handiwork& made : before.handiwork) {
    if (made.title.empty() || holds(after, made) || (small && carries_on(after, made))) continue;
    // Its name alone would seem to speak of what is now on the screen.
    const bool namesake = std::ranges::count(after.handiwork, made.title, &Handiwork::title) > 0;
    return namesake ? "previous " + made.title : made.title;
  }
  return "";
}

}  // namespace

void ScreenKeeper::wake(bool embedded) {
  if (awake()) return;
  embedded_ = embedded;
  const std::string key = state_key();
  for (Records* records : {&storage_.tab, &storage_.device}) {
    const Json* last = embedded ? nullptr : records->find(key);
    if (last == nullptr) continue;
    try {
      restore(member_of(*last, "snapshot"));
    } catch (const InputError&) {
      records->keep_damaged(key);
      continue;
    }
    // From now on this tab has its own, whatever the others do.
    if (const Json* steps = records->find(steps_key())) steps_ = UndoStack(*steps);
    storage_.tab.put(key, *last);
    storage_.tab.put_text(steps_key(), steps_.record());
    break;
  }
  now_ = take();
}

Snapshot ScreenKeeper::take() const {
  Snapshot snapshot = screen_.snapshot();
  for (const auto& [name, value] : screen_.view_choices) snapshot.place["choices"][name] = value;
  return snapshot;
}

void ScreenKeeper::restore(const Json& packed) {
  const Snapshot snapshot = storage_.unpack(packed);
  // Left alone, a screen goes on with what no snapshot holds, such as a search for the end.
  if (awake()) {
    const Snapshot shown = take();
    if (shown.same_work(snapshot) && shown.place == snapshot.place) return;
  }
  try {
    screen_.restore(snapshot);
    screen_.view_choices.clear();
    for (const auto& choice : member_of(snapshot.place, "choices").items())
      screen_.view_choices[choice.key()] = choice.value().get<std::string>();
  } catch (const Json::exception&) {
    refuse("that was damaged in storage, and cannot be opened");
  }
}

void ScreenKeeper::begin_with(const Json& packed) {
  restore(packed);
  now_ = take();
  only_given_ = embedded_;
}

ScreenKeeper::Noted ScreenKeeper::note(const Cause& cause) {
  if (!awake()) return {};
  Snapshot next = take();
  Noted noted{.work_changed = !next.same_work(*now_)};
  noted.changed = noted.work_changed || next.place != now_->place;
  const bool made_more = !same_handiwork(next, *now_);
  state_unsaved_ = state_unsaved_ || noted.changed;

  if (noted.work_changed) {
    const bool undoing = cause.kind == Cause::Kind::undoing;
    const bool small = undoing || cause.kind == Cause::Kind::small_edit;
    const bool same_gesture = gesture_ == cause.gesture;
    // Once more, so that the list has it at the step where it was left.
    file(*now_, false);
    drop_drafts(next, same_gesture, small);
    if (!undoing && !same_gesture) {
      steps_.push(storage_.pack(*now_));
      gesture_ = cause.gesture;
      before_gesture_ = *now_;
      gesture_replaced_link_ = untouched_since_link_;
    } else if (!undoing && next.same_work(before_gesture_)) {
      steps_.withdraw();
      gesture_.reset();
    }
    // Going from link to link loses nothing, and would otherwise be remarked on every time.
    const bool by_link = cause.kind == Cause::Kind::link;
    if (!undoing && !(by_link && gesture_replaced_link_))
      noted.set_aside = title_of_missing(before_gesture_, next, small);
    untouched_since_link_ = by_link;
    drafts_are_small_ = small;
    steps_unsaved_ = true;
  } else if (made_more) {
    untouched_since_link_ = false;
  }
  if (noted.work_changed || made_more) {
    only_given_ = embedded_ && cause.from_page && cause.kind == Cause::Kind::link;
    file(next, noted.work_changed);
    if (only_given_ && next.text) saved_.limit_texts();
  }
  now_ = std::move(next);
  return noted;
}

void ScreenKeeper::file(const Snapshot& snapshot, bool note_new) {
  if (only_given_) return;
  Json packed;
  for (const Handiwork& made : snapshot.handiwork) {
    const std::string key = SavedWork::key_of(screen_.name(), made);
    if (!made.listed || (saved_.was_removed(key) && holds(*now_, made))) continue;
    if (note_new && !saved_.has(key)) drafts_.push_back(made.identity);
    if (packed.is_null()) packed = storage_.pack(snapshot);
    saved_.file(screen_.name(), made, packed, origin_);
  }
}

// The list should hold a typed puzzle once, and not once for each of its digits.
void ScreenKeeper::drop_drafts(const Snapshot& next, bool same_gesture, bool small) {
  const std::vector<std::string> drafts = std::exchange(drafts_, {});
  for (const Handiwork& draft : now_->handiwork) {
    if (std::ranges::count(drafts, draft.identity) == 0) continue;
    const bool edited = small && drafts_are_small_ && carries_on(next, draft);
    if ((same_gesture || edited) && !holds(next, draft))
      saved_.drop_draft(SavedWork::key_of(screen_.name(), draft));
  }
}

void ScreenKeeper::go(UndoStack::Way way) {
  if (!can(way)) return;
  const ViewChoices choices = screen_.view_choices;
  gesture_.reset();
  steps_unsaved_ = true;
  restore(steps_.take(way, storage_.pack(*now_)));
  screen_.view_choices = choices;
}

void ScreenKeeper::save() {
  if (embedded_) return;
  if (std::exchange(state_unsaved_, false)) {
    Json last = roomy_object();
    last["snapshot"] = storage_.pack(*now_);
    put_state(last);
  }
  if (std::exchange(steps_unsaved_, false)) put_steps();
}

void ScreenKeeper::put_state(const Json& record) {
  for (Records* records : {&storage_.tab, &storage_.device}) records->put(state_key(), record);
}

void ScreenKeeper::put_steps() {
  const std::string record = steps_.record();
  for (Records* records : {&storage_.tab, &storage_.device}) records->put_text(steps_key(), record);
}

std::string ScreenKeeper::last_link(const Records& records) const {
  const Json* last = records.find(state_key());
  return last == nullptr ? opening_link_ : text_in(member_of(*last, "snapshot"), "link");
}

// Merely showing a screen may leave a record of it.
bool ScreenKeeper::used(const Records& records) const {
  const Json* record = records.find(steps_key());
  const UndoStack steps = record == nullptr ? UndoStack() : UndoStack(*record);
  return last_link(records) != opening_link_ || steps.can(UndoStack::undo) ||
         steps.can(UndoStack::redo);
}

void ScreenKeeper::take_from(const Storage& other, bool allowed, Intake& intake) {
  const Json* last = other.device.find(state_key());
  if (last == nullptr || !used(other.device)) return;
  const Json& packed = member_of(*last, "snapshot");
  if (!allowed || used(storage_.device) || used(storage_.tab) ||
      (awake() && !now_->handiwork.empty())) {
    const Json* own = storage_.device.find(state_key());
    const auto same = [&](const char* name) {
      return member_of(member_of(*own, "snapshot"), name) == member_of(packed, name);
    };
    if (own == nullptr || !same("link") || !same("text")) ++intake.overruled.screens;
    return;
  }
  storage_.take_text(other, packed, intake);
  try {
    if (awake()) begin_with(packed);
  } catch (const InputError&) {
    intake.unreadable = true;
    return;
  }
  const Json* steps = other.device.find(steps_key());
  steps_ = steps == nullptr ? UndoStack() : UndoStack(*steps);
  put_state(*last);
  put_steps();
  ++intake.taken.screens;
}

}  // namespace stepback

#include "app/memory/keeper.hpp"

#include <algorithm>

#include "core/input_error.hpp"

namespace stepback {
namespace {

constexpr const char* last_visit_key = "last-visit";

Cause::Kind kind_of(const Command& command, const std::optional<Prompt>& prompt) {
  const Verb verb = command.verb;
  // A typed value, as against a paste.
  if (verb == Verb::answer && prompt && !prompt->multiline) return Cause::Kind::small_edit;
  switch (verb) {
    case Verb::toggle_queen:
    case Verb::enter_value:
    case Verb::set_value:
    case Verb::drag_value:
    case Verb::end_drag:
    case Verb::set_algorithm:
    case Verb::set_list:
    case Verb::edit_code:
    case Verb::edit_model:
    case Verb::set_colours:
    case Verb::set_runs: return Cause::Kind::small_edit;
    // With no index, these clear all that was done by hand.
    case Verb::assign_value:
    case Verb::pick_arc:
    case Verb::move_node:
      return command.index == none ? Cause::Kind::replacement : Cause::Kind::small_edit;
    case Verb::undo:
    case Verb::redo: return Cause::Kind::undoing;
    default: return Cause::Kind::replacement;
  }
}

// The platform sends these by itself, perhaps in the middle of a gesture.
bool is_housekeeping(Verb verb) {
  return verb == Verb::save || verb == Verb::stored_elsewhere || verb == Verb::storage_failed ||
         verb == Verb::tell || verb == Verb::complain || verb == Verb::code_news ||
         verb == Verb::python_loading || verb == Verb::python_failed;
}

bool works_while_hidden(const ScreenState& screen) {
  const Activity activity = screen.activity();
  return activity.unseen || activity.on_workers;
}

}  // namespace

Keeper::Keeper(Page& page, const Screens& screens, Storage& storage, Outbox& outbox,
               std::uint32_t sitting)
    : page_(page),
      screens_(screens),
      storage_(storage),
      outbox_(outbox),
      saved_(storage),
      history_(storage.tab, sitting) {
  keepers_.reserve(screens.all.size());
  for (ScreenState* screen : screens.all) keepers_.emplace_back(*screen, storage, saved_);
}

ScreenState& Keeper::screen_in(const Json& record) const {
  ScreenState* screen = screens_.find(text_in(record, "screen"));
  if (screen == nullptr) refuse("that is from a screen that this Stepback does not have");
  return *screen;
}

void Keeper::wake(const ScreenState& screen) {
  always_embedded_ = always_embedded_ && page_.embedded();
  keeper_of(screen).wake(page_.embedded());
  watch(screen);
}

void Keeper::before(const Command& command) {
  // The link that the app starts with says whether it is embedded, and so what may be woken.
  const bool opens = command.verb == Verb::arrive || command.verb == Verb::open_link;
  if (behind_ && !(opens && visit().empty())) note();
  if (is_housekeeping(command.verb)) return;
  const bool drags = command.verb == Verb::drag_value;
  const bool goes_on = (command.press != 0 && command.press == press_) ||
                       (dragging_ && (drags || command.verb == Verb::end_drag));
  cause_ = {kind_of(command, outbox_.prompt), cause_.gesture + (goes_on ? 0 : 1), opens};
  press_ = command.press;
  dragging_ = drags;
  leaves_card_ = command.verb == Verb::turn_card;
}

bool Keeper::handle(const Command& command) {
  switch (command.verb) {
    case Verb::undo: go(UndoStack::undo); break;
    case Verb::redo: go(UndoStack::redo); break;
    case Verb::travel: return_to(history_.beside(command.index)); break;
    case Verb::save: save(); break;
    case Verb::storage_failed: storage_.report_failure(command.text); break;
    case Verb::open_saved:
      if (!saved_.has(command.text)) break;
      show_again(*storage_.device.find(command.text));
      page_.return_to({});
      link_opened();
      break;
    case Verb::remove_saved:
      if (saved_.has(command.text)) {
        const std::string news = concat("Removed your ", saved_.title_of(command.text), '.');
        outbox_.tell_undoable(news, saved_.remove(command.text));
      }
      break;
    default: return false;
  }
  return true;
}

bool Keeper::can(UndoStack::Way way) const {
  if (way == UndoStack::undo && outbox_.notice && outbox_.notice->undo) return true;
  return visit_screen_ != nullptr && keepers_[screens_.index_of(*visit_screen_)].can(way);
}

void Keeper::go(UndoStack::Way way) {
  if (!can(way)) return;
  const std::optional<Notice> notice = std::exchange(outbox_.notice, {});
  outbox_.prompt.reset();
  if (way == UndoStack::undo && notice && notice->undo) {
    cause_.kind = Cause::Kind::replacement;
    notice->undo();
  } else {
    keeper_of(page_.shown_screen()).go(way);
  }
}

void Keeper::show_again(const Json& record) {
  ScreenState& screen = screen_in(record);
  wake(screen);
  outbox_.notice.reset();
  outbox_.prompt.reset();
  keeper_of(screen).restore(member_of(record, "snapshot"));
  page_.show(screen);
}

bool Keeper::return_to(const std::string& visit) {
  const Json* found = history_.find(visit);
  if (found == nullptr) return false;
  const Json record = *found;
  page_.return_to(member_of(record, "surroundings"));
  show_again(record);
  keeper_of(screen_in(record)).set_origin(text_in(record, "origin"));
  history_.return_to(visit);
  visit_screen_ = nullptr;
  link_opened();
  return true;
}

bool Keeper::arrive_at(const std::string& visit) {
  try {
    if (return_to(visit)) return true;
  } catch (const InputError&) {
    // The address still says what the visit showed.
    page_.return_to({});
  }
  history_.begin_visit();
  visit_screen_ = nullptr;
  return false;
}

void Keeper::resume() {
  ScreenState& screen = page_.shown_screen();
  ScreenKeeper& keeper = keeper_of(screen);
  const Snapshot linked = screen.snapshot();
  if (page_.embedded()) {
    keeper.set_origin(linked.link);
    const std::string key = saved_.key_for_link(linked.link);
    // It is as if what was made in this embedded app had been there before the link.
    keeper.begin_with(key.empty() ? storage_.pack(linked) : saved_.snapshot_of(key));
    if (!key.empty()) keeper.restore(storage_.pack(linked));
  }
  if (keeper.now().resumes && keeper.now().link == linked.link)
    keeper.restore(storage_.pack(keeper.now()));
}

const std::string& Keeper::origin() const {
  return keepers_[screens_.index_of(page_.shown_screen())].origin();
}

void Keeper::resume_lesson() {
  const Json* last = storage_.device.find(last_visit_key);
  if (last == nullptr || !member_of(*last, "surroundings").contains("card")) return;
  const Json record = *last;
  page_.show(screen_in(record));
  page_.return_to(record["surroundings"]);
}

void Keeper::note() {
  const ScreenState& shown = page_.shown_screen();
  wake(shown);
  if (visit_screen_ != nullptr && visit_screen_ != &shown) withdraw_offer();
  for (ScreenKeeper& keeper : keepers_) {
    const bool is_shown = &keeper.screen() == &shown;
    // It is watched once more after its last work, or after it is hidden.
    const bool active = is_shown || works_while_hidden(keeper.screen());
    if (!std::exchange(keeper.watched, active) && !active) continue;
    const ScreenKeeper::Noted noted = keeper.note(cause_);
    if (!is_shown) continue;
    visit_stale_ = visit_stale_ || noted.changed;
    if (!noted.work_changed) continue;
    withdraw_offer();
    // Each card replaces what was done for the last, and that is no surprise.
    if (!noted.set_aside.empty() && (!leaves_card_ || visit_screen_ != &shown))
      offer_undo(noted.set_aside);
  }
  note_visit();
  notice_before_ = outbox_.notice ? outbox_.notice->text : "";
  // What changes later, such as the step, is not the link's doing.
  if (cause_.kind != Cause::Kind::small_edit) cause_.kind = Cause::Kind::replacement;
  behind_ = false;
  stirred_ = true;
  since_note_ = 0;
}

void Keeper::note_visit() {
  ScreenState& shown = page_.shown_screen();
  Json surroundings = page_.surroundings();
  Fragment link = page_.link();
  const bool same_link = link.brief() == visit_link_.brief();
  const bool moved = visit_screen_ != &shown ||
                     member_of(surroundings, "card") != member_of(visit_surroundings_, "card") ||
                     (cause_.kind == Cause::Kind::link && !same_link);
  if (!std::exchange(visit_stale_, false) && !moved && same_link &&
      surroundings == visit_surroundings_)
    return;
  if (visit().empty()) history_.begin_visit();
  if (moved && visit_screen_ != nullptr) {
    if (!page_.embedded())
      outbox_.effects.push_back({Effect::Kind::end_visit, visit_link_.text(), visit()});
    history_.begin_visit();
  }
  Json record = roomy_object();
  record["screen"] = shown.name();
  record["surroundings"] = surroundings;
  if (moved && !page_.embedded()) storage_.device.put(last_visit_key, record);
  record["origin"] = keeper_of(shown).origin();
  record["snapshot"] = storage_.pack(keeper_of(shown).now());
  history_.update(std::move(record));
  visit_screen_ = &shown;
  visit_surroundings_ = std::move(surroundings);
  visit_link_ = std::move(link);
}

void Keeper::offer_undo(const std::string& title) {
  const std::optional<Notice>& notice = outbox_.notice;
  const bool fresh = notice && notice->text != notice_before_;
  if (fresh && (notice->is_error || !notice->remedy_label.empty())) return;
  outbox_.tell_undoable(concat(fresh ? notice->text + ' ' : "", "Set aside: your ", title, '.'));
}

// Its button would now undo something else.
void Keeper::withdraw_offer() {
  const std::optional<Notice>& notice = outbox_.notice;
  if (notice && notice->remedy && notice->remedy->verb == Verb::undo &&
      notice->text == notice_before_)
    outbox_.notice.reset();
}

void Keeper::tick(double seconds, bool busy) {
  constexpr double seconds_between_notes = 0.25;
  constexpr double seconds_between_saves = 1;
  since_note_ += seconds;
  since_save_ += seconds;
  stirred_ = stirred_ || busy;
  if (stirred_ && (!busy || since_note_ >= seconds_between_notes)) {
    !busy || since_save_ >= seconds_between_saves ? save() : note();
    stirred_ = busy;
  }
  if (outbox_.notice) return;
  if (std::string news = storage_.take_news(); !news.empty()) {
    outbox_.tell(std::move(news));
    outbox_.notice->seconds_left = 30;
    behind_ = true;
  }
}

void Keeper::save() {
  for (ScreenKeeper& keeper : keepers_) keeper.watched = true;
  // Packing it again also retries a text that could not be stored.
  visit_stale_ = true;
  note();
  for (ScreenKeeper& keeper : keepers_) keeper.save();
  storage_.flush();
  since_save_ = 0;
}

void Keeper::take_from(const Storage& other, Intake& intake) {
  saved_.take_from(other.device, intake);
  // A screen would put what it shows on the list, and a full list would drop something for that.
  const bool allowed = !page_.embedded() && intake.without_room.items == 0;
  for (ScreenKeeper& keeper : keepers_) keeper.take_from(other, allowed, intake);
  visit_stale_ = true;
}

}  // namespace stepback

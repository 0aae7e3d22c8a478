// Watches one screen through its snapshots. Whatever changed it, and however, the state before
// becomes a step of Undo, what the person made goes to the saved work, and the state after is kept
// for the next visit. So no screen has to remember to do any of that.
#pragma once

#include "app/memory/saved_work.hpp"
#include "app/memory/undo_stack.hpp"
#include "app/screen_state.hpp"

namespace stepback {

// What led to a change.
struct Cause {
  enum class Kind { replacement, small_edit, link, undoing };
  Kind kind = Kind::replacement;
  // The changes of one gesture, such as a drag, or a paste that takes time to read, are one step.
  std::uint64_t gesture = 0;
  // Its command is one that the page around an embedded app can give.
  bool from_page = false;
};

class ScreenKeeper {
 public:
  ScreenKeeper(ScreenState& screen, Storage& storage, SavedWork& saved)
      : screen_(screen), storage_(storage), saved_(saved), opening_link_(screen.address().text()) {}

  ScreenState& screen() const { return screen_; }
  bool awake() const { return now_.has_value(); }
  // As last noted. Only once it is awake.
  const Snapshot& now() const { return *now_; }

  // Brings back the last state, the first time that the screen is needed. An embedded app neither
  // takes nor leaves one: it shows what its page asks for.
  void wake(bool embedded);
  // In an embedded app, the link that it was opened with.
  const std::string& origin() const { return origin_; }
  void set_origin(std::string link) { origin_ = std::move(link); }
  // These throw InputError if it is damaged. The second is no change, and so cannot be undone.
  void restore(const Json& packed);
  void begin_with(const Json& packed);

  // Whether it may have changed since it was last noted.
  bool watched = false;

  struct Noted {
    bool changed = false;
    bool work_changed = false;
    // The title of what this gesture has put out of sight, if that is worth telling.
    std::string set_aside;
  };
  Noted note(const Cause& cause);
  // Puts the last state and its steps of Undo in the records, if they have changed.
  void save();
  // After that: takes another device's, if allowed, and if nothing was ever done on this screen
  // here.
  void take_from(const Storage& other, bool allowed, Intake& intake);

  bool can(UndoStack::Way way) const { return steps_.can(way); }
  void go(UndoStack::Way way);

 private:
  std::string state_key() const { return concat("last-", screen_.name()); }
  std::string steps_key() const { return concat("undo-", screen_.name()); }
  void put_state(const Json& record);
  void put_steps();
  std::string last_link(const Records& records) const;
  bool used(const Records& records) const;
  Snapshot take() const;
  void file(const Snapshot& snapshot, bool note_new);
  void drop_drafts(const Snapshot& next, bool same_gesture, bool small);

  ScreenState& screen_;
  Storage& storage_;
  SavedWork& saved_;
  std::string opening_link_;
  UndoStack steps_;
  std::optional<Snapshot> now_;
  bool embedded_ = false;
  std::string origin_;
  // All that an embedded app shows came from its page, which must not be able to fill the saved
  // work, or write over it.
  bool only_given_ = false;

  // The last gesture that made a step, and the state before it.
  std::optional<std::uint64_t> gesture_;
  Snapshot before_gesture_;
  bool untouched_since_link_ = false;
  bool gesture_replaced_link_ = false;
  // What the last change added to the saved work, and whether it was a small edit.
  std::vector<std::string> drafts_;
  bool drafts_are_small_ = false;

  bool state_unsaved_ = false;
  bool steps_unsaved_ = false;
};

}  // namespace stepback

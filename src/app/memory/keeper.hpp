// Sees that nothing is lost: it has a keeper for each screen, the history and the saved work, and
// decides when they are written. App tells it of each command and frame.
#pragma once

#include "app/memory/history.hpp"
#include "app/memory/screen_keeper.hpp"
#include "app/screens.hpp"

namespace stepback {

// What the keeper needs of the app around the screens.
class Page : public Router {
 public:
  virtual ScreenState& shown_screen() = 0;
  virtual bool embedded() const = 0;
  virtual Fragment link() const = 0;
  // The lesson and its card. A visit ends when `card` changes.
  virtual Json surroundings() const = 0;
  virtual void return_to(const Json& surroundings) = 0;

 protected:
  ~Page() = default;
};

class Keeper {
 public:
  Keeper(Page& page, const Screens& screens, Storage& storage, Outbox& outbox,
         std::uint32_t sitting);

  // Before a screen is first shown or given anything.
  void wake(const ScreenState& screen);
  // A hidden screen has taken a command.
  void watch(const ScreenState& screen) { keeper_of(screen).watched = true; }
  // The screens have had time to change by themselves.
  void work_was_done() { behind_ = true; }

  void before(const Command& command);
  // Undo, Back and the saved work. False for any other command. Throws InputError.
  bool handle(const Command& command);
  void link_opened() { cause_.kind = Cause::Kind::link; }
  // Looks for changes, after a command: on the screen that is shown, and on those that have been
  // given something or are at work. A save looks at them all.
  void note();
  // The same after a frame, and it saves: at once when the app is at rest, or else now and then.
  void tick(double seconds, bool busy);
  void save();
  // After that: merges in another device's saved work, and the states of its screens.
  void take_from(const Storage& other, Intake& intake);

  // The platform has gone to an entry of its history. False if that is no visit that we know, and
  // then a new one has begun, for the address to be opened in.
  bool arrive_at(const std::string& visit);
  // After that address is opened: goes on with what was saved, if it has the same link.
  void resume();

  // Where that address is bare: goes on with the lesson that was last open, if one still was.
  void resume_lesson();

  // In an embedded app, the brief link that its page last opened on the screen that is shown.
  const std::string& origin() const;
  // Otherwise a screen may hold the user's last state, and would write over it.
  bool always_embedded() const { return always_embedded_; }

  bool can(UndoStack::Way way) const;
  const std::string& visit() const { return history_.id(); }
  const SavedWork& saved_work() const { return saved_; }

 private:
  ScreenKeeper& keeper_of(const ScreenState& screen) { return keepers_[screens_.index_of(screen)]; }
  // The screen that a record names. Throws InputError.
  ScreenState& screen_in(const Json& record) const;
  void show_again(const Json& record);
  bool return_to(const std::string& visit);
  void go(UndoStack::Way way);
  void note_visit();
  void offer_undo(const std::string& title);
  void withdraw_offer();

  Page& page_;
  const Screens& screens_;
  Storage& storage_;
  Outbox& outbox_;
  SavedWork saved_;
  History history_;
  std::vector<ScreenKeeper> keepers_;

  bool always_embedded_ = true;
  Cause cause_;
  std::uint32_t press_ = 0;
  bool dragging_ = false;
  bool leaves_card_ = false;
  std::string notice_before_;

  // The visit as last noted. Its screen is null until then.
  const ScreenState* visit_screen_ = nullptr;
  Json visit_surroundings_;
  Fragment visit_link_{""};

  // Something may have changed since the last note.
  bool behind_ = true;
  bool visit_stale_ = true;
  bool stirred_ = true;
  double since_note_ = 0;
  double since_save_ = 0;
};

}  // namespace stepback

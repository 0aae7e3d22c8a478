// The whole app without its pictures. It only routes: links, commands and pastes to the screen that
// they are for, and time to the screens that have work. The platform sends commands, calls tick()
// once a frame, and carries out the effects. Bad input becomes a notice, and changes nothing else.
#pragma once

#include "app/lessons/course.hpp"
#include "app/memory/backups.hpp"
#include "app/memory/keeper.hpp"
#include "app/profile.hpp"
#include "app/screens.hpp"
#include "app/share/sharing.hpp"

namespace stepback {

class App final : private Page {
 public:
  explicit App(const Services& services = Services::without_workers());

  void send(const Command& command);
  // Opens a link as if an embedded app had been loaded with it, except that this can be undone.
  void open_for_page(const std::string& link);
  // `seconds` is the time since the last tick.
  void tick(double seconds, const OutOfTime& out_of_time);
  // Hands out work to workers. tick() does so too, but a hidden page has no frames.
  void pump(const OutOfTime& out_of_time);
  std::vector<Effect> take_effects();

  // Whether the next frame will differ from this one with no input at all.
  bool busy() const;
  // The same, leaving out what workers are doing.
  bool busy_itself() const;
  bool seeking() const { return shown_->activity().seeking; }
  bool too_fast_to_read() const { return shown_->activity().too_fast_to_read; }
  // What is being done in the background, if anything.
  std::string activity() const;

  const Screens& screens() const { return screens_; }
  const ScreenState& shown() const { return *shown_; }
  bool shows(const ScreenState& screen) const { return shown_ == &screen; }
  bool prepare_figure(press::Show show, const OutOfTime& out_of_time) {
    return shown_->prepare_figure(show, out_of_time);
  }
  // The index of the one shown, among screens().all.
  int screen() const { return screens_.index_of(*shown_); }
  bool on_workbench() const { return screens_.workbench(*shown_) != nullptr; }
  // Only while one is shown.
  const Workbench& workbench() const { return *screens_.workbench(*shown_); }

  bool embedded() const override { return embedded_; }
  const Course& course() const { return course_; }
  // The ways to begin are on offer.
  bool welcoming() const;
  const Profile& profile() const { return profile_; }
  const Keeper& keeper() const { return keeper_; }
  const Sharing& sharing() const { return sharing_; }
  // For the platform, which draws and encodes its frames.
  Animator& animator() { return sharing_.animator(); }
  // Why work is not being saved; empty while it is.
  const std::string& storage_failure() const { return storage_.failure(); }
  const std::optional<Notice>& notice() const { return outbox_.notice; }
  const std::optional<Prompt>& prompt() const { return outbox_.prompt; }

  // The sentence under the board.
  Sentence narration() const { return shown_->narration(); }
  // The fragment that brings this screen back.
  Fragment link() const override;
  std::string address() const { return link().text(); }
  // The figure that is printed, after as much work on it as there is time for; empty for none.
  press::Figure figure_to_print(const OutOfTime& out_of_time);
  // As in Services.
  const std::string& site() const { return site_; }
  bool can_print() const { return prints_; }
  // What window.stepback.state() returns, apart from the widgets.
  Json state() const;

 private:
  void show(ScreenState& screen) override;
  void open_screen(Fragment& link) override;
  std::optional<Snapshot> saved_at(const LinkTest& wanted) const override;

  ScreenState& shown_screen() override { return *shown_; }
  Json surroundings() const override;
  void return_to(const Json& surroundings) override;

  void route(const Command& command);
  void copy_link();
  void copy_embed_code();
  void open_link(std::string_view link);
  void arrive(std::string_view visit_and_address);
  void take_stored(const std::string& key);
  void paste(const std::string& bytes);
  bool offer(std::span<const NamedFile> files);
  void paste_files(const std::string& bundle);
  // None of them is a picture.
  void open_files(const std::string& bundle);
  void paste_first(std::span<const NamedFile> files);
  void add_to_notice(const std::string& words);

  Outbox outbox_;
  Storage storage_;
  FirstSettings first_settings_;
  Profile profile_;
  Library library_;
  Screens screens_;
  ScreenState* shown_;
  Course course_;
  Keeper keeper_;
  Backups backups_;
  Sharing sharing_;
  std::string site_;
  bool prints_;
  bool embedded_ = false;
};

}  // namespace stepback

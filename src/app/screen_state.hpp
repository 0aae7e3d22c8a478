// The state behind one screen. App knows a screen only through this.
#pragma once

#include "messages/activity.hpp"
#include "messages/file_bundle.hpp"
#include "messages/fit.hpp"
#include "messages/outbox.hpp"
#include "press/figure.hpp"
#include "runs/fragment.hpp"
#include "runs/report.hpp"
#include "runs/sentence.hpp"
#include "runs/snapshot.hpp"

namespace stepback {

class Illustrator;
class Player;

class ScreenState {
 public:
  ScreenState(const ScreenState&) = delete;
  ScreenState& operator=(const ScreenState&) = delete;
  virtual ~ScreenState() = default;

  // Its name in links.
  std::string_view name() const { return name_; }

  // Whatever throws InputError here leaves the screen as it was. open() refuses leftover fields.
  virtual void open(Fragment& link) = 0;
  virtual Fragment address() const = 0;
  // Its address, in words for someone who has just copied it.
  virtual std::string_view what_link_opens() const { return "It opens these settings."; }
  // It is taken after every command, and often while the app is busy, so it must be quick.
  virtual Snapshot snapshot() const { return {address().text()}; }
  // It keeps what is the same already, and may come before the first show(). A damaged snapshot
  // throws InputError or Json::exception.
  virtual void restore(const Snapshot& /*snapshot*/) {}

  // show() comes before anything is asked of a screen, each time that a link or a tab picks it.
  virtual void show() {}
  virtual void hide() {}
  // While a lesson asks how the run will end, it must not work that out and say.
  virtual void conceal_ending(bool /*concealed*/) {}

  virtual void handle(const Command& command) = 0;
  // Offered every command first, whichever screen is shown. True if it took it.
  virtual bool handle_anywhere(const Command& /*command*/) { return false; }
  // A paste or a dropped file.
  virtual Fit fit_of(std::string_view /*bytes*/, bool /*shown*/) const { return Fit::not_mine; }
  virtual void take_text(const std::string& /*bytes*/) {}
  // If so, they come to take_text() as a bundle.
  virtual bool takes_several_files() const { return false; }
  // Files that it knows for its own, by their names or form, whichever screen is shown. A paste has
  // no name.
  virtual bool claims(std::span<const NamedFile> /*files*/, bool /*shown*/) const { return false; }
  virtual void take_files(std::span<const NamedFile> /*files*/) {}

  // A slice of work: once a frame while it is shown; once a frame whichever screen is; and then
  // again between frames, when a worker replies. A hidden screen may change only while its
  // activity() says that it is at work.
  virtual void tick(double /*seconds*/, const OutOfTime& /*out_of_time*/) {}
  virtual void work_unseen(const OutOfTime& /*out_of_time*/) {}
  virtual void pump(const OutOfTime& /*out_of_time*/) {}

  virtual Activity activity() const = 0;
  virtual Sentence narration() const = 0;
  virtual Json state() const = 0;

  // The figures that it has now. The first is the one that is printed.
  virtual std::vector<press::Show> figures() const { return {}; }
  // Why it has none now, or lacks one that it has at other times: "no output has been checked".
  virtual std::string_view figure_lack() const { return ""; }
  // A slice of the work that one of them needs. True once it is as `stepback figure` would draw it.
  virtual bool prepare_figure(press::Show /*show*/, const OutOfTime& /*out_of_time*/) {
    return true;
  }
  // It is true even before it is prepared, if coarser.
  virtual press::Figure figure(press::Show /*show*/) const { return {}; }
  // The runs that its animations and tables are made from; null if there are none.
  virtual const Player* played() const { return nullptr; }
  // What draws a figure of a copy of those runs; null if that figure has no steps. Throws
  // InputError if it may not be animated now.
  virtual std::shared_ptr<Illustrator> illustrator(press::Show /*show*/) const { return nullptr; }

  // Which tab is open, and the like. They are saved with the screen, and are in no link.
  ViewChoices view_choices;

 protected:
  explicit ScreenState(std::string_view name) : name_(name) {}

 private:
  std::string_view name_;
};

// What a screen or a lesson may ask of the app.
class Router {
 public:
  virtual void show(ScreenState& screen) = 0;
  // Opens a link on the screen that it names, and shows that. Throws InputError.
  virtual void open_screen(Fragment& link) = 0;
  // The newest saved work whose address is wanted.
  virtual std::optional<Snapshot> saved_at(const LinkTest& wanted) const = 0;

 protected:
  ~Router() = default;
};

}  // namespace stepback

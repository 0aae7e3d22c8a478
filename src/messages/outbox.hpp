// What the screens have to tell or ask the person, and what they need the platform to do.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "core/deadline.hpp"
#include "messages/command.hpp"

namespace stepback {

struct Notice {
  std::string text;
  bool is_error = false;
  // An error stays until it is dismissed or put right; news fades.
  double seconds_left = 0;
  std::optional<Command> remedy;
  std::string remedy_label;
  // In place of a command, the remedy may be a sheet to open.
  std::string remedy_sheet;
  // While it is shown, Undo does this, for a change that belongs to no screen.
  std::function<void()> undo;
  // Its time runs from the first frame that shows it.
  bool seen = false;
};

// A request to type or paste something.
struct Prompt {
  std::string title;
  std::string help;
  std::string text;
  bool multiline = false;
  // If it throws InputError, the prompt stays open and shows why.
  std::function<void(const std::string& answer)> take;
  // `take` only starts reading, and whoever finishes closes the prompt.
  bool read_slowly = false;
  bool being_read = false;
  std::string error;
};

struct Effect {
  // The site's address goes before the # of a copied link. At the end of a visit, `text` is its
  // last address and `file_name` its id, and the next visit has begun. Code is run from a CodeJob
  // as JSON, which ends any other job: nothing more of that one may then be sent.
  enum class Kind {
    copy_link,
    copy_text,
    download,
    pick_file,
    save_picture,
    end_visit,
    run_code,
    stop_code,
    copy_picture,
    load_sharing,
    print
  };

  Kind kind;
  std::string text;
  std::string file_name;
};

// A file that takes more than a frame to make. `extend` adds to it, and returns true at the end.
struct Preparation {
  using Extend = std::function<bool(std::string& contents, const OutOfTime&)>;

  std::string file_name;
  Extend extend;
  std::string contents;
};

struct Outbox {
  std::optional<Notice> notice;
  std::optional<Prompt> prompt;
  std::vector<Effect> effects;
  std::deque<Preparation> preparations;

  void tell(std::string text) {
    const double reading_time = 3 + static_cast<double>(text.size()) / 20;
    notice = {std::move(text), false, reading_time};
  }
  // With a button for Undo.
  void tell_undoable(std::string text, std::function<void()> undo = nullptr);
  void complain(std::string text) { notice = {std::move(text), true}; }
  // An open prompt shows the cause beside the text, so that the text can be corrected.
  void fail(const std::string& cause);
  void answer(const std::string& text);
  // Does a slice of the first file that is being prepared. Throws InputError, and then gives it up.
  void prepare_more(const OutOfTime& out_of_time);
  void clear_error() {
    if (notice && notice->is_error) notice.reset();
  }
  // Files arrive in the order asked for. A second request for one that is waiting replaces it.
  void prepare(std::string file_name, Preparation::Extend extend);
  void download(std::string file_name, std::string contents) {
    effects.push_back({Effect::Kind::download, std::move(contents), std::move(file_name)});
  }
};

}  // namespace stepback

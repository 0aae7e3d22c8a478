// Every name that passes between C++ and the page. scripts/protocol.js reads this file, and writes
// the page's constants and types from it, and a to_json for each struct. An enum passes as a
// number. Keys have the browser's names, those of KeyboardEvent.key, after any "Ctrl+" or "Shift+".
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/memory/store.hpp"
#include "app/share/remote.hpp"
#include "jobs/runner.hpp"
#include "messages/outbox.hpp"
#include "runs/report.hpp"
#include "widgets/pointer.hpp"
#include "widgets/surface.hpp"

namespace stepback::page {

using EffectKind = Effect::Kind;
using ReplyKind = Reply::Kind;
using StoreDrawer = Drawer;
using Role = ui::Role;
using PointerKind = ui::PointerKind;
using Motion = ui::Motion;
using Move = remote::Move;

// What the page's text is.
enum class Input {
  open,
  arrive,
  save,
  stored_elsewhere,
  storage_failed,
  paste,
  // For several files: the name and then the bytes of each, and at last the sign to open them.
  file_name,
  file,
  open_files,
  answer,
  cancel,
  complain,
  key,
  focus,
  activate,
  code_news,
  python_loading,
  python_failed,
  tell,
  sharing_loaded,
  sharing_failed,
  // The text says why it failed, and is empty if it was saved.
  animation_ended
};

// Listing and reading leave their bytes with the page, to be fetched once there is room for them.
enum class StoreAction { list, read, fetch, write, erase };

enum class OrderKind { work, pause, resume, cancel };

// In the module's memory, until the call that gave them is made again. JSON would spoil them.
struct Bytes {
  std::size_t start;
  std::size_t size;
};

struct Effect {
  EffectKind kind;
  std::string text;
  std::string name;
  // A download, in place of its text; or the RGBA of a picture that is `width` across.
  Bytes bytes;
  int width;
};

struct Prompt {
  std::string title;
  std::string help;
  std::string text;
  bool multiline;
  std::string error;
};

// While the screen has a place for one.
struct Editor {
  // The name of that place, and what app_edit() is to do with an edit.
  std::string control;
  int verb;
  // When this changes, app_code() has another text.
  int generation;
  std::string file;
  bool is_python;
  // The line to point out; 0 for none.
  int line;
  int column;
  bool wrong;
  // When this rises, the cursor goes to that line.
  int lines_sought;
  // CSS pixels to a unit of the layout.
  double scale;
};

struct Frame {
  // Seconds until the next frame is needed; empty for never.
  std::optional<double> rest;
  std::vector<Effect> effects;
  std::optional<Prompt> prompt;
  std::optional<Editor> editor;
  bool dark;
  double text_size;
  // The mouse is over a control.
  bool pointer;
  bool seeking;
  // A reload would end a count.
  bool counting;
  // Steps pass too quickly to be read out.
  bool fast;
  // Another number for each animation that is made; 0 while there is none.
  int animation;
};

struct Control {
  std::string name;
  Role role;
  std::string label;
  std::string value;
  double fraction;
  bool selected;
  bool enabled;
  // Left, top, width and height; empty while it is scrolled out of view.
  std::optional<std::vector<double>> rect;
};

struct Mirror {
  std::vector<Control> controls;
  std::string focus;
  std::string narration;
  std::string tooltip;
  std::string notice;
};

// A frame of an animation.
struct Still {
  Bytes rgba;
  int width;
  int hundredths;
  // Only the last has the file's name.
  std::string name;
};

// See press::ReducedFrame.
struct Reduced {
  Bytes palette;
  Bytes indices;
  int unchanged;
};

// As in app/share/printout.hpp.
struct Printout {
  std::string svg;
  std::string sentence;
  std::string link;
  std::string remark;
};

// For one runner's workers. Only `work` has the last four.
struct Order {
  int runner;
  OrderKind kind;
  int worker;
  std::uint64_t ticket;
  std::string request;
  bool counts;
};

#include "protocol_json.inc"

}  // namespace stepback::page

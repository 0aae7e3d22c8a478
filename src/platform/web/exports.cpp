// What shell/ calls. Text goes in and out as UTF-8, and anything structured as the JSON of
// protocol.hpp.
#include <SDL.h>

#include <nlohmann/json.hpp>

#include "messages/file_bundle.hpp"
#include "platform/host.hpp"

#include "app/memory/backup_file.hpp"
#include "app/share/printout.hpp"
#include "core/lines.hpp"
#include "core/on_demand.hpp"
#include "core/web_export.hpp"
#include "platform/web/bare_frame.hpp"
#include "platform/web/browser_typesetter.hpp"
#include "platform/web/protocol.hpp"
#include "platform/web/web_runner.hpp"
#include "platform/web/web_store.hpp"
#include "press/frame_reducer.hpp"

namespace {

using namespace stepback;

std::unique_ptr<Host> host;
// The page copies it at once, and the next frame frees it.
Picture last_still;

// Valid until the next call.
const char* reply(std::string text) {
  static std::string last;
  last = std::move(text);
  return last.c_str();
}

std::vector<double> css_rect(ui::Rect rect) {
  const auto css = [](float units) {
    return std::round(static_cast<double>(units * host->view().surface().zoom) * 10) / 10;
  };
  return {css(rect.x), css(rect.y), css(rect.w), css(rect.h)};
}

page::Bytes place_of(const auto& bytes) {
  return {reinterpret_cast<std::uintptr_t>(bytes.data()), bytes.size()};
}

std::vector<page::Effect> take_effects() {
  static std::vector<Errand> errands;
  errands = host->take_errands();
  std::vector<page::Effect> effects;
  effects.reserve(errands.size());
  for (auto& [effect, picture] : errands) {
    const bool is_file = effect.kind == Effect::Kind::download;
    effects.push_back({.kind = effect.kind,
                       .text = is_file ? "" : std::move(effect.text),
                       .name = effect.file_name,
                       .bytes = is_file ? place_of(effect.text) : place_of(picture.rgba),
                       .width = picture.width});
  }
  return effects;
}

void end_animation(std::string failure) {
  host->app().animator().cancel();
  if (!failure.empty()) host->app().send({Verb::complain, 0, 0, std::move(failure)});
}

STEPBACK_ON_DEMAND bool paint_still() {
  Animator& animator = host->app().animator();
  try {
    if (animator.frame() != nullptr) host->paint_frame(*animator.frame());
  } catch (const std::runtime_error& error) {
    end_animation(error.what());
  }
  return animator.frame() != nullptr;
}

STEPBACK_ON_DEMAND std::string read_still() {
  Animator& animator = host->app().animator();
  const AnimationFrame* frame = animator.frame();
  if (frame == nullptr) return "null";
  try {
    last_still = host->read_frame();
  } catch (const std::runtime_error& error) {
    end_animation(error.what());
    return "null";
  }
  const page::Still still{place_of(last_still.rgba), last_still.width, frame->hundredths,
                          frame->file_name};
  animator.move_on();
  // So that the next is ready to be painted.
  host->app().tick(0, after(std::chrono::milliseconds(3)));
  return dumped(still);
}

std::string lesson_words(const Course& course) {
  if (course.lesson() == nullptr) return "";
  return (course.response().spans.empty() ? course.card().text.sentence : course.response()).text();
}

std::optional<page::Prompt> open_prompt() {
  const std::optional<Prompt>& prompt = host->app().prompt();
  if (!prompt) return {};
  return page::Prompt{.title = prompt->title,
                      .help = prompt->help,
                      .text = prompt->text,
                      .multiline = prompt->multiline,
                      .error = prompt->error};
}

std::optional<TypedText> typed_text() {
  const App& app = host->app();
  if (app.on_workbench()) return app.workbench().desk().typed_text();
  const CodeScreen& screen = app.screens().code;
  if (!app.shows(screen) || screen.home() != PythonHome::in_the_page) return {};
  const Workspace& workspace = screen.desk().workspace();
  return TypedText{.control = "editor",
                   .text = workspace.shown_file().text,
                   .verb = Verb::edit_code,
                   .generation = workspace.generation(),
                   .line = screen.mark_in_editor().at.line,
                   .lines_sought = screen.lines_sought()};
}

std::optional<page::Editor> open_editor() {
  const std::optional<TypedText> typed = typed_text();
  if (!typed) return {};
  page::Editor editor{.control = std::string(typed->control),
                      .verb = static_cast<int>(typed->verb),
                      .generation = typed->generation,
                      .line = typed->line,
                      .column = typed->column,
                      .wrong = true,
                      .lines_sought = typed->lines_sought,
                      .scale = host->view().surface().zoom};
  if (const CodeScreen& screen = host->app().screens().code; host->app().shows(screen)) {
    const SourceFile& file = screen.desk().workspace().shown_file();
    editor.file = file.name;
    editor.is_python = file.is_python();
    editor.wrong = screen.mark_in_editor().wrong;
  }
  return editor;
}

void send(Verb verb, std::string text) {
  host->app().send({verb, 0, 0, std::move(text)});
  // So that state() straight after open() is already at a near step.
  host->app().tick(0, after(std::chrono::milliseconds(4)));
}

}  // namespace

// Returns an empty string, or why it could not start.
STEPBACK_EXPORT const char* app_start(int processors, int sitting, bool has_python,
                                      const char* site) {
  try {
    host = std::make_unique<Host>(
        Services{[] { return std::make_unique<WebRunner>(); }, processors,
                 static_cast<std::uint32_t>(sitting), std::make_shared<WebStore>(),
                 has_python ? PythonHome::in_the_page : PythonHome::nowhere, site, /*prints=*/true,
                 /*loads_sharing=*/true},
        Framing{begin_bare_frame, end_bare_frame}, 800, 600);
  } catch (const std::exception& error) {
    return reply(error.what());
  }
  share_fonts_with_browser(host->canvas());
  return "";
}

STEPBACK_EXPORT const char* app_frame(double seconds, float pixel_ratio, bool dark,
                                      bool reduced_motion, bool touch_screen) {
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  last_still = {};
  host->frame(seconds, {pixel_ratio, dark, reduced_motion, touch_screen});
  std::vector<page::Effect> effects = take_effects();
  // Workers and seeks carry on between frames, and drawing less often leaves them the processors.
  const bool has_workers = WebRunner::has_workers() || host->app().screens().code.running();
  // shell/animation.js asks for a frame with each of a GIF's, and any more would hold up its reads.
  const bool films = host->app().animator().running() && !host->app().seeking();
  const std::optional<double> rest = host->rest(films ? 1 : has_workers ? 0.07 : 0);
  return reply(dumped(page::Frame{.rest = rest,
                                  .effects = std::move(effects),
                                  .prompt = open_prompt(),
                                  .editor = open_editor(),
                                  .dark = host->view().dark(),
                                  .text_size = host->app().profile().text_size(),
                                  .pointer = host->view().over_control(),
                                  .seeking = host->app().seeking(),
                                  .counting = host->app().screens().count.count().under_way(),
                                  .fast = host->app().too_fast_to_read(),
                                  .animation = host->app().animator().serial()}));
}

// The controls and words of the last frame, for the page's real elements.
STEPBACK_EXPORT const char* app_controls() {
  const App& app = host->app();
  page::Mirror mirror{.focus = host->view().surface().focus,
                      .narration = app.narration().text(),
                      .tooltip = host->view().surface().tooltip,
                      .notice = app.notice() ? app.notice()->text : lesson_words(app.course())};
  for (const ui::Widget& widget : host->view().surface().widgets) {
    mirror.controls.push_back(
        {.name = widget.name,
         .role = widget.role,
         .label = widget.label,
         .value = widget.value,
         .fraction = widget.fraction,
         .selected = widget.selected,
         .enabled = widget.enabled,
         .rect = widget.visible.empty() ? std::nullopt : std::optional(css_rect(widget.visible))});
  }
  return reply(dumped(mirror));
}

STEPBACK_EXPORT const char* app_state() {
  Json state = host->app().state();
  Json widgets = Json::object();
  Json labels = Json::object();
  for (const ui::Widget& widget : host->view().surface().widgets) {
    if (!widget.visible.empty()) widgets[widget.name] = css_rect(widget.visible);
    labels[widget.name] = widget.value.empty() ? widget.label : widget.value;
  }
  state["widgets"] = std::move(widgets);
  state["labels"] = std::move(labels);
  state["tooltip"] = host->view().surface().tooltip;
  return reply(dumped(state));
}

// Given the start of a file or a paste. Only a backup may be longer than a paste's limit.
STEPBACK_EXPORT int app_longest_wanted(const char* start, int size) {
  return looks_like_backup({start, static_cast<std::size_t>(size)}) ? longest_backup
                                                                    : longest_paste;
}

// The text for the editor, as JSON.
STEPBACK_EXPORT const char* app_code() {
  return reply(dumped(std::string(typed_text().value_or(TypedText{}).text)));
}

// The edits of one burst are one step of Undo.
STEPBACK_EXPORT void app_edit(int verb, int generation, int burst, const char* text, int size) {
  // The pointer's presses are numbered from the other end.
  host->app().send({static_cast<Verb>(verb), generation, 0, std::string(text, size),
                    ~static_cast<std::uint32_t>(burst)});
}

// The brief one is quick to make, and changes whenever the whole one does.
STEPBACK_EXPORT const char* app_address(bool brief) {
  return reply(brief ? host->app().link().brief() : host->app().address());
}

STEPBACK_EXPORT const char* app_visit() { return reply(host->app().keeper().visit()); }

STEPBACK_EXPORT void app_point(page::PointerKind kind, float x, float y, bool touch, float amount,
                               double time) {
  host->view().point({kind, {x, y}, touch, amount, time});
}

STEPBACK_EXPORT bool app_takes(page::Motion motion, float x, float y, float down) {
  return host->view().takes(motion, {x, y}, down);
}

STEPBACK_EXPORT bool app_hurry() { return host->hurry(); }

// Starts painting the animation's next frame, if that is ready.
STEPBACK_EXPORT bool app_paint_still() { return paint_still(); }

// That frame, or null if the animation has ended meanwhile.
STEPBACK_EXPORT const char* app_still() { return reply(read_still()); }

// For shell/gif/worker.js, which starts a module of its own for each animation.
STEPBACK_EXPORT const char* gif_reduce(const char* rgba, int size, int width) {
  static press::FrameReducer reducer;
  static press::ReducedFrame frame;
  frame = reducer.reduce(
      {reinterpret_cast<const std::uint8_t*>(rgba), static_cast<std::size_t>(size)}, width);
  return reply(dumped(page::Reduced{place_of(frame.palette), place_of(frame.indices),
                                    press::ReducedFrame::unchanged}));
}

STEPBACK_EXPORT const char* app_printout() {
  const OutOfTime patience = after(std::chrono::milliseconds(500));
  const auto [svg, sentence, link, remark] =
      printout_of(host->app(), host->app().figure_to_print(patience));
  return reply(dumped(page::Printout{svg, sentence, link, remark}));
}

// These three are app/share/remote.hpp. The first is null once the page around may have no say.
STEPBACK_EXPORT const char* app_remote_report() {
  const App& app = host->app();
  return reply(dumped(app.keeper().always_embedded() ? remote::report(app) : Json()));
}

STEPBACK_EXPORT const char* app_remote_open(const char* link, int size) {
  return reply(remote::open(host->app(), {link, static_cast<std::size_t>(size)}));
}

STEPBACK_EXPORT bool app_remote_make(page::Move move, double step) {
  return remote::make(host->app(), move, step);
}

// `way` is +1 or -1 for a key that steps, and 0 for Escape.
STEPBACK_EXPORT bool app_uses_key(int way, bool is_arrow) {
  const ui::Context& ui = host->view().surface();
  // No sheet or control takes a clicker's PageUp and PageDown.
  if ((way == 0 || is_arrow) && (!ui.sheet.empty() || !ui.focus.empty())) return true;
  return way != 0 && ui.sheet.empty() && remote::uses_step_key(host->app(), way > 0, is_arrow);
}

STEPBACK_EXPORT void app_rebuild_renderer() { host->rebuild_renderer(); }

// `bytes` need not be UTF-8: a dropped file comes as it is.
STEPBACK_EXPORT void app_send(page::Input what, const char* bytes, int size) {
  using enum page::Input;
  static std::string last_name;
  static std::string bundle;
  std::string text(bytes, size);
  switch (what) {
    case open: send(Verb::open_link, std::move(text)); break;
    case arrive: send(Verb::arrive, std::move(text)); break;
    case save: host->app().send({Verb::save}); break;
    case stored_elsewhere: host->app().send(text_command(Verb::stored_elsewhere, text)); break;
    case storage_failed: send(Verb::storage_failed, std::move(text)); break;
    case paste: send(Verb::paste, std::move(text)); break;
    case file_name: last_name = std::move(text); break;
    case file: add_to_bundle(bundle, {last_name, text}); break;
    case open_files: send(Verb::paste_files, std::exchange(bundle, {})); break;
    case answer: send(Verb::answer, std::move(text)); break;
    case cancel: send(Verb::cancel_question, std::move(text)); break;
    case complain: send(Verb::complain, std::move(text)); break;
    case tell: host->app().send({Verb::tell, 0, 0, std::move(text)}); break;
    case animation_ended: end_animation(std::move(text)); break;
    case key: host->view().press(std::move(text)); break;
    case focus: host->view().set_focus(std::move(text)); break;
    case activate: host->view().activate(std::move(text)); break;
    case code_news: host->app().send({Verb::code_news, 0, 0, std::move(text)}); break;
    case python_loading:
      host->app().send({Verb::python_loading, 0, parse_number(text).value_or(0)});
      break;
    case sharing_loaded:
    case sharing_failed:
      host->app().send({Verb::sharing_loaded, what == sharing_loaded ? 1 : 0});
      break;
    case python_failed: send(Verb::python_failed, std::move(text)); break;
  }
}

// Returns the orders for the workers.
STEPBACK_EXPORT const char* app_pump() {
  host->app().pump([] { return true; });
  return reply(dumped(WebRunner::take_orders()));
}

STEPBACK_EXPORT void app_reply(int runner, int worker, double ticket, page::ReplyKind kind,
                               const char* text, double seconds, double age) {
  WebRunner::deliver(runner, {kind, worker, static_cast<std::uint64_t>(ticket), text, seconds},
                     age);
}

STEPBACK_EXPORT void app_do_without_workers() { WebRunner::do_without_workers(); }

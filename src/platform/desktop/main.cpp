// The native window's event loop.
#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <cstdio>
#include <future>
#include <random>
#include <utility>

#include "counting/usable_kernels.hpp"
#include "jobs/thread_runner.hpp"
#include "messages/file_bundle.hpp"
#include "platform/desktop/code_runner.hpp"
#include "platform/desktop/courier.hpp"
#include "platform/desktop/file_store.hpp"
#include "platform/desktop/system.hpp"
#include "platform/desktop/system_fonts.hpp"
#include "platform/host.hpp"
#include "study/jobs.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/chrome/native_field.hpp"

namespace stepback::desktop {
namespace {

using Clock = std::chrono::steady_clock;

// The browser's name for a key that types no text; empty for any other.
std::string name_of(const SDL_Keysym& key) {
  static const std::map<SDL_Keycode, std::string> names{
      {SDLK_LEFT, "ArrowLeft"}, {SDLK_RIGHT, "ArrowRight"},
      {SDLK_UP, "ArrowUp"},     {SDLK_DOWN, "ArrowDown"},
      {SDLK_PAGEUP, "PageUp"},  {SDLK_PAGEDOWN, "PageDown"},
      {SDLK_HOME, "Home"},      {SDLK_END, "End"},
      {SDLK_RETURN, "Enter"},   {SDLK_KP_ENTER, "Enter"},
      {SDLK_ESCAPE, "Escape"},  {SDLK_TAB, "Tab"},
      {SDLK_DELETE, "Delete"},  {SDLK_BACKSPACE, "Backspace"}};
  const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  const bool shift = (key.mod & KMOD_SHIFT) != 0;
  if (const auto found = names.find(key.sym); found != names.end()) {
    if ((key.mod & KMOD_ALT) != 0) return "Alt+" + found->second;
    return concat(control ? "Ctrl+" : shift ? "Shift+" : "", found->second);
  }
  if (!control || key.sym < 'a' || key.sym > 'z') return "";
  return concat("Ctrl+", shift ? upper(static_cast<char>(key.sym)) : static_cast<char>(key.sym));
}

std::string taken(char* from_sdl) {
  std::string text = from_sdl != nullptr ? from_sdl : "";
  SDL_free(from_sdl);
  return text;
}

Services desktop_services() {
  return {[] { return std::make_unique<ThreadRunner>(job_factory(counting::best_kernel())); },
          ThreadRunner::processors(),
          std::random_device()(),
          std::make_shared<FileStore>(settings_folder()),
          PythonHome::this_machine,
          "",
          false};
}

ImDrawData* end_frame() {
  ImGui::Render();
  return ImGui::GetDrawData();
}

class Desktop {
 public:
  explicit Desktop(const char* link)
      : host_(desktop_services(), {ImGui::NewFrame, end_frame}, 1366, 820),
        environment_(read_environment()) {
    ImGui_ImplSDL2_InitForSDLRenderer(host_.window(), host_.renderer());
    SDL_SetWindowMinimumSize(host_.window(), 320, 320);
    SDL_StartTextInput();
    host_.view().draw_prompt = [&](ui::Context& ui) {
      ui::typed_text_field(ui, host_.canvas());
      ui::prompt_sheet(ui, host_.canvas());
    };
    borrow_system_fonts(host_.canvas());
    fit_to_display();
    host_.app().send(text_command(Verb::arrive, concat(' ', link != nullptr ? link : "")));
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop() { ImGui_ImplSDL2_Shutdown(); }

  void run() {
    for (auto last = Clock::now(); !quit_;) {
      const auto start = Clock::now();
      environment_.pixel_ratio = pixels_a_point() * content_scale_;
      for (std::string& news : code_.take_news())
        host_.app().send({Verb::code_news, 0, 0, std::move(news)});
      host_.frame(std::chrono::duration<double>(start - last).count(), environment_);
      last = start;
      for (Errand& errand : host_.take_errands()) guarded([&] { carry_out(std::move(errand)); });
      if (courier_.work()) changed_ = true;
      if (picked_.valid() &&
          picked_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        guarded([&] { open_files(picked_.get()); });
      }
      wait_for_input(start);
    }
    host_.app().send({Verb::save});
  }

 private:
  // Above 1 where the window system scales for us, as Wayland and macOS do.
  float pixels_a_point() const {
    int pixels = 0;
    int points = 0;
    SDL_GetRendererOutputSize(host_.renderer(), &pixels, nullptr);
    SDL_GetWindowSize(host_.window(), &points, nullptr);
    return static_cast<float>(pixels) / static_cast<float>(std::max(points, 1));
  }

  // X11 leaves scaling to the program.
  void fit_to_display() {
    const char* chosen = std::getenv("GDK_SCALE");
    const double reported =
        pixels_a_point() > 1
            ? 1
            : std::round(4 * ImGui_ImplSDL2_GetContentScaleForWindow(host_.window())) / 4;
    content_scale_ = static_cast<float>(
        std::clamp(parse_number(chosen != nullptr ? chosen : "").value_or(reported), 1.0, 4.0));
    SDL_Rect room{0, 0, 1366, 820};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(host_.window()), &room);
    SDL_SetWindowSize(host_.window(), std::min(room.w, static_cast<int>(1366 * content_scale_)),
                      std::min(room.h, static_cast<int>(820 * content_scale_)));
    SDL_SetWindowPosition(host_.window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
  }

  void wait_for_input(Clock::time_point frame_start) {
    // Not every renderer waits for the display, so the pace is kept here too.
    const double spent = std::chrono::duration<double>(Clock::now() - frame_start).count();
    double rest = std::max(host_.rest().value_or(3600), 1.0 / 62 - spent);
    if (picked_.valid() || courier_.busy()) rest = std::min(rest, 0.1);
    if (std::exchange(changed_, false)) rest = 0;
    SDL_Event event;
    if (SDL_WaitEventTimeout(&event, static_cast<int>(1000 * rest)) == 0) return;
    do {
      guarded([&] { handle(event); });
    } while (SDL_PollEvent(&event) != 0);
  }

  void follow_pointer(const SDL_Event& event) {
    const auto report = [&](ui::PointerKind kind, int x, int y, Uint32 device, float amount) {
      const ui::Point points{static_cast<float>(x), static_cast<float>(y)};
      host_.view().point({kind, points * (1 / content_scale_), device == SDL_TOUCH_MOUSEID, amount,
                          event.common.timestamp / 1000.0});
    };
    using enum ui::PointerKind;
    const SDL_MouseButtonEvent& button = event.button;
    if (event.type == SDL_MOUSEMOTION) {
      report(move, event.motion.x, event.motion.y, event.motion.which, 0);
    } else if (event.type == SDL_MOUSEWHEEL) {
      report(wheel, event.wheel.mouseX, event.wheel.mouseY, event.wheel.which,
             event.wheel.preciseY);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
      if (SDL_GetMouseState(nullptr, nullptr) == 0) report(cancel, 0, 0, 0, 0);
    } else if ((event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) &&
               button.button == SDL_BUTTON_LEFT) {
      report(button.state == SDL_PRESSED ? press : release, button.x, button.y, button.which,
             button.clicks);
    }
  }

  void handle(SDL_Event& event) {
    follow_pointer(event);
    if (event.type == SDL_MOUSEMOTION) {
      event.motion.x = static_cast<int>(static_cast<float>(event.motion.x) * pixels_a_point());
      event.motion.y = static_cast<int>(static_cast<float>(event.motion.y) * pixels_a_point());
    }
    const std::string key = event.type == SDL_KEYDOWN ? name_of(event.key.keysym) : "";
    const bool in_field = ui::typed_text_has_focus(host_.view().surface());
    const bool passes_field = in_field && ui::passes_typed_text(key);
    if (!passes_field) ImGui_ImplSDL2_ProcessEvent(&event);
    const bool typing = in_field || host_.app().prompt().has_value();
    if (event.type == SDL_QUIT) quit_ = true;
    // Another window may have saved something.
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
      host_.app().send({Verb::stored_elsewhere});
    if (event.type == SDL_DROPFILE) dropped_.push_back(taken(event.drop.file));
    if (event.type == SDL_DROPCOMPLETE) open_files(std::exchange(dropped_, {}));
    if (event.type == SDL_DROPTEXT)
      host_.app().send(text_command(Verb::paste, taken(event.drop.file)));
    if (event.type == SDL_TEXTINPUT && !typing) host_.view().press(event.text.text);
    if (key == "Ctrl+q") quit_ = true;
    if (key == "Ctrl+v" && !typing)
      host_.app().send(text_command(Verb::paste, taken(SDL_GetClipboardText())));
    if (key == "Ctrl+c" && !typing) host_.app().send({Verb::copy_link});
    if (!key.empty() && in_field == passes_field) host_.view().press(key);
  }

  void open_files(const std::vector<std::string>& paths) {
    std::string bundle;
    for (const std::string& path : paths) {
      // Once they are over the limit together, only their number matters.
      const std::string bytes = bundle.size() > longest_paste ? "" : read_file(path);
      add_to_bundle(bundle, {path.substr(path.rfind('/') + 1), bytes});
    }
    code_.note_opened(paths);
    host_.app().send(text_command(Verb::paste_files, bundle));
    changed_ = true;
  }

  void carry_out(Errand errand) {
    auto& [effect, picture] = errand;
    switch (effect.kind) {
      case Effect::Kind::copy_link:
      case Effect::Kind::copy_text: SDL_SetClipboardText(effect.text.c_str()); break;
      case Effect::Kind::copy_picture: courier_.copy_picture(std::move(picture)); break;
      case Effect::Kind::load_sharing:
      case Effect::Kind::print:
      case Effect::Kind::end_visit: break;
      case Effect::Kind::run_code: code_.start(effect.text); break;
      case Effect::Kind::stop_code: code_.stop(); break;
      case Effect::Kind::download:
        courier_.save_file(effect.file_name, std::move(effect.text));
        break;
      case Effect::Kind::save_picture:
        courier_.save_picture(effect.file_name, std::move(picture));
        break;
      case Effect::Kind::pick_file:
        if (!picked_.valid()) picked_ = std::async(std::launch::async, pick_files);
        break;
    }
  }

  template <class Action>
  void guarded(Action action) {
    try {
      action();
    } catch (const std::runtime_error& error) {
      host_.app().send(text_command(Verb::complain, error.what()));
      changed_ = true;
    }
  }

  Host host_;
  ui::Environment environment_;
  CodeRunner code_;
  Courier courier_{host_};
  float content_scale_ = 1;
  std::future<std::vector<std::string>> picked_;
  std::vector<std::string> dropped_;
  bool changed_ = false;
  bool quit_ = false;
};

}  // namespace
}  // namespace stepback::desktop

int main(int count, char** words) {
  if (count > 2 || (count == 2 && words[1][0] == '-')) {
    std::puts("Usage: stepback-gui [LINK]");
    return std::string_view(words[1]) == "--help" ? 0 : 2;
  }
  try {
    stepback::desktop::Desktop(count == 2 ? words[1] : nullptr).run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "stepback-gui: %s\n", error.what());
    return 3;
  }
}

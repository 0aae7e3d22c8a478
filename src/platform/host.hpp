// The window, the renderer and one frame of the app: all that the desktop and the page share.
#pragma once

#include <memory>

#include "core/on_demand.hpp"
#include "ui/imgui_canvas.hpp"
#include "ui/view.hpp"

struct ImDrawData;
struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace stepback {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

// An effect, with the picture that it saves or copies, if it does.
struct Errand {
  Effect effect;
  Picture picture;
};

// How a platform starts a frame of ImGui, and gets what was drawn in it.
struct Framing {
  void (*begin)();
  ImDrawData* (*end)();
};

class Host {
 public:
  // Throws std::runtime_error if there can be no window.
  Host(const Services& services, Framing framing, int width, int height);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  // Advances the app, draws it, and applies the commands that the input gave.
  void frame(double seconds, const ui::Environment& environment);
  // Between frames, does a slice more of a seek. True while there is more.
  bool hurry();

  // Seconds until a frame is needed with no further input: 0 for at once, and none for never.
  // `for_background` is the answer while the work goes on between frames: by workers, or hurry().
  std::optional<double> rest(double for_background = 0) const;
  std::vector<Errand> take_errands();
  // The second waits until the first has been carried out, so time is best left between them. Both
  // throw std::runtime_error.
  STEPBACK_ON_DEMAND void paint_frame(const AnimationFrame& frame);
  Picture read_frame();

  // After the graphics context was lost.
  void rebuild_renderer();

  App& app() { return app_; }
  ui::ImGuiCanvas& canvas() { return *canvas_; }
  ui::View& view() { return *view_; }
  SDL_Window* window() const { return window_; }
  SDL_Renderer* renderer() const { return renderer_; }

 private:
  struct Painting {
    std::shared_ptr<SDL_Texture> texture;
    press::PixelSize size;
  };

  void create_renderer();
  bool is_worth_showing(std::pair<int, int> size);
  void gather_errands();
  Picture draw_shared_figure();
  Painting paint_off_screen(press::PixelSize size, const std::function<void()>& draw);
  Picture read(const Painting& painting);

  App app_;
  Framing framing_;
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  std::unique_ptr<ui::ImGuiCanvas> canvas_;
  std::unique_ptr<ui::View> view_;
  std::vector<Errand> errands_;
  Painting gif_frame_{};
  double time_ = 0;
  std::optional<double> seek_began_;
  std::pair<int, int> shown_size_;
  bool was_busy_ = false;
};

}  // namespace stepback

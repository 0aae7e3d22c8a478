#include "platform/host.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdlrenderer2.h>
#include <imgui_internal.h>

#include <climits>
#include <stdexcept>
#include <utility>

namespace stepback {
namespace {

// Of a frame's 16 ms, this leaves room for drawing, the browser, and a slow moment.
constexpr std::chrono::microseconds solving_time{6000};

// A seek that ends sooner is never shown half done: that would only flicker, and with no graphics
// card the picture takes as long as the seek.
constexpr double unseen_seek_seconds = 0.2;

[[noreturn]] void fail(std::string_view what) {
  throw std::runtime_error(concat(what, ": ", SDL_GetError()));
}

}  // namespace

Host::Host(const Services& services, Framing framing, int width, int height)
    : app_(services), framing_(framing) {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("cannot reach a display");
  window_ = SDL_CreateWindow("Stepback", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                             height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ == nullptr) fail("cannot open a window");
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // a blink would need frames while idle
  create_renderer();
  canvas_ = std::make_unique<ui::ImGuiCanvas>();
  view_ = std::make_unique<ui::View>(*canvas_, app_);
}

Host::~Host() {
  gif_frame_ = {};
  ImGui_ImplSDLRenderer2_Shutdown();
  ImGui::DestroyContext();
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

void Host::create_renderer() {
  shown_size_ = {};
  renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
  if (renderer_ == nullptr) fail("cannot draw in the window");
  ImGui_ImplSDLRenderer2_Init(renderer_);
}

void Host::rebuild_renderer() {
  gif_frame_ = {};
  ImGui_ImplSDLRenderer2_Shutdown();
  SDL_DestroyRenderer(renderer_);
  create_renderer();
}

void Host::frame(double seconds, const ui::Environment& environment) {
  // Time spent idle before Play was pressed is not playing time.
  const bool starts = app_.busy() && !was_busy_;
  app_.tick(starts ? 0 : seconds, after(solving_time));
  was_busy_ = app_.busy();
  time_ += seconds;
  if (!app_.animator().running()) gif_frame_ = {};

  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_, &width, &height);
  ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  ImGui::GetIO().DisplaySize = {static_cast<float>(std::max(width, 1)),
                                static_cast<float>(std::max(height, 1))};
  ImGui_ImplSDLRenderer2_NewFrame();
  framing_.begin();
  const ui::Point window = ui::Point{ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y} *
                           (1 / environment.pixel_ratio);
  canvas_->begin(view_->fit_to(window, environment) * environment.pixel_ratio);
  const std::vector<Command> commands = view_->draw(time_);
  ImDrawData* const drawn = framing_.end();
  if (is_worth_showing({width, height})) {
    SDL_RenderClear(renderer_);
    ImGui_ImplSDLRenderer2_RenderDrawData(drawn, renderer_);
    SDL_RenderPresent(renderer_);
  }
  for (const Command& command : commands) {
    app_.send(command);
    // A picture is of the moment that it was asked for, whatever the next command does.
    gather_errands();
  }
}

bool Host::is_worth_showing(std::pair<int, int> size) {
  seek_began_ = app_.seeking() ? std::optional(seek_began_.value_or(time_)) : std::nullopt;
  const bool has_picture = std::exchange(shown_size_, size) == size;
  return !has_picture || !seek_began_ || time_ - *seek_began_ >= unseen_seek_seconds;
}

void Host::gather_errands() {
  for (Effect& effect : app_.take_effects()) {
    const bool pictured =
        effect.kind == Effect::Kind::save_picture || effect.kind == Effect::Kind::copy_picture;
    try {
      errands_.push_back({std::move(effect), pictured ? draw_shared_figure() : Picture()});
    } catch (const std::runtime_error& error) {
      app_.send(text_command(Verb::complain, error.what()));
    }
  }
}

std::vector<Errand> Host::take_errands() {
  gather_errands();
  return std::exchange(errands_, {});
}

Picture Host::draw_shared_figure() {
  const press::Figure figure = app_.sharing().figure(app_.shown());
  const press::Look look = app_.sharing().look();
  SDL_RendererInfo limits{};
  SDL_GetRendererInfo(renderer_, &limits);
  // A renderer with no limit gives 0.
  const int limit = std::min(limits.max_texture_width, limits.max_texture_height);
  const press::PixelSize size =
      press::slide_size(press::extent_of(figure, look), limit > 0 ? limit : INT_MAX);
  return read(paint_off_screen(size, [&] {
    const ui::Rect room{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    press::draw_fitted(*canvas_, room, figure, look);
  }));
}

void Host::paint_frame(const AnimationFrame& frame) {
  gif_frame_ = paint_off_screen(frame.size, [&] {
    press::draw_frame(*canvas_, frame.size, frame.sheet, frame.figure, frame.look);
  });
}

Picture Host::read_frame() { return read(std::exchange(gif_frame_, {})); }

// It starts no frame of ImGui's, which would take the keys from a text field that is in use.
Host::Painting Host::paint_off_screen(press::PixelSize size, const std::function<void()>& draw) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImDrawData drawn;
  drawn.Valid = true;
  drawn.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
  drawn.FramebufferScale = {1, 1};
  drawn.Textures = &atlas.TexList;
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list.PushTexture(atlas.TexRef);
  list.PushClipRect({0, 0}, drawn.DisplaySize);
  canvas_->begin_picture(list);
  draw();
  drawn.AddDrawList(&list);

  SDL_Texture* const target = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                                SDL_TEXTUREACCESS_TARGET, size.width, size.height);
  if (target == nullptr) fail("Cannot draw the picture");
  Painting painting{{target, SDL_DestroyTexture}, size};
  if (SDL_SetRenderTarget(renderer_, target) != 0) fail("Cannot draw the picture");
  SDL_RenderClear(renderer_);
  ImGui_ImplSDLRenderer2_RenderDrawData(&drawn, renderer_);
  SDL_SetRenderTarget(renderer_, nullptr);
  return painting;
}

Picture Host::read(const Painting& painting) {
  constexpr const char* lost =
      "The graphics were taken away while the picture was drawn. Try again.";
  if (!painting.texture) throw std::runtime_error(lost);
  const auto [width, height] = painting.size;
  Picture picture{width, height,
                  std::vector<std::uint8_t>(4 * static_cast<std::size_t>(width) * height)};
  const bool failed = SDL_SetRenderTarget(renderer_, painting.texture.get()) != 0 ||
                      SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGBA32,
                                           picture.rgba.data(), 4 * width) != 0;
  SDL_SetRenderTarget(renderer_, nullptr);
  if (failed) fail("Cannot read the picture");
  // A context that has just been lost reports nothing, and gives no pixels.
  if (picture.rgba[3] != 255) throw std::runtime_error(lost);
  return picture;
}

bool Host::hurry() {
  if (!app_.seeking()) return false;
  app_.tick(0, after(solving_time / 2));
  return app_.seeking();
}

std::optional<double> Host::rest(double for_background) const {
  // ImGui hands out quick typing over several frames.
  const bool input_waits = !ImGui::GetCurrentContext()->InputEventsQueue.empty();
  if ((app_.busy_itself() && !app_.seeking()) || view_->wants_frame() || input_waits) return 0;
  if (app_.busy()) return for_background;
  if (app_.notice() && !app_.notice()->is_error) return std::max(app_.notice()->seconds_left, 0.01);
  return {};
}

}  // namespace stepback

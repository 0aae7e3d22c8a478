#include "platform/desktop/pango_typesetter.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace stepback::desktop {
namespace {

constexpr double pango_units = 1024;  // to a pixel
constexpr int cairo_argb32 = 0;
// A Mac may write Hangul as jamo, and many fonts have only the whole syllables.
constexpr int glib_nfc = 1;

// Every object of Pango and Cairo is opaque, and their interfaces have long been fixed.
class PangoTypesetter final : public ui::Typesetter {
 public:
  explicit PangoTypesetter(void* library) : library_(library) {
    void* fonts = call<void*>("pango_cairo_font_map_get_default");
    layout_ = call<void*>("pango_layout_new", call<void*>("pango_font_map_create_context", fonts));
    call("pango_layout_set_single_paragraph_mode", layout_, 1);
  }

  float width_of(const std::string& line, draw::TextStyle style) override {
    lay_out(line, style);
    int width = 0;
    int height = 0;
    call("pango_layout_get_size", layout_, &width, &height);
    return static_cast<float>(width / pango_units);
  }

  void print(const std::string& line, draw::TextStyle style, ui::Imprint& onto) override {
    lay_out(line, style);
    std::vector<std::uint32_t> pixels(onto.rgba.size() / 4);
    void* surface = call<void*>("cairo_image_surface_create_for_data", pixels.data(), cairo_argb32,
                                onto.width, onto.height, 4 * onto.width);
    void* pen = call<void*>("cairo_create", surface);
    const auto part = [&](int index) { return style.colour.channel(index) / 255.0; };
    call("cairo_set_source_rgb", pen, part(0), part(1), part(2));
    call("cairo_move_to", pen, static_cast<double>(onto.left), static_cast<double>(onto.baseline));
    call("pango_cairo_show_layout_line", pen,
         call<void*>("pango_layout_get_line_readonly", layout_, 0));
    call("cairo_destroy", pen);
    call("cairo_surface_destroy", surface);

    // Cairo's colours are multiplied by their alpha.
    auto byte = onto.rgba.begin();
    for (const std::uint32_t pixel : pixels) {
      const std::uint32_t alpha = pixel >> 24U;
      for (int index = 0; index < 3; ++index)
        *byte++ = std::min(255U, 255 * draw::Colour{pixel}.channel(index) / std::max(alpha, 1U));
      *byte++ = alpha;
    }
  }

 private:
  // The arguments must have exactly the types of the C function's parameters.
  template <class Result = void, class... Arguments>
  Result call(const char* name, Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(SDL_LoadFunction(library_, name))(
        arguments...);
  }

  void lay_out(const std::string& line, draw::TextStyle style) {
    constexpr std::array faces{"Sans", "Sans Bold", "Monospace"};
    void* font =
        call<void*>("pango_font_description_from_string", faces[static_cast<int>(style.face)]);
    call("pango_font_description_set_absolute_size", font, style.size * pango_units);
    call("pango_layout_set_font_description", layout_, font);
    call("pango_font_description_free", font);
    char* composed = call<char*>("g_utf8_normalize", line.c_str(), std::ssize(line), glib_nfc);
    call("pango_layout_set_text", layout_, composed, -1);
    call("g_free", static_cast<void*>(composed));
  }

  void* library_;
  void* layout_ = nullptr;
};

}  // namespace

ui::Typesetter* find_pango() {
  static void* const library = SDL_LoadObject("libpangocairo-1.0.so.0");
  if (library == nullptr) return nullptr;
  static PangoTypesetter pango(library);
  return &pango;
}

}  // namespace stepback::desktop

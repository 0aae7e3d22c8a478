// Looks a screen over as a finger scrolls through it, and lists what is wrong with its layout.
#pragma once

#include <set>

#include "ui/stage.hpp"

namespace stepback::ui {

class Inspection {
 public:
  std::set<std::string> faults;

  explicit Inspection(Stage& stage) : stage_(stage), ui_(stage.ui) {
    look();
    const std::vector<Zone> zones = ui_.zones;
    for (const Zone& zone : zones) {
      if (zone.scrolls_up || zone.scrolls_down) scroll_through(zone.rect);
    }
    for (const auto& [name, seen] : seen_) {
      if (!seen.top || !seen.bottom) faults.insert(name + " is out of reach");
    }
  }

 private:
  using Stroke = RecordingCanvas::Stroke;

  struct Seen {
    bool top = false;
    bool bottom = false;
  };

  static bool overlap(Rect a, Rect b, float by) {
    const Rect both = a.clipped_to(b);
    return both.w > by && both.h > by;
  }

  static bool is_board(const Widget& widget) {
    return widget.role == Role::picture &&
           (widget.name.starts_with("board") || widget.name.starts_with("solution:"));
  }

  // The zones come and go with what they hold, so the area is known by its place.
  Zone area_at(Rect rect) const {
    const auto same = [&](const Zone& zone) {
      return zone.rect.x == rect.x && zone.rect.y == rect.y && zone.rect.w == rect.w;
    };
    const auto found = std::ranges::find_if(ui_.zones, same);
    return found == ui_.zones.end() ? Zone{} : *found;
  }

  void scroll_through(Rect area) {
    const Point start{area.x + 0.5F, area.bottom() - 1};
    stage_.drag(start, {0, 1e5});
    look();
    // No less than this is left under a pinned board.
    const Widget* board = stage_.find("board");
    const bool pins = board != nullptr && board->rect.x > area.x;
    const float stride = std::min(area.h - 4, pins ? 2.4F * ui_.control_height : area.h);
    Point at = start;
    stage_.touch(PointerKind::press, at);
    for (int strides = 0; area_at(area).scrolls_down; ++strides) {
      if (strides == 500) {
        faults.insert("scrolling does not reach the end");
        break;
      }
      at.y -= stride;
      stage_.touch(PointerKind::move, at);
      stage_.show();
      look();
    }
    stage_.touch(PointerKind::cancel, at);
  }

  void look() {
    std::vector<const Widget*> controls;
    // A notice lies over the screen until it is dismissed, so only it is judged.
    const Widget* notice = stage_.find("notice");
    for (const Widget& widget : ui_.widgets) {
      if (notice != nullptr && &widget < notice) continue;
      look_at(widget);
      if (widget.role != Role::text && !widget.visible.empty()) controls.push_back(&widget);
    }
    for (std::size_t i = 0; i < controls.size(); ++i) {
      for (const Widget* other : std::span(controls).first(i)) {
        const bool marks = controls[i]->in_picture && other->in_picture;
        if (!marks && overlap(controls[i]->visible, other->visible, 0.6F))
          faults.insert(concat(controls[i]->name, " overlaps ", other->name));
      }
    }
    if (notice == nullptr) read(controls);
  }

  void look_at(const Widget& widget) {
    const Rect rect = widget.rect;
    if (widget.role == Role::text && rect.empty()) return;
    Seen& seen = seen_[widget.name];
    if (rect.empty()) faults.insert(widget.name + " has no room");
    if (widget.visible.empty()) return;
    seen.top = seen.top || widget.visible.y < rect.y + 0.6F;
    seen.bottom = seen.bottom || widget.visible.bottom() > rect.bottom() - 0.6F;
    if (widget.visible.w < rect.w - 0.6F) faults.insert(widget.name + " is clipped at the side");
    if (is_board(widget) && rect.w * ui_.zoom < 100) faults.insert(widget.name + " is tiny");
    const bool pressed = widget.role != Role::text && widget.role != Role::picture;
    const float least = ui_.for_fingers ? 43.5F : 23.5F;
    if (pressed && !widget.in_picture && std::min(rect.w, rect.h) * ui_.zoom < least)
      faults.insert(widget.name + " is too small to hit");
  }

  // The words of the top layer, less those on a board, whose squares decide their size, and those
  // in a figure's preview, which is scaled as a whole.
  std::vector<Stroke> words_in_view(const std::vector<const Widget*>& controls) const {
    std::vector<Stroke> words;
    const Widget* preview = stage_.find("share:preview");
    for (const Stroke& stroke : stage_.canvas.strokes) {
      const Rect bounds = stroke.bounds;
      if (bounds.w == ui_.screen.w && bounds.h == ui_.screen.h) words.clear();
      const auto holds_it = [&](const Widget* widget) {
        return is_board(*widget) && widget->rect.contains(bounds.centre());
      };
      if (preview != nullptr && preview->rect.contains(stroke.clip.centre()) &&
          stroke.clip.w < preview->rect.w)
        continue;
      const bool in_a_strip = stroke.clip.h < 24 || stroke.clip.w < 40;
      if (stroke.kind == RecordingCanvas::Kind::text && overlap(bounds, stroke.clip, 1) &&
          !in_a_strip && std::ranges::none_of(controls, holds_it))
        words.push_back(stroke);
    }
    return words;
  }

  void read(const std::vector<const Widget*>& controls) {
    const std::vector<Stroke> words = words_in_view(controls);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const Stroke& word = words[i];
      const Rect shown = word.bounds.clipped_to(word.clip).clipped_to(ui_.screen);
      const auto fault = [&](std::string_view what) {
        faults.insert(concat('"', word.text, "\" ", what));
      };
      if (word.squeezed) fault("is shrunk or cut");
      if (shown.w < word.bounds.w - 1) fault("is clipped at the side");
      for (const Stroke& other : std::span(words).first(i)) {
        if (overlap(shown, other.bounds.clipped_to(other.clip), 2))
          fault("runs into " + other.text);
      }
      for (const Widget* control : controls) {
        const Rect within = shown.clipped_to(control->visible.inset(-1.5F));
        const bool spills = within.w < shown.w - 0.1F || within.h < shown.h - 0.1F;
        if (control->role != Role::picture && !control->in_picture && spills &&
            overlap(shown, control->visible, 1.5F))
          fault("crosses the edge of " + control->name);
      }
    }
  }

  Stage& stage_;
  const Context& ui_;
  std::map<std::string, Seen> seen_;
};

}  // namespace stepback::ui

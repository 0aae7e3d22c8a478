// The open card of a lesson, or the way into one.

#include <algorithm>

#include "ui/chrome/chrome.hpp"

namespace stepback::ui {
namespace {

// The title, with buttons of this width at its right or under it. Returns the buttons' room.
Rect beside_title(Context& ui, Rect& flow, const std::string& title, float width, float height) {
  const TextStyle style{small_size, ui.theme.accent, Face::bold};
  const float room = flow.w - width - 6;
  const bool beside = room > 80 && words_height(ui.paint, title, style, room) <= height;
  const Rect place = beside ? Rect{flow.x, flow.y, room, height}
                            : flow.cut_top(words_height(ui.paint, title, style, flow.w), 4);
  draw_words(ui.paint, place, title, style);
  expose(ui, place, "lesson:title", title);
  return flow.cut_top(height, 4).cut_right(width);
}

void reset_button(Context& ui, Rect rect) {
  button(ui, rect, {"lesson:reset", "Reset", {}, {}, true, "Set this card up again"},
         {Verb::turn_card, 0});
}

void card_buttons(Context& ui, Rect& flow, bool with_reset) {
  const Course& course = ui.app.course();
  const bool last = course.card_index() + 1 == std::ssize(course.lesson()->cards);
  const std::string title = concat(course.card_index() + 1, '/', course.lesson()->cards.size(),
                                   "  ", course.lesson()->title);
  const float side = std::max(ui.row_height, 32.0F);
  Rect row = beside_title(ui, flow, title, 2 * side + 72 + (with_reset ? 64.0F : 0), side);
  if (with_reset) reset_button(ui, row.cut_left(58, 6));
  button(ui, row.cut_left(side, 6),
         {"lesson:back", "←", {}, {}, course.card_index() > 0, "Previous card"},
         {Verb::turn_card, -1});
  button(ui, row.cut_left(64, 2),
         {"lesson:next",
          !course.card_passed() ? "Skip"
          : last                ? "Done"
                                : "Next",
          course.card_done() ? Look::primary : Look::outlined},
         {Verb::turn_card, 1});
  button(ui, row, {"lesson:leave", "×", Look::tab, {}, true, "Leave the lesson"},
         {Verb::start_lesson, none});
}

void card_choices(Context& ui, Rect& flow) {
  const Course& course = ui.app.course();
  Rect row;
  for (int i = 0; i < std::ssize(course.card().choices); ++i) {
    const std::string label = course.card().choices[i].text.sentence.text();
    const float width = std::min(flow.w, button_width(ui, label));
    if (width > row.w)
      row = flow.cut_top(std::max(ui.row_height, button_height(ui, label, width)), 6);
    button(ui, row.cut_left(width, 6),
           {concat("choice:", i), label, i == course.choice() ? Look::primary : Look::outlined,
            i == course.choice()},
           {Verb::choose_reply, i});
  }
}

void open_card(Context& ui, Rect& flow) {
  const Course& course = ui.app.course();
  const bool roomy = form_of(ui.screen) == Form::wide;
  const float size = roomy ? 16 : 14;
  const bool responds = !course.response().spans.empty();
  const bool resets_beside = course.strayed() && flow.w >= 330;
  Rect words = flow;
  Rect controls = roomy ? words.cut_right(370, 24) : Rect{};
  if (!roomy) {
    words.y -= ui.margin - 5;
    card_buttons(ui, words, resets_beside);
  }
  // Where room is short, the response takes the place of a task that it ends.
  if (roomy || !responds || course.strayed())
    paragraph(ui, words, "lesson:text", course.card().text.sentence, size);
  const Rect response = words;
  if (responds) paragraph(ui, words, "lesson:response", course.response(), size);
  if (!ui.pointer.down && ui.changed("lesson:response", course.response().text()) && responds)
    ui.reveal({response.x, response.y, response.w, words.y - response.y - 8});
  if (roomy || !course.card_done()) card_choices(ui, words);
  if (course.strayed() && !resets_beside)
    reset_button(ui, words.cut_top(ui.row_height, 6).cut_left(64));
  if (roomy) card_buttons(ui, controls, resets_beside);
  flow.cut_top(std::max(words.y, roomy ? controls.y + 4 : words.y) - flow.y);
}

}  // namespace

bool has_lesson_card(const App& app) {
  return app.welcoming() || app.course().lesson() != nullptr ||
         (app.embedded() && app.course().lesson_left() != nullptr);
}

void lesson_card(Context& ui, Rect& flow) {
  if (ui.app.course().lesson() != nullptr) {
    open_card(ui, flow);
  } else if (ui.app.welcoming()) {
    welcome_strip(ui, flow);
  } else {
    // An embedded app has no list of lessons, and no history to go back through.
    const Rect row = flow.cut_top(ui.row_height, 8);
    button(ui, Rect::around(row.centre(), std::min(row.w, 180.0F), row.h),
           {"lesson:return", "Back to the lesson"}, {Verb::turn_card, 0});
  }
}

}  // namespace stepback::ui

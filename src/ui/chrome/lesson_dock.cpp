// The open card of a lesson.

#include <algorithm>

#include "ui/chrome/chrome.hpp"

namespace stepback::ui {
namespace {

struct DockHeight {
  float wanted = 0;
};

void welcome_strip(Context& ui, Rect& screen) {
  Rect strip = screen.cut_top(42);
  ui.paint.fill(strip, ui.theme.accent_wash);
  strip = Rect::around(strip.centre(), std::min(strip.w - 20, 560.0F), 32);
  button(ui, strip.cut_right(32, 4), {"welcome:dismiss", "×", Look::tab, {}, true, "No lesson now"},
         {Verb::dismiss_welcome});
  button(ui, strip.cut_right(112, 8), {"welcome", "First lesson"}, {Verb::start_lesson, 0});
  ui.paint.text(
      strip,
      strip.w > 300 ? "New here? Learn the queens problem in three minutes." : "New here? Try the",
      {body_size, ui.theme.text}, Align::right);
}

// An embedded app has no list of lessons, and no history to go back through.
void return_strip(Context& ui, Rect& screen) {
  const Rect strip = screen.cut_top(42);
  ui.paint.fill(strip, ui.theme.accent_wash);
  button(ui, Rect::around(strip.centre(), 180, 32), {"lesson:return", "Back to the lesson"},
         {Verb::turn_card, 0});
}

void card_buttons(Context& ui, Rect row) {
  const Course& course = ui.app.course();
  const bool last = course.card_index() + 1 == std::ssize(course.lesson()->cards);
  const Rect leave = row.cut_right(32, 2);
  const Rect next = row.cut_right(70, 6);
  const Rect back = row.cut_right(34, 6);
  const std::string title = concat(course.card_index() + 1, '/', course.lesson()->cards.size(),
                                   "  ", course.lesson()->title);
  ui.paint.text(row, title, {small_size, ui.theme.accent, Face::bold});
  expose(ui, row, "lesson:title", title);
  button(ui, back, {"lesson:back", "←", {}, {}, course.card_index() > 0, "Previous card"},
         {Verb::turn_card, -1});
  button(ui, next,
         {"lesson:next",
          !course.card_passed() ? "Skip"
          : last                ? "Done"
                                : "Next",
          course.card_done() ? Look::primary : Look::outlined},
         {Verb::turn_card, 1});
  button(ui, leave, {"lesson:leave", "×", Look::tab, {}, true, "Leave the lesson"},
         {Verb::start_lesson, none});
}

void card_choices(Context& ui, Rect& flow) {
  const Course& course = ui.app.course();
  Rect row;
  for (int i = 0; i < std::ssize(course.card().choices); ++i) {
    const std::string label = course.card().choices[i].text.sentence.text();
    const float width = std::min(flow.w, button_width(ui, label));
    if (width > row.w) row = flow.cut_top(ui.control_height - 4, 6);
    button(ui, row.cut_left(width, 6),
           {concat("choice:", i), label, i == course.choice() ? Look::primary : Look::outlined,
            i == course.choice()},
           {Verb::choose_reply, i});
  }
}

void card_contents(Context& ui, Rect& flow, bool roomy) {
  const Course& course = ui.app.course();
  const float size = roomy ? 16 : 14;
  const bool responds = !course.response().spans.empty();
  Rect words = flow;
  const Rect controls = roomy ? words.cut_right(370, 24) : words.cut_top(32, 4);
  // Where room is short, the response takes the place of a task that it ends.
  if (roomy || !responds || course.strayed())
    paragraph(ui, words, "lesson:text", course.card().text.sentence, size);
  if (responds) paragraph(ui, words, "lesson:response", course.response(), size);
  if (roomy || !course.card_done()) card_choices(ui, words);
  Rect row{controls.x, controls.y, controls.w, 32};
  if (course.strayed()) {
    const Rect place = row.w < 330 ? words.cut_top(32, 6).cut_left(64) : row.cut_left(58, 8);
    button(ui, place, {"lesson:reset", "Reset", {}, {}, true, "Set this card up again"},
           {Verb::turn_card, 0});
  }
  card_buttons(ui, row);
  flow.cut_top(std::max(words.y - flow.y, 40.0F));
}

}  // namespace

void lesson_dock(Context& ui, Rect& screen) {
  if (ui.app.welcoming()) welcome_strip(ui, screen);
  if (ui.app.embedded() && ui.app.course().lesson_left() != nullptr) return_strip(ui, screen);
  if (ui.app.course().lesson() == nullptr) return;
  const Form form = form_of(ui.screen);
  const bool beside = form == Form::landscape && screen.h < 500;
  float& wanted = ui.memory.of<DockHeight>().wanted;
  const Rect dock =
      beside ? screen.cut_left(230) : screen.cut_top(std::min(wanted, screen.h * 0.4F));
  ui.paint.fill(dock, ui.theme.accent_wash);
  const float height =
      scroll_area(ui, "lesson", dock, form == Form::wide ? 14 : 10,
                  [&](Rect& flow) { card_contents(ui, flow, form == Form::wide); });
  remember_height(ui, wanted, height);
}

}  // namespace stepback::ui

#include "draw/paragraph.hpp"

#include <algorithm>

#include "core/letters.hpp"

namespace stepback::draw {
namespace {

constexpr float line_spacing = 1.4F;
constexpr float label_spacing = 1.25F;

TextStyle styled(const Theme& theme, TextStyle style, Tone tone) {
  const std::array colours{style.colour, theme.text, theme.bad, theme.warn, theme.good};
  style.colour = colours[static_cast<int>(tone)];
  if (tone != Tone::plain) style.face = Face::bold;
  return style;
}

// A word, or the part of one that has one tone.
struct Piece {
  std::string_view text;
  Tone tone;
  float width;
  float x = 0;
  bool after_space = false;
};

using Pieces = std::vector<Piece>;

// Breaks a sentence into lines, which refer to its text.
class Wrapping {
 public:
  Wrapping(const Painter& paint, const Sentence& sentence, float width, TextStyle style)
      : base(style), paint_(paint), width_(width) {
    base.borrowed = paint.borrows(sentence.text(), base.face);
    // A little wide, since each word is moved to a whole pixel.
    space_ = paint.width_of(" ", base) * 1.15F;
    for (const Sentence::Span& span : sentence.spans) take(span);
    end_word();
  }

  TextStyle base;
  std::vector<Pieces> lines = std::vector<Pieces>(1);

 private:
  void take(const Sentence::Span& span) {
    const std::string_view text = span.text;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); at += last_letter_.size()) {
      const bool blank = text[at] == ' ' || text[at] == '\n';
      const std::string_view letter =
          blank ? text.substr(at, 1) : first_letters(text.substr(at), 1);
      if (blank || may_break_between(last_letter_, letter)) {
        add(text.substr(start, at - start), span.tone);
        end_word();
        start = blank ? at + 1 : at;
      }
      after_space_ = after_space_ || blank;
      if (letter == "\n") new_line();
      last_letter_ = letter;
    }
    add(text.substr(start), span.tone);
  }

  // A word may change tone in the middle, as before a comma, and must still stay whole.
  void add(std::string_view text, Tone tone) {
    if (!text.empty()) word_.push_back(piece_of(text, tone));
  }

  Piece piece_of(std::string_view text, Tone tone) const {
    return {text, tone, paint_.width_of(text, styled(paint_.theme, base, tone))};
  }

  void end_word() {
    float width = 0;
    for (const Piece& piece : word_) width += piece.width;
    // Some scripts, such as Thai, mark no words, and what is longer than a line must not be lost.
    const bool breaks_anywhere = width > width_;
    if (!word_.empty() && !breaks_anywhere) make_room(width);
    for (Piece& piece : word_) {
      if (!breaks_anywhere) place(piece);
      while (breaks_anywhere && !piece.text.empty()) {
        const Piece letter = piece_of(take_letter(piece.text), piece.tone);
        make_room(letter.width);
        place(letter);
      }
    }
    word_.clear();
  }

  float next_x() const { return lines.back().empty() ? 0 : pen_ + (after_space_ ? space_ : 0); }
  void new_line() { lines.emplace_back(); }

  void make_room(float width) {
    if (!lines.back().empty() && next_x() + width > width_) new_line();
  }

  void place(Piece piece) {
    piece.x = next_x();
    piece.after_space = after_space_ && !lines.back().empty();
    pen_ = piece.x + piece.width;
    after_space_ = false;
    lines.back().push_back(piece);
  }

  const Painter& paint_;
  float width_;
  float space_ = 0;
  float pen_ = 0;
  bool after_space_ = false;
  std::string_view last_letter_;
  Pieces word_;
};

// A sentence of ours may start with a user's name, so its first letter alone does not decide.
bool is_set_right_to_left(const Wrapping& wrapped, std::string_view text) {
  if (!wrapped.base.borrowed || !runs_right_to_left(text)) return false;
  int lead = 0;
  for (const Pieces& line : wrapped.lines) {
    for (const Piece& piece : line)
      lead += has_right_to_left(piece.text) ? 1 : is_letter(piece.text[0]) ? -1 : 0;
  }
  return lead >= 0;
}

// The system is given as much of a line at once as has one tone, since it joins and orders letters.
void draw_borrowed_line(Painter& paint, Rect row, const Pieces& line, TextStyle base,
                        bool right_to_left) {
  Sentence runs;
  for (const Piece& piece : line) {
    if (runs.spans.empty() || runs.spans.back().tone != piece.tone)
      runs.spans.push_back({"", piece.tone});
    // Or a number that starts the next clause would be drawn before a right-to-left name.
    const bool parts = !right_to_left && piece.text.find_last_of(".:;") == piece.text.size() - 1 &&
                       has_right_to_left(concat(runs.text(), piece.text));
    runs.spans.back().text +=
        concat(piece.after_space ? " " : "", piece.text, parts ? left_to_right_mark : "");
  }
  // Only as a whole can a line with right-to-left text be put in order, so it has just one tone.
  if (!line.empty() && (right_to_left || has_right_to_left(runs.text()))) {
    paint.text(row, concat(right_to_left ? right_to_left_mark : left_to_right_mark, runs.text()),
               styled(paint.theme, base, runs.spans.size() == 1 ? line[0].tone : Tone::plain),
               right_to_left ? Align::right : Align::left);
    return;
  }
  for (const Sentence::Span& run : runs.spans) {
    TextStyle style = styled(paint.theme, base, run.tone);
    if (&run != runs.spans.data()) style.joint = Joint::direct;
    paint.text(row, run.text, style);
    row.cut_left(paint.width_of(run.text, style));
  }
}

void draw_lines(Painter& paint, Rect row, const Wrapping& wrapped, bool right_to_left,
                Align align) {
  for (const Pieces& line : wrapped.lines) {
    if (wrapped.base.borrowed) {
      draw_borrowed_line(paint, row, line, wrapped.base, right_to_left);
    } else if (!line.empty()) {
      const float spare = std::max(0.0F, row.w - line.back().x - line.back().width);
      const float left = row.x + spare * static_cast<float>(align) / 2;
      for (const Piece& piece : line) {
        TextStyle style = styled(paint.theme, wrapped.base, piece.tone);
        if (&piece != line.data())
          style.joint = piece.after_space ? Joint::after_space : Joint::direct;
        paint.text({left + piece.x, row.y, piece.width, row.h}, piece.text, style, align);
      }
    }
    row.y += row.h;
  }
}

bool fits_a_line(const Painter& paint, std::string_view text, TextStyle style, float width) {
  return paint.width_of(text, style) <= width + 0.5F;
}

}  // namespace

float paragraph_height(const Painter& paint, const Sentence& sentence, float width, float size) {
  const Wrapping wrapped(paint, sentence, width, {size, {}});
  return static_cast<float>(wrapped.lines.size()) * (size * line_spacing);
}

void draw_paragraph(Painter& paint, Rect area, const Sentence& sentence, TextStyle style) {
  const Wrapping wrapped(paint, sentence, area.w, style);
  area.h = style.size * line_spacing;
  draw_lines(paint, area, wrapped, is_set_right_to_left(wrapped, sentence.text()), Align::left);
}

float words_height(const Painter& paint, std::string_view text, TextStyle style, float width) {
  const Sentence sentence = say(text);
  const std::size_t lines = fits_a_line(paint, text, style, width)
                                ? 1
                                : Wrapping(paint, sentence, width, style).lines.size();
  return static_cast<float>(lines) * style.size * label_spacing;
}

void draw_words(Painter& paint, Rect rect, std::string_view text, TextStyle style, Align align) {
  if (!fits_a_line(paint, text, style, rect.w)) {
    const Sentence sentence = say(text);
    const Wrapping wrapped(paint, sentence, rect.w, style);
    const float line = style.size * label_spacing;
    if (const float height = line * static_cast<float>(wrapped.lines.size());
        height <= rect.h + 1) {
      draw_lines(paint, {rect.x, rect.centre().y - height / 2, rect.w, line}, wrapped,
                 is_set_right_to_left(wrapped, text), align);
      return;
    }
  }
  paint.text(rect, text, style, align);
}

void flow_words(Painter& paint, Rect& flow, std::string_view text, TextStyle style,
                float least_height) {
  draw_words(paint,
             flow.cut_top(std::max(least_height, words_height(paint, text, style, flow.w) + 2)),
             text, style);
}

void fit_paragraph(Painter& paint, Rect area, const Sentence& sentence, float largest) {
  float size = largest;
  float height = paragraph_height(paint, sentence, area.w, size);
  while (height > area.h && size > body_size)
    height = paragraph_height(paint, sentence, area.w, --size);
  draw_paragraph(paint, area.with_height(height), sentence, {size, paint.theme.text});
}

void draw_heading(Painter& paint, Rect& flow, std::string_view text) {
  flow_words(paint, flow, text, {small_size, paint.theme.dim, Face::bold}, 22);
  flow.cut_top(4);
}

}  // namespace stepback::draw

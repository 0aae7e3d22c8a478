#include "press/tree_figure.hpp"

#include "draw/board/figure.hpp"
#include "draw/paragraph.hpp"
#include "draw/tree/tree_picture.hpp"
#include "press/ruler.hpp"

namespace stepback::press {
namespace {

using draw::TreeMark;
using draw::TreePicture;

constexpr draw::Rect whole_slide{0, 0, 800, 440};
constexpr draw::Rect half_slide{0, 0, 440, 460};
constexpr float tree_key_size = 14;
constexpr float tree_key_line = tree_key_size * 1.4F;

std::string_view meaning_of(TreeMark mark, bool boxes) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(TreeMark::count_)> meanings{
      "current path", "dead end", "solution", "jump", "jumped over", "folded", "continued"};
  if (mark == TreeMark::folded && boxes) return "nodes folded away";
  return meanings[static_cast<std::size_t>(mark)];
}

// Of the marks that are in the picture.
void draw_tree_key(draw::Painter& paint, draw::Rect& flow, const TreePicture& picture) {
  const draw::TextStyle style{tree_key_size, paint.theme.text};
  draw::Rect line;
  for (int index = 0; index < static_cast<int>(TreeMark::count_); ++index) {
    const auto mark = static_cast<TreeMark>(index);
    if (!picture.shows(mark)) continue;
    const std::string_view meaning = meaning_of(mark, picture.has_boxes());
    const float width = paint.width_of(meaning, style);
    if (line.w < width + 22) line = flow.cut_top(tree_key_line, 2);
    picture.draw_mark(paint, mark, line.cut_left(17, 5).centre(), tree_key_size);
    paint.text(line.cut_left(width, 18), meaning, style);
  }
}

// The root is no placement, so it is not counted.
std::string tally_of(const Machine& machine) {
  const Counters& counts = machine.counts();
  const Status status = machine.state().status;
  const std::string found = counts.solutions > 0 ? " and " + plural(counts.solutions, "solution")
                            : status == Status::no_solution ? " and no solution"
                                                            : "";
  return concat(plural(counts.placements, "placement"), found, " in ",
                plural(machine.steps_taken(), "step"),
                status == Status::running   ? " so far."
                : status == Status::gave_up ? ", where it was cut short."
                                            : ".");
}

std::string notes_on(const TreePicture& picture) {
  Count drawn = 0;
  for (const draw::TreeShape& shape : picture.shapes())
    drawn += shape.node.variable != none && shape.branches == 1 ? 1 : 0;
  if (picture.level_stride() > 1)
    return concat(" This is a summary, of one level in ", picture.level_stride(), '.');
  if (picture.shows(TreeMark::folded))
    return concat(" This is a summary: ", grouped(drawn), " are drawn, and the rest are folded.");
  return "";
}

std::string how_to_read(const draw::TreeSpread& spread, const draw::TreeLabels& labels) {
  std::string words(spread.names.empty() ? "" : labels.value_key);
  if (spread.has_mixed_row && words != labels.both_key) words += concat(' ', labels.both_key);
  return std::string(trimmed(words));
}

std::string path_in_words(const SearchTree& tree, const draw::TreeLabels& labels) {
  constexpr int most_named = 30;
  std::string words;
  for (const SearchTree::Node& node : tree.nodes()) {
    if (node.finished || node.depth == 0) continue;
    if (node.depth > most_named) return words + ", and so on.";
    words += concat(words.empty() ? " The current path is " : ", ",
                    labels.words_for({node.variable, node.value}).both);
  }
  return words.empty() ? words : words + '.';
}

}  // namespace

Figure tree_figure(const TreeScene& scene) {
  const SearchTree& tree = *scene.machine.tree();
  const draw::TreeLabels labels = scene.convention != nullptr ? draw::tree_labels(*scene.convention)
                                                              : draw::tree_labels(scene.spec);
  const draw::Rect whole = scene.halved ? half_slide : whole_slide;
  draw::Rect room = whole;
  const draw::Rect foot = room.cut_bottom((scene.halved ? 5 : 3) * tree_key_line + 4, 4);
  room = room.inset(4);

  std::optional<draw::TreeSpread> spread =
      scene.grown != nullptr ? spread_towards(measuring_painter(), room, tree, *scene.grown, labels)
                             : spread_out(measuring_painter(), room, tree, labels);
  std::string reading =
      spread ? how_to_read(*spread, labels) : "The bars count the nodes at each depth.";
  if (scene.convention == nullptr && scene.spec.traits().tries_every_value)
    reading +=
        reading.empty() ? "Rejected values are not drawn." : " Rejected values are not drawn.";
  // Dots have their counts written below them.
  const TreePicture picture = spread ? TreePicture(room, tree, std::move(*spread))
                                     : TreePicture(room.inset(0, 4), tree, labels);
  const std::string tally = tally_of(scene.machine) + notes_on(picture);
  return {.kind = "Tree",
          .description = concat("A search tree of ", tally, path_in_words(tree, labels)),
          .width = whole.w,
          .height = whole.h,
          .paint = [picture, foot, words = say(tally, ' ', reading)](draw::Painter& paint) {
            picture.draw(paint);
            draw::Rect flow = foot;
            draw_tree_key(paint, flow, picture);
            // A reader's font may be wider than ours.
            flow.w *= 0.94F;
            draw::draw_paragraph(paint, flow, words, {tree_key_size, paint.theme.dim});
          }};
}

}  // namespace stepback::press

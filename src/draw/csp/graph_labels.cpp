#include "draw/csp/graph_labels.hpp"

#include "draw/csp/layout_sketch.hpp"

namespace stepback::draw {
namespace {

constexpr std::size_t most_cards_among_labels = 120;
constexpr float least_labelled_width = 220;
constexpr int most_labels = 26;
constexpr std::size_t most_lit_labels = 6;

float shared_area(Rect one, Rect other) {
  const Rect both = one.clipped_to(other);
  return both.empty() ? 0 : both.w * both.h;
}

}  // namespace

GraphLabels::GraphLabels(Painter& paint, const DiagramView& view, const GraphScene& scene)
    : paint_(paint),
      view_(view),
      diagram_(view.diagram),
      model_(*view.diagram.model),
      scene_(scene) {
  for (int constraint = 0; constraint < std::ssize(diagram_.edges); ++constraint) {
    if (wants_label(constraint)) unworded_.push_back(constraint);
  }
  wanted_labels_ = static_cast<int>(unworded_.size());
}

void GraphLabels::keep_off(Rect rect) {
  if (taken_.size() <= most_cards_among_labels) taken_.push_back(rect);
}

// An all-different's pairs are, unless one says more and stands out from the rest by that.
bool GraphLabels::is_faint(int constraint) const {
  if (diagram_.edges.empty() || !diagram_.edges[constraint].in_clique) return false;
  return diagram_.edges[constraint].label.empty() || wanted_labels_ > most_labels;
}

bool GraphLabels::wants_label(int constraint) const {
  return !diagram_.edges[constraint].label.empty() &&
         view_.frame.contains(view_.middle_of(constraint));
}

// Words that lay on another constraint's line might be taken for that one's.
bool GraphLabels::lies_on_another(Rect rect, int own) const {
  for (int constraint = 0; constraint < std::ssize(diagram_.edges); ++constraint) {
    if (constraint == own || is_faint(constraint)) continue;
    const Point middle = view_.middle_of(constraint);
    for (const int variable : model_.constraints[constraint].scope) {
      if (segment_meets(middle, view_.centre_of(variable), rect.inset(3))) return true;
    }
  }
  return false;
}

// On its line, or close beside it. One that is `pressing` may stand further off, or cover a
// little.
std::optional<Rect> GraphLabels::place_for_label(int constraint, Point size, bool lit,
                                                 bool pressing) const {
  const std::vector<int>& scope = model_.constraints[constraint].scope;
  Point middle = view_.middle_of(constraint);
  Point along;
  if (scope.size() == 2) {
    const Point from = view_.rim_of(scope[0], middle);
    along = view_.rim_of(scope[1], middle) - from;
    middle = from + along * 0.5F;
  }
  const auto shows = [&](int variable) { return view_.frame.contains(view_.centre_of(variable)); };
  if (!view_.frame.contains(middle) && !(pressing && std::ranges::any_of(scope, shows))) return {};
  std::optional<Rect> best;
  float least = 0;
  const auto consider = [&](Point off, float cost) {
    if (best && cost >= least) return;
    const Rect rect = view_.within_frame(Rect::around(middle + off, size.x, size.y));
    float covered = 0;
    for (const Rect other : taken_) covered += shared_area(rect, other);
    for (const int variable : scope) {
      if (scope.size() > 2 && segment_meets(middle, view_.centre_of(variable), rect)) cost += 40;
    }
    if ((covered > 0 && !pressing) || (best && covered + cost >= least) ||
        (!lit && lies_on_another(rect, constraint)))
      return;
    best = rect;
    least = covered + cost;
  };
  // A label must not hide all of a short line.
  const bool leaves_line = std::abs(along.x) > size.x + 10 || std::abs(along.y) > size.y + 10;
  for (const float share : {0.0F, -0.12F, 0.12F, -0.24F, 0.24F, -0.34F, 0.34F}) {
    if (leaves_line) consider(along * share, 0);
  }
  const Point beside =
      size * 0.5F +
      Point{1, 1} * (scope.size() > 2 ? 10 * std::clamp(view_.scale(), 0.55F, 1.5F) : 3);
  for (int distance = 1; distance <= (pressing ? 5 : 1); ++distance) {
    const auto far = static_cast<float>(distance);
    const float cost = 30 * far * far;
    const bool any_way = pressing || scope.size() > 2;
    for (const float sign : {-1.0F, 1.0F}) {
      if (any_way || std::abs(along.x) > 4 * std::abs(along.y))
        consider({0, sign * far * beside.y}, cost);
      if (any_way || std::abs(along.y) > 4 * std::abs(along.x))
        consider({sign * beside.x, 0}, cost);
      if (!any_way) continue;
      for (const float down : {-far, far}) consider({sign * beside.x, down * beside.y}, cost + 1);
    }
  }
  return best;
}

// Returns whether there was room. One that is lit has a tone.
bool GraphLabels::draw_label(int constraint, std::string_view wording, Tone tone, bool pressing) {
  const bool lit = tone != Tone::plain;
  const float size = std::clamp(13 * view_.scale(), 10.5F, 17.0F) + (lit ? 1.0F : 0);
  const TextStyle style{size, lit ? paint_.theme.card : paint_.theme.text,
                        lit ? Face::bold : Face::regular};
  const auto [upper_line, lower_line] = label_lines(wording);
  const Point words{
      std::max(paint_.width_of(upper_line, style), paint_.width_of(lower_line, style)),
      size * (lower_line.empty() ? 1.25F : 2.5F)};
  // A reader of an SVG may have a wider bold, and a lit label's letters show only on its ground.
  const Point padding = lit ? Point{std::max(5.0F, words.x * 0.07F), 2} : Point{3, 0};
  const std::optional<Rect> rect = place_for_label(constraint, words + padding * 2, lit, pressing);
  if (!rect) return false;
  paint_.fill(*rect, lit ? tint_of(paint_.theme, tone) : paint_.theme.page, 5);
  Rect lines = rect->inset(padding.x, padding.y);
  for (const std::string_view line : {upper_line, lower_line})
    paint_.text(lines.cut_top(size * 1.25F), line, style, Align::centre);
  taken_.push_back(*rect);
  if (wording != "…") std::erase(unworded_, constraint);
  return true;
}

void GraphLabels::draw() {
  if (view_.frame.w < least_labelled_width) return;
  const bool crowded = taken_.size() > most_cards_among_labels;
  for (const GraphScene::Lit& lit : scene_.lit) {
    const bool pressing =
        scene_.lit.size() == 1 || (&lit == scene_.lit.data() && lit.tone != Tone::strong);
    if (!pressing && (crowded || scene_.lit.size() > most_lit_labels)) break;
    draw_label(lit.constraint, model_.wording(lit.constraint), lit.tone, pressing);
  }
  if (crowded || view_.scale() < 0.4F || wanted_labels_ > most_labels) return;
  for (int constraint = 0; constraint < std::ssize(diagram_.edges); ++constraint) {
    if (!wants_label(constraint) ||
        std::ranges::count(scene_.lit, constraint, &GraphScene::Lit::constraint) > 0)
      continue;
    const std::vector<int>& scope = model_.constraints[constraint].scope;
    const std::string& label = diagram_.edges[constraint].label;
    const bool broken = std::ranges::count(scene_.broken, constraint) > 0;
    if (draw_label(constraint, label, broken ? Tone::bad : Tone::plain) || scope.size() > 2)
      continue;
    // A sign may say as much; and any mark tells that the line is no plain ≠.
    const bool equates =
        label == concat(model_.variables[scope[0]].name, " = ", model_.variables[scope[1]].name);
    draw_label(constraint, equates ? "=" : "…", Tone::plain);
  }
}

}  // namespace stepback::draw

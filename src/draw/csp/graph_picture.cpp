#include "draw/csp/graph_picture.hpp"

#include "draw/csp/australia.hpp"
#include "draw/csp/graph_labels.hpp"
#include "draw/csp/layout_sketch.hpp"
#include "draw/csp/sum_picture.hpp"

namespace stepback::draw {
namespace {

struct PartLook {
  std::string_view tag;
  Tone tone;
};

// In the order of Part. A plain one has no ring.
constexpr std::array<PartLook, 16> part_looks{{{"", Tone::plain},
                                               {"by hand", Tone::plain},
                                               {"", Tone::strong},
                                               {"", Tone::good},
                                               {"rejected", Tone::bad},
                                               {"taken back", Tone::warn},

                                               {"no values left", Tone::bad},
                                               {"ran out", Tone::bad},
                                               {"blamed", Tone::warn},
                                               {"passed over", Tone::plain},
                                               {"blamed last", Tone::warn},
                                               {"declined", Tone::warn},
                                               {"?", Tone::warn},
                                               {"next", Tone::warn},
                                               {"× wrong", Tone::bad},
                                               {"✓ expected", Tone::good}}};

class GraphPainter {
 public:
  GraphPainter(Painter& paint, const DiagramView& view, const GraphScene& scene)
      : paint_(paint),
        theme_(paint.theme),
        view_(view),
        diagram_(view.diagram),
        model_(*view.diagram.model),
        scene_(scene),
        weight_(std::clamp(view.scale(), 0.55F, 1.5F)),
        labels_(paint, view, scene) {}

  void draw(int pointed) {
    const bool is_sum = diagram_.kind == Diagram::Kind::sum;
    if (diagram_.kind == Diagram::Kind::map) draw_australia(paint_, view_, scene_.board);
    // Lines between cards that stand in rows would be a tangle, though a few are better than a
    // blink.
    const bool has_lines = !is_sum && (diagram_.laid_out || diagram_.spots.size() <= 40);
    if (is_sum) {
      draw_sum(paint_, view_, scene_);
    } else if (has_lines) {
      for (const std::vector<int>& ring : diagram_.rings) shade_clique(ring);
      draw_edges();
      draw_broken_edges();
    }
    for (int spot = 0; spot < std::ssize(diagram_.spots); ++spot) draw_spot(spot);
    if (has_lines) draw_lit_edges(pointed);
    if (is_sum) draw_clashes();
    if (scene_.jump_from != none) draw_jump();
    for (int spot = 0; spot < std::ssize(diagram_.spots); ++spot) draw_tag(spot);
    if (has_lines) labels_.draw();
    if (!is_sum && !has_lines) note_ = "Laying out the graph…";
    if (note_.empty()) return;
    const float width = std::min(width_of_pill(note_, 13), view_.frame.w);
    draw_pill({view_.frame.right() - width, view_.frame.bottom() - 20, width, 20}, note_, 13,
              theme_.text, theme_.page);
  }

  // A sum says all that its constraints do.
  std::vector<int> unworded() const {
    return diagram_.kind == Diagram::Kind::sum ? std::vector<int>() : labels_.unworded();
  }

 private:
  bool in_view(Rect rect) const { return !rect.inset(-12).clipped_to(view_.frame).empty(); }

  Rect square_at(Point centre) const {
    const float side = std::clamp(15 * view_.scale(), 3.0F, 20.0F);
    return Rect::around(centre, side, side);
  }

  // Returns how many lines were in view. One that is `raised` is drawn over the cards that it
  // passes, so as not to seem to end at them.
  int draw_constraint(int constraint, Colour colour, float thickness, bool raised = false) {
    const std::vector<int>& scope = model_.constraints[constraint].scope;
    const auto end_at = [&](int variable, Point from) {
      return raised ? view_.rim_of(variable, from) : view_.centre_of(variable);
    };
    const auto join = [&](Point from, Point to) {
      if (!segment_meets(from, to, view_.frame)) return 0;
      paint_.line(from, to, colour, thickness);
      return 1;
    };
    if (scope.size() == 2) {
      const Point from = end_at(scope[0], view_.centre_of(scope[1]));
      return join(from, end_at(scope[1], from));
    }
    const Point middle = view_.middle_of(constraint);
    int lines = 0;
    for (const int variable : scope) lines += join(middle, end_at(variable, middle));
    paint_.fill(square_at(middle), {colour.rgb}, 2.5F * weight_);
    return lines;
  }

  void shade_clique(const std::vector<int>& ring) {
    Point middle;
    for (const int variable : ring)
      middle = middle + view_.centre_of(variable) * (1 / static_cast<float>(ring.size()));
    // It rises clockwise, as an angle would.
    const auto bearing = [&](Point corner) {
      const Point way = corner - middle;
      const float lean = way.y / (std::abs(way.x) + std::abs(way.y) + 1e-3F);
      return way.x > 0 ? lean : 2 - lean;
    };
    std::vector<Point> corners;
    for (const int variable : ring) {
      const Point corner = view_.centre_of(variable);
      corners.insert(std::ranges::lower_bound(corners, bearing(corner), {}, bearing), corner);
    }
    paint_.polygon(corners, theme_.dim.faded(0.1F));
  }

  void draw_edges() {
    const auto count = static_cast<int>(model_.constraints.size());
    // The more there are, the fainter, so that the cards and what is lit stand out.
    const float crowding =
        std::sqrt(static_cast<float>(count) / 40 / static_cast<float>(view_.camera.zoom));
    const Colour usual = theme_.dim.faded(
        std::clamp(0.85F / std::max(crowding, 0.1F), count > 4000 ? 0.08F : 0.2F, 0.85F));
    const float thickness = count <= 100 ? 1.7F * weight_ : 0;
    int lines = 0;
    for (int constraint = 0; constraint < count; ++constraint) {
      if (lines >= scene_.most_lines) {
        note_ =
            concat("Drawn: the first ", grouped(constraint), " of ", plural(count, "constraint"));
        return;
      }
      lines += labels_.is_faint(constraint)
                   ? draw_constraint(constraint, usual.faded(0.42F), thickness * 0.6F)
                   : draw_constraint(constraint, usual, thickness);
    }
  }

  void draw_broken_edges() {
    const bool many = scene_.broken.size() > 60;
    int lines = 0;
    for (const int constraint : scene_.broken) {
      lines +=
          draw_constraint(constraint, theme_.bad.faded(many ? 0.6F : 1), many ? 0 : 3 * weight_);
      if (!many) draw_break(view_.middle_of(constraint));
      if (lines >= scene_.most_lines) break;
    }
  }

  void draw_lit_edges(int pointed) {
    if (scene_.selected != none) {
      for (const int constraint : model_.variables[scene_.selected].constraints)
        draw_constraint(constraint, theme_.text, 1.6F * weight_, true);
    }
    if (pointed != none) draw_constraint(pointed, theme_.text, 3 * weight_, true);
    for (std::size_t index = scene_.lit.size(); index-- > 0;) {
      const GraphScene::Lit& lit = scene_.lit[index];
      const Colour colour = tint_of(theme_, lit.tone);
      const float thickness = (index == 0 || scene_.lit.size() < 8 ? 3.6F : 2) * weight_;
      if (lit.revised == none) {
        draw_constraint(lit.constraint, colour, thickness, true);
      } else {
        draw_arc(lit, colour, thickness);
      }
    }
  }

  // So that it is not by colour alone that a constraint is seen to be broken.
  void draw_break(Point at) {
    labels_.keep_off(Rect::around(at, 16 * weight_, 16 * weight_));
    paint_.disc(at, 8 * weight_, theme_.bad);
    paint_.cross(at, 3.4F * weight_, theme_.card, 1.8F * weight_);
  }

  // As in the books, X>Y points away from the variable that it revises.
  void draw_arc(const GraphScene::Lit& lit, Colour colour, float thickness) {
    const std::vector<int>& scope = model_.constraints[lit.constraint].scope;
    const Point middle = view_.middle_of(lit.constraint);
    const Point tail = view_.rim_of(lit.revised, middle);
    const Point from = scope.size() == 2 ? tail : middle;
    if (scope.size() > 2) {
      paint_.line(tail, from, colour, thickness);
      paint_.fill(square_at(from), colour, 2.5F * weight_);
    }
    for (const int variable : scope) {
      if (variable == lit.revised) continue;
      const Point head = edge_towards(view_.rect_of(variable).inset(-1), from);
      paint_.arrow(from, head, colour, thickness);
      labels_.keep_off(Rect::around(head, 7 * thickness, 7 * thickness));
    }
  }

  void ring(Rect rect, float by, Colour colour, float thickness) {
    paint_.outline(rect.inset(-by), colour, card_corner(rect) + by, thickness);
  }

  void draw_spot(int spot) {
    const int variable = diagram_.spots[spot].variable;
    const Rect rect = view_.rect_of(spot);
    if (!in_view(rect)) return;
    labels_.keep_off(variable == none ? square_at(rect.centre()) : rect.inset(-3));
    if (variable == none) return;
    const CardShape& shape = diagram_.spots[spot].shape;
    draw_card(paint_, rect, shape, model_,
              {variable, scene_.value_of(variable), scene_.left_to(model_, variable),
               scene_.struck.empty() ? 0 : scene_.struck[variable]});
    const Part part = scene_.parts[variable];
    const Tone tone = part_looks[static_cast<std::size_t>(part)].tone;
    if (part == Part::passed_over) paint_.fill(rect, theme_.page.faded(0.5F), card_corner(rect));
    if (tone != Tone::plain) ring(rect, 4.5F * weight_, tint_of(theme_, tone), 3 * weight_);
    if (variable == scene_.selected)
      ring(rect, (tone == Tone::plain ? 4.5F : 8) * weight_, theme_.text, 2 * weight_);
    if (view_.scale() < least_chip_scale) return;
    for (const auto& [at, its_tone] : scene_.ringed) {
      if (at.variable != variable) continue;
      const Rect chip = shape.chip(rect, at.value);
      if (its_tone == Tone::bad && at.value != scene_.value_of(variable)) {
        paint_.fill(chip.inset(-1), theme_.card);
        draw_chip(paint_, chip, short_label(model_, at), {}, Standing::just_struck);
      }
      ring(chip, 1.5F * weight_, theme_.card, 2.5F * weight_);
      ring(chip, 3.5F * weight_, tint_of(theme_, its_tone), 2.5F * weight_);
      if (its_tone != Tone::good) continue;
      const Rect badge =
          Rect::around({chip.centre().x, chip.bottom() + 7 * weight_}, 15 * weight_, 14 * weight_);
      draw_pill(badge, "✓", 11 * weight_, theme_.good, theme_.card);
    }
  }

  // A sum has no lines, so the letters of a constraint that is at work are ringed.
  void draw_clashes() {
    const auto ring_letters = [&](int constraint, Tone tone) {
      const std::vector<int>& scope = model_.constraints[constraint].scope;
      if (std::ranges::count(model_.cryptarithm->columns, constraint) > 0) return;
      for (int spot = 0; spot < std::ssize(diagram_.spots); ++spot) {
        if (std::ranges::count(scope, diagram_.spots[spot].variable) > 0)
          ring(view_.rect_of(spot), 1, tint_of(theme_, tone), 2 * weight_);
      }
    };
    if (!scene_.lit.empty() && (scene_.lit.size() == 1 || scene_.lit[0].tone != Tone::strong))
      ring_letters(scene_.lit[0].constraint, scene_.lit[0].tone);
    for (const int constraint : scene_.broken) ring_letters(constraint, Tone::bad);
  }

  // A curve, so that it is not taken for a constraint. It bows towards the middle of the frame.
  void draw_jump() {
    const Rect from = view_.rect_of(scene_.jump_from).inset(-5 * weight_);
    const Rect to = view_.rect_of(scene_.jump_to).inset(-5 * weight_);
    const Point way = to.centre() - from.centre();
    const Point half = from.centre() + way * 0.5F;
    const Point side = Point{-way.y, way.x} * std::max(0.3F, 70 * weight_ / (way.length() + 1));
    const Point centre = view_.frame.centre();
    const Point bend = (half + side - centre).length() < (half - side - centre).length()
                           ? half + side
                           : half - side;
    paint_.curved_arrow(edge_towards(from, bend), bend, edge_towards(to, bend), theme_.warn,
                        3.4F * weight_);
  }

  float width_of_pill(std::string_view text, float size) const {
    return paint_.width_of(text, {size, {}, Face::bold}) + size * 0.8F;
  }

  void draw_pill(Rect rect, std::string_view text, float size, Colour ground, Colour letters) {
    paint_.fill(rect, ground, rect.h * 0.3F);
    paint_.text(rect.inset(2, 0), text, {size, letters, Face::bold}, Align::centre);
    labels_.keep_off(rect);
  }

  void draw_tag(int spot) {
    const int variable = diagram_.spots[spot].variable;
    if (variable == none) return;
    const auto [tag, tone] = part_looks[static_cast<std::size_t>(scene_.parts[variable])];
    if (tag.empty()) return;
    const Rect card = view_.rect_of(spot);
    const bool matters = variable == scene_.active || tone == Tone::bad;
    // Many values by hand must not crowd out the tags of the step itself.
    if (card.clipped_to(view_.frame).empty() || tags_ >= (matters ? 80 : 40) ||
        (view_.scale() < 0.35F && !matters))
      return;
    ++tags_;
    const float size = std::clamp(12 * view_.scale(), 10.0F, 16.0F);
    const Rect rect = Rect::around({card.centre().x, card.y - size * 0.55F},
                                   width_of_pill(tag, size), size * 1.3F);
    draw_pill(view_.within_frame(rect), tag, size, tint_of(theme_, tone), theme_.card);
  }

  Painter& paint_;
  const Theme& theme_;
  const DiagramView& view_;
  const Diagram& diagram_;
  const csp::Model& model_;
  const GraphScene& scene_;
  // Lines and rings follow the scale only so far.
  float weight_;
  GraphLabels labels_;
  int tags_ = 0;
  std::string note_;
};

}  // namespace

std::vector<int> draw_graph(Painter& paint, const DiagramView& view, const GraphScene& scene,
                            int pointed) {
  paint.push_clip(view.frame);
  GraphPainter painter(paint, view, scene);
  painter.draw(pointed);
  paint.pop_clip();
  return painter.unworded();
}

}  // namespace stepback::draw

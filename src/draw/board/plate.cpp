#include "draw/board/plate.hpp"

#include "draw/board/figure.hpp"

namespace stepback::draw {

Point plate_size(const Painter& ruler, const BoardShape& shape) {
  constexpr float usual_side = 500;
  constexpr float largest_side = 720;
  const auto size = static_cast<float>(shape.size);
  // Squares of whole units meet with no seam.
  const float square =
      std::max(std::min(std::floor(usual_side / size), size < 6 ? 64.0F : 54),
               std::min(std::ceil(shape.legible_square), std::floor(largest_side / size)));
  return BoardLayout::room_for(ruler, shape, square < 3 ? usual_side : square * size);
}

Plate grid_plate(const Moment& moment, const PlateOptions& options) {
  Point size;
  // What lies beside a board is in proportion to its room.
  for (int round = 0; round < 3; ++round)
    size = plate_size(options.ruler, shape_of(moment, {0, 0, size.x, size.y}));
  return {.size = size, .paint = [moment, size](Painter& paint) {
            draw_figure(paint, {0, 0, size.x, size.y}, moment);
          }};
}

}  // namespace stepback::draw

// For press alone: figures that are made from what draw/ gives. They have yet to be named.
#pragma once

#include "draw/board/plate.hpp"
#include "press/figure.hpp"

namespace stepback::press {

// With the plate's note under it.
Figure figure_from(draw::Plate plate);

// As tall as what `fill` cuts from its flow.
Figure flowing_figure(float width,
                      const std::function<void(draw::Painter& paint, draw::Rect& flow)>& fill);
void flow_paragraph(draw::Painter& paint, draw::Rect& flow, const Sentence& words,
                    draw::TextStyle style);

}  // namespace stepback::press

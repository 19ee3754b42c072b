#pragma once

#include "tankcity/render/draw_list.hpp"

namespace tankcity::render {

// Stateless: the position of every particle is a function of `tick`.
void drawFireworks(DrawList& list, int tick);

} // namespace tankcity::render

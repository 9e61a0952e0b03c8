/// SVG that needs no font, and whose ids are its own, so that many can stand in one web page.
#pragma once

#include "render/render.hpp"

namespace caxton {

[[nodiscard]] std::vector<std::string> draw_svg(const Pages& pages);

}  // namespace caxton

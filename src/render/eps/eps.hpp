/// Encapsulated PostScript, level 2. Text is drawn as outlines, so a file needs no font.
#pragma once

#include "render/render.hpp"

namespace caxton {

[[nodiscard]] std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

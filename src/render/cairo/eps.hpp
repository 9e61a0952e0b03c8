/// Encapsulated PostScript, with its text as outlines.
#pragma once

#include "render/render.hpp"

namespace caxton {

[[nodiscard]] std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

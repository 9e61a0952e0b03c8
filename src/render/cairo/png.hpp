/// Pages as PNG files.
#pragma once

#include "render/render.hpp"

namespace caxton {

/// With their resolution recorded. A page without colour is stored in greys.
Result<std::vector<std::string>, Fault> draw_png(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

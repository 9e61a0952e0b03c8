/// PNG, with its resolution recorded. A page without colour is stored in greys.
#pragma once

#include "render/render.hpp"

namespace caxton {

Result<std::vector<std::string>, Fault> draw_png(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

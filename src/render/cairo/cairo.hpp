/// The formats that Cairo draws. Text is drawn as outlines, so they need no font.
#pragma once

#include "render/outline_cache.hpp"
#include "render/render.hpp"

struct _cairo;

namespace caxton {

/// Paints the page on white, in points from its top left corner. What lies outside the clip is skipped.
void paint_page(const Page& page, OutlineCache& fonts, _cairo* context);

/// PNG, with its resolution recorded. A page without colour is stored in greys.
Result<std::vector<std::string>, Fault> draw_png(const Pages& pages, const DrawOptions& options);
[[nodiscard]] std::vector<std::string> draw_eps(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

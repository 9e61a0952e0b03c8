/// What `DrawOptions::print` changes in the drawing itself.
#pragma once

#include "graphics/display_list.hpp"

namespace caxton {

/// The same pages with grey inks only and no line under `thinnest_line`. A panel that touches the edge of
/// its page runs on into the bleed. Links and bookmarks are gone.
[[nodiscard]] Pages prepared_for_print(const Pages& pages, Points bleed);

}  // namespace caxton

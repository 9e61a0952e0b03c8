/// Content as one HTML file that asks for nothing else.
#pragma once

#include "base/diagnostic.hpp"
#include "base/world.hpp"
#include "content/content.hpp"

namespace caxton {

/// Reports images and piece sets that cannot be read.
[[nodiscard]] std::string web_page(World& world, const Content& content, const Template& style,
                                   Diagnostics& diagnostics);

}  // namespace caxton

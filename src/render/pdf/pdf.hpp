/// PDF 1.4, written directly: each symbol is one form, greys are black ink only, and nothing is transparent.
#pragma once

#include "render/render.hpp"

namespace caxton {

[[nodiscard]] std::string draw_pdf(const Pages& pages, const DrawOptions& options);

}  // namespace caxton

/// The options that say how files are drawn, which `build` and the figure commands share.
#pragma once

#include "cli/command.hpp"
#include "render/render.hpp"

namespace caxton {

/// `--dpi`, `--print` and `--bleed`.
[[nodiscard]] std::vector<Parameter> draw_parameters();
/// From those, and from `SOURCE_DATE_EPOCH`.
[[nodiscard]] DrawOptions draw_options(const Arguments& arguments, Format format);

}  // namespace caxton

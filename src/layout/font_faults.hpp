/// Reports fonts and characters that are missing, where the document asks for them.
#pragma once

#include "base/diagnostic.hpp"
#include "content/content.hpp"
#include "document/template.hpp"
#include "text/typeface.hpp"

namespace caxton {

/// Where a fault is reported that has no place of its own.
[[nodiscard]] inline SourceText start_of(const Sources& sources) {
  return {"", sources.empty() ? nullptr : sources.front().get()};
}

[[nodiscard]] bool faces_are_installed(const Template& style, Diagnostics& diagnostics);
void report_missing_glyphs(const FontSet& fonts, const Sources& sources, Diagnostics& diagnostics);

}  // namespace caxton

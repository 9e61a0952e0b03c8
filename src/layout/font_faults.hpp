/// Reports fonts and characters that are not to be had, where the document asks for them.
#pragma once

#include "base/diagnostic.hpp"
#include "document/document.hpp"
#include "document/template.hpp"
#include "text/typeface.hpp"

namespace caxton {

[[nodiscard]] bool faces_are_installed(const Template& style, Diagnostics& diagnostics);
void report_missing_glyphs(const FontSet& fonts, const Document& document, Diagnostics& diagnostics);

}  // namespace caxton

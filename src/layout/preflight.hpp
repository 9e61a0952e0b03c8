/// Reports the fonts and characters that a document needs and this machine lacks.
#pragma once

#include <set>

#include "base/diagnostic.hpp"
#include "content/content.hpp"
#include "document/template.hpp"
#include "text/typeface.hpp"

namespace caxton {

/// Where a fault is reported that has no place of its own.
[[nodiscard]] inline SourceText start_of(const Sources& sources) {
  return {"", sources.empty() ? nullptr : sources.front().get()};
}

[[nodiscard]] bool faces_are_installed(World& world, const Template& style, Diagnostics& diagnostics);
void report_missing_glyphs(const FontSet& fonts, const Sources& sources, Diagnostics& diagnostics);

class Preflight {
 public:
  explicit Preflight(World& world) : world_(world) {}

  /// Reports those of the `characters` that `typeset` would miss as it does, and missing fonts, piece sets
  /// and libraries as notes.
  void check(const Template& style, const std::set<char32_t>& characters, const Sources& sources,
             Diagnostics& diagnostics);

 private:
  World& world_;
  /// Most documents of a run share one, which is slow to load.
  std::set<std::string> loaded_piece_fonts_;
};

}  // namespace caxton

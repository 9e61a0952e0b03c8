/// Finds what would keep a document from being set, without setting it.
#pragma once

#include <set>

#include "base/diagnostic.hpp"
#include "content/content.hpp"
#include "document/template.hpp"

namespace caxton {

class Preflight {
 public:
  /// Reports those of the `characters` that `typeset` would miss as it does, and missing fonts, piece sets
  /// and libraries as notes.
  void check(const Template& style, const std::set<char32_t>& characters, const Sources& sources,
             Diagnostics& diagnostics);

 private:
  /// Most documents of a run share one, which is slow to load.
  std::set<std::string> loaded_piece_fonts_;
};

}  // namespace caxton

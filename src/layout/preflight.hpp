/// Finds what would keep a document from being set, without setting it.
#pragma once

#include <set>

#include "base/diagnostic.hpp"
#include "document/document.hpp"

namespace caxton {

class Preflight {
 public:
  /// Reports the characters that `typeset` would miss as it does, and missing fonts, piece sets and
  /// libraries as notes.
  void check(const Document& document, Diagnostics& diagnostics);

 private:
  std::set<std::string>
      sound_fonts_of_pieces_;  ///< Most documents of a run share one, which is slow to load.
};

}  // namespace caxton

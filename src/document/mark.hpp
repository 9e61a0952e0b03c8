/// Arrows, circles and other signs drawn on a diagram.
#pragma once

#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "chess/square.hpp"
#include "document/figure_options.hpp"

namespace caxton {

enum class MarkKind : std::uint8_t {
  Arrow,
  LastMove,
  Reach,
  Circle,
  Cross,
  Dot,
  Box,
  Tint,
  File,
  Rank,
  Line,
  Region,
  Divider,
  Ghost,
  Label,
  Edge,
};

struct Mark {
  MarkKind kind = MarkKind::Arrow;
  std::vector<Square> squares;
};

/// "arrow e2 e4 red"
Result<Mark, Fault> parse_mark(std::string_view text);
/// Two corners: "e5 h8".
Result<Crop, Fault> parse_crop(std::string_view text);

}  // namespace caxton

/// The `board` section of a template: how diagrams look.
#pragma once

#include <memory>

#include "base/ink.hpp"
#include "base/source.hpp"
#include "document/figure_options.hpp"

namespace caxton {

enum class SquareFill : std::uint8_t { Hatched, Flat };
inline constexpr auto square_fill_words =
    std::to_array<Keyword<SquareFill>>({{"hatched", SquareFill::Hatched}, {"flat", SquareFill::Flat}});

enum class FrameKind : std::uint8_t { Double, Single, None };
inline constexpr auto frame_kind_words = std::to_array<Keyword<FrameKind>>(
    {{"double", FrameKind::Double}, {"single", FrameKind::Single}, {"none", FrameKind::None}});

/// Where the pieces come from.
struct PieceSource {
  enum class Kind : std::uint8_t { Name, FontFile, SvgFolder };
  Kind kind = Kind::Name;
  std::string value = "noto";  ///< A built-in set or a font's family, or else a path.
  Span span;
  ByColour<ByRole<std::shared_ptr<const Source>>> drawings;  ///< Of a folder.
};

struct BoardStyle {
  Coordinates coordinates = Coordinates::None;
  bool turn_sign = false;  ///< A sign beside the board shows the side to move.
  SquareFill squares = SquareFill::Hatched;
  int hatch_lines = 7;  ///< To the edge of a square.
  Ink light{255, 255, 255};
  std::optional<Ink> dark;  ///< Of the hatching or the flat squares. Else black and light grey.
  FrameKind frame = FrameKind::Double;
  Ink frame_ink;  ///< Of the coordinates too.
  Ink mark_ink;   ///< Of a mark that names none.
  PieceSource pieces;
  SourceText face{"League Spartan"};  ///< Of coordinates and labels.
};

}  // namespace caxton

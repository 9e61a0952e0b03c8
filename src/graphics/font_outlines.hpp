/// The shapes of a font's glyphs, for pieces and for the formats that embed no font.
#pragma once

#include <memory>
#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "graphics/display_list.hpp"

namespace caxton {

/// The size of an em in outlines, whatever the font's own units.
inline constexpr double outline_em = 1000;

/// In whole units, with the origin on the baseline and y growing downwards.
struct Outline {
  Path path;
  double advance = 0;
};

/// For one thread at a time.
class FontOutlines {
 public:
  static Result<FontOutlines, Fault> open(const FontFile& file);
  FontOutlines(FontOutlines&& other) noexcept;
  FontOutlines& operator=(FontOutlines&& other) noexcept;
  ~FontOutlines();

  [[nodiscard]] std::optional<std::uint32_t> glyph_for(char32_t character) const;
  /// Empty for a glyph that has no outline.
  const Outline& outline(std::uint32_t glyph);
  /// With every stroke thicker by `weight`, or thinner if that is negative. It is not rounded.
  Path emboldened(std::uint32_t glyph, double weight);

  /// What a PDF calls the glyph: its number, unless the font is CID-keyed.
  [[nodiscard]] std::uint32_t cid_of(std::uint32_t glyph) const;
  [[nodiscard]] std::string postscript_name() const;
  [[nodiscard]] bool italic() const;
  /// Above and below the baseline; both positive.
  [[nodiscard]] std::pair<double, double> ascent_and_descent() const;

 private:
  struct Face;
  explicit FontOutlines(std::unique_ptr<Face> face);

  std::unique_ptr<Face> face_;
  std::unordered_map<std::uint32_t, Outline> outlines_;
};

/// `path` with each point moved to the nearest whole unit, which keeps files small.
[[nodiscard]] Path in_whole_units(Path path);
/// The same, give or take a unit. A TrueType outline mostly joins its curves half way between their control
/// points, which SVG says in half the numbers, so those joins are kept exact.
[[nodiscard]] Path on_the_grid(Path path);

}  // namespace caxton

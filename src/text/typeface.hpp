/// Words itemised and shaped by Pango, unhinted. A font is opened when a character first needs it, and each
/// word is shaped once. Not for sharing between threads.
#pragma once

#include <array>
#include <map>
#include <set>
#include <unordered_map>

#include <string>
#include "text/font.hpp"

namespace caxton {

struct ShapedGlyph {
  const Font* font = nullptr;
  std::uint32_t id = 0;
  std::uint32_t cluster = 0;  ///< Where its characters start in the word.
  float advance = 0;
  float right = 0;
  float up = 0;
  bool emboldened = false;  ///< A figurine in bold text. Fonts of signs have no bold of their own.
};

/// In ems, with its glyphs in the order of its characters.
struct ShapedWord {
  std::vector<ShapedGlyph> glyphs;
  double width = 0;
};

class FontSet;

/// A family in one weight and slant, with the fonts that supply what it lacks.
class Typeface {
 public:
  Typeface(FontSet& fonts, std::string family, FontStyle style);

  /// A word that is to be letter-spaced gets no ligatures. The result lives as long as the face.
  [[nodiscard]] const ShapedWord& shape(std::string_view word, bool spaced, bool right_to_left = false);
  [[nodiscard]] double space_width() const { return space_width_; }
  [[nodiscard]] double cap_height() const { return cap_height_; }

 private:
  struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
  };
  using WordCache = std::unordered_map<std::string, ShapedWord, TextHash, std::equal_to<>>;

  const Font* font_for(char32_t character, const Font* previous);
  const Font* substitute_for(char32_t character);

  FontSet& fonts_;
  std::string family_;
  FontStyle style_;
  const Font* own_;  ///< Null if no font at all is installed, and then nothing is shaped.
  double space_width_;
  double cap_height_;
  std::unordered_map<char32_t, const Font*> substitutes_;
  std::array<WordCache, 4> words_;  ///< For each way of shaping.
};

class FontSet {
 public:
  /// Chess pieces and other signs come from `symbol_family` before any other.
  FontSet(World& world, std::string symbol_family)
      : world_(world), symbol_family_(std::move(symbol_family)) {}

  /// Any other font stands in for a family that is not installed.
  [[nodiscard]] Typeface& typeface(const std::string& family, FontStyle style = {});
  /// The characters that were asked for, and that no font has.
  [[nodiscard]] const std::set<char32_t>& missing() const { return missing_; }

 private:
  friend class Typeface;

  World& world_;
  std::string symbol_family_;
  std::map<std::pair<std::string, FontStyle>, Typeface> typefaces_;
  std::set<char32_t> missing_;
};

/// With the parts that emoji are built from: skin tones, flags' letters and keycaps. Chess pieces are none.
[[nodiscard]] bool is_emoji(char32_t character);
/// Takes out the emoji that no font has. The face's font set counts them as missing.
void drop_missing_emoji(std::string& text, Typeface& face);

}  // namespace caxton

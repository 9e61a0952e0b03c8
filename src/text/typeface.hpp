/// Words shaped into glyphs, unhinted. A font is opened when a character first needs it, and each word is
/// shaped once. Not for sharing between threads.
#pragma once

#include <array>
#include <map>
#include <set>
#include <unordered_map>

#include "graphics/display_list.hpp"

struct hb_font_t;

namespace caxton {

/// One open font file. Its measures are in ems.
class Font {
 public:
  explicit Font(FontFile file);
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font();

  [[nodiscard]] const std::shared_ptr<const FontFile>& file() const { return file_; }
  [[nodiscard]] hb_font_t* handle() const { return handle_; }
  /// 0 if it has none.
  [[nodiscard]] std::uint32_t glyph_for(char32_t character) const;
  [[nodiscard]] std::uint32_t space() const { return space_; }
  [[nodiscard]] double ems(int units) const { return units * em_per_unit_; }
  [[nodiscard]] double cap_height() const;

 private:
  std::shared_ptr<const FontFile> file_;
  hb_font_t* handle_ = nullptr;
  double em_per_unit_ = 0;
  std::uint32_t space_ = 0;
};

struct ShapedGlyph {
  const Font* font = nullptr;
  std::uint32_t id = 0;
  std::uint32_t cluster = 0;  ///< Where its characters start in the word.
  float advance = 0;
  float right = 0;
  float up = 0;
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
  Typeface(FontSet& fonts, std::string family, bool bold, bool italic);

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
  bool bold_;
  bool italic_;
  const Font* own_;
  double space_width_ = 0;
  double cap_height_ = 0;
  std::unordered_map<char32_t, const Font*> substitutes_;
  std::vector<const Font*> system_fonts_;
  std::array<WordCache, 4> words_;  ///< For each way of shaping.
};

class FontSet {
 public:
  /// Chess men and other signs come from `symbol_family` before any other.
  explicit FontSet(std::string symbol_family) : symbol_family_(std::move(symbol_family)) {}

  /// A family that is not installed has no glyphs of its own.
  [[nodiscard]] Typeface& typeface(const std::string& family, bool bold, bool italic);
  /// The characters that were asked for, and that no font has.
  [[nodiscard]] const std::set<char32_t>& missing() const { return missing_; }

 private:
  friend class Typeface;
  const Font* open(const FontFile& file);
  const Font* open(std::string_view family, bool bold, bool italic);

  std::string symbol_family_;
  std::map<std::pair<std::string, int>, Font> fonts_;
  std::map<std::tuple<std::string, bool, bool>, Typeface, std::less<>> typefaces_;
  std::set<char32_t> missing_;
};

}  // namespace caxton

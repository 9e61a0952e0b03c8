/// The glyphs that a PDF uses, gathered into small embedded fonts that say what text each glyph stands for.
#pragma once

#include <deque>

#include "render/font_shelf.hpp"
#include "render/pdf/objects.hpp"

namespace caxton {

class PdfFonts {
 public:
  struct Character {
    std::size_t subset = 0;  ///< A page calls it "F" and this number.
    char code = 0;
    double advance = 0;  ///< In thousandths of an em.
    std::string text;
  };
  struct Face {
    FontOutlines* outlines = nullptr;
    std::optional<std::size_t> open_subset;
    std::vector<std::vector<Character>> by_glyph;  ///< One glyph may stand for several texts.
  };

  explicit PdfFonts(PdfObjects& objects) : objects_(objects) {}

  Face& face_of(const FontFile& file);
  /// The reference lasts until the next call.
  const Character& character(Face& face, std::uint32_t glyph, std::string_view text);
  [[nodiscard]] PdfObject object_of(std::size_t subset) const { return subsets_[subset].object; }
  /// Writes the fonts, once all text is known.
  void finish();

 private:
  struct Subset {
    PdfObject object;
    FontOutlines* outlines;
    std::vector<const Outline*> glyphs;
    std::vector<std::string> texts;
  };
  void write(const Subset& subset);

  PdfObjects& objects_;
  FontShelf shelf_;
  std::unordered_map<const FontFile*, Face*> by_file_;
  std::deque<Face> faces_;
  std::vector<Subset> subsets_;
};

}  // namespace caxton

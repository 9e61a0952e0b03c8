#include "render/pdf/fonts.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "render/deflater.hpp"
#include "render/numbers.hpp"
#include "render/pdf/compact_font.hpp"

namespace caxton {
namespace {

// The codes below this one include those that a string would have to escape, but for the backslash.
constexpr int first_subset_code = '*';
constexpr std::size_t subset_capacity = 256 - first_subset_code;

/// Six capitals that tell this subset from others of the font, which matters when files are merged.
std::string subset_name(const FontOutlines& font, std::span<const Outline* const> glyphs,
                        std::string_view map) {
  std::string contents(map);
  for (const Outline* glyph : glyphs) append_number(contents, glyph->advance + signed_area(glyph->path));
  std::string name;
  for (std::uint32_t hash = crc_of(contents); name.size() < 6; hash /= 26)
    name += static_cast<char>('A' + hash % 26);
  name += '+';
  for (const char c : font.postscript_name().substr(0, 63)) {
    if (is_alphanumeric(c) || c == '-') name += c;
  }
  return name.ends_with('+') ? name + "Unnamed" : name;
}

std::string unicode_map(std::span<const std::string> texts) {
  constexpr std::size_t block = 100;
  std::string map =
      "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
      "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n1 begincodespacerange\n<00><FF>\nendcodespacerange\n";
  for (std::size_t first = 0; first < texts.size(); first += block) {
    const std::size_t end = std::min(first + block, texts.size());
    map += fmt::format("{} beginbfchar\n", end - first);
    for (std::size_t index = first; index < end; ++index)
      map += fmt::format("<{:02X}><{}>\n", first_subset_code + index, utf16_digits(texts[index]));
    map += "endbfchar\n";
  }
  return map + "endcmap CMapName currentdict/CMap defineresource pop end end\n";
}

}  // namespace

PdfFonts::Face& PdfFonts::face_of(const FontFile& file) {
  Face*& face = by_file_[&file];
  if (face == nullptr) {
    FontOutlines* outlines = &shelf_.open(file);
    const auto known = std::ranges::find(faces_, outlines, &Face::outlines);
    face = known != faces_.end() ? &*known : &faces_.emplace_back(Face{outlines});
  }
  return *face;
}

const PdfFonts::Character& PdfFonts::character(Face& face, std::uint32_t glyph, std::string_view text) {
  if (glyph > UINT16_MAX) glyph = 0;
  if (glyph >= face.by_glyph.size()) face.by_glyph.resize(glyph + 1);
  for (const Character& known : face.by_glyph[glyph]) {
    if (known.text == text) return known;
  }
  if (!face.open_subset || subsets_[*face.open_subset].glyphs.size() == subset_capacity) {
    face.open_subset = subsets_.size();
    subsets_.push_back({objects_.reserve(), face.outlines});
  }
  Subset& subset = subsets_[*face.open_subset];
  const auto code = static_cast<char>(first_subset_code + subset.glyphs.size());
  subset.glyphs.push_back(&face.outlines->outline(glyph));
  subset.texts.emplace_back(text);
  return face.by_glyph[glyph].emplace_back(
      Character{*face.open_subset, code, subset.glyphs.back()->advance, std::string(text)});
}

void PdfFonts::finish() {
  for (const Subset& subset : subsets_) write(subset);
}

void PdfFonts::write(const Subset& subset) {
  Rect bounds;
  std::string widths;
  std::string names;
  int code = first_subset_code;
  for (const Outline* glyph : subset.glyphs) {
    bounds = bounds.with(bounds_of(glyph->path));
    widths += numbers_text({glyph->advance}) + ' ';
    names += '/' + compact_glyph_name(code++);
  }
  const std::string map = unicode_map(subset.texts);
  const std::string name = subset_name(*subset.outlines, subset.glyphs, map);
  const PdfObject program =
      objects_.add_stream("/Subtype/Type1C", compact_font(name, subset.glyphs, first_subset_code, bounds));
  const auto [ascent, descent] = subset.outlines->ascent_and_descent();
  const bool italic = subset.outlines->italic();
  constexpr int symbolic_flag = 4;
  constexpr int italic_flag = 64;
  const PdfObject descriptor = objects_.add(fmt::format(
      "<</Type/FontDescriptor/FontName/{}/Flags {}/FontBBox[{}]/ItalicAngle {}/Ascent {}/Descent {}"
      "/CapHeight 700/StemV 80/FontFile3 {}>>",
      name, symbolic_flag | (italic ? italic_flag : 0),
      numbers_text({bounds.left, -bounds.bottom, bounds.right, -bounds.top}), italic ? -12 : 0,
      nearest_whole(ascent), -nearest_whole(descent), reference_to(program)));
  objects_.put(subset.object,
               fmt::format("<</Type/Font/Subtype/Type1/BaseFont/{0}/FirstChar {1}/LastChar {2}/Widths[{3}]"
                           "/Encoding<</Differences[{1}{4}]>>/FontDescriptor {5}/ToUnicode {6}>>",
                           name, first_subset_code, code - 1, widths, names, reference_to(descriptor),
                           reference_to(objects_.add_stream("", map))));
}

}  // namespace caxton

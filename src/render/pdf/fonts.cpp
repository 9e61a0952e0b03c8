#include "render/pdf/fonts.hpp"

#include <fmt/format.h>
#include <hb-ot.h>
#include <hb-subset.h>

#include "base/fatal_error.hpp"
#include "base/handle.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "render/numbers.hpp"

namespace caxton {
namespace {

using Blob = Handle<hb_blob_t, hb_blob_destroy>;

constexpr hb_tag_t cff_table = HB_TAG('C', 'F', 'F', ' ');

bool has_table(hb_face_t* face, hb_tag_t tag) {
  return hb_blob_get_length(Blob(hb_face_reference_table(face, tag)).get()) > 0;
}

std::string unicode_map(const std::map<std::uint32_t, PdfFont::UsedGlyph>& glyphs) {
  constexpr std::size_t longest_block = 100;
  std::string map =
      "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
      "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
      "1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n";
  auto next = glyphs.begin();
  for (std::size_t first = 0; first < glyphs.size(); first += longest_block) {
    const std::size_t count = std::min(longest_block, glyphs.size() - first);
    map += fmt::format("{} beginbfchar\n", count);
    for (std::size_t done = 0; done < count; ++done, ++next) {
      const PdfFont::UsedGlyph& glyph = next->second;
      map += fmt::format("<{:04X}><{}>\n", glyph.cid, utf16_digits(glyph.text.empty() ? " " : glyph.text));
    }
    map += "endbfchar\n";
  }
  return map + "endcmap CMapName currentdict/CMap defineresource pop end end\n";
}

}  // namespace

PdfFont::PdfFont(FontFile file, FontOutlines& outlines)
    : file_(std::move(file)),
      outlines_(outlines),
      face_(hb_face_create(Blob(hb_blob_create(file_.bytes.data(), static_cast<unsigned>(file_.bytes.size()),
                                               HB_MEMORY_MODE_READONLY, nullptr, nullptr))
                               .get(),
                           file_.index),
            hb_face_destroy),
      is_truetype_(has_table(face_.get(), HB_TAG('g', 'l', 'y', 'f'))),
      is_cff_(has_table(face_.get(), cff_table)),
      by_id_(hb_face_get_glyph_count(face_.get())) {}

PdfFont::UsedGlyph& PdfFont::use(std::uint32_t glyph) {
  if (glyph < by_id_.size() && by_id_[glyph] != nullptr) return *by_id_[glyph];
  const auto [entry, is_new] = glyphs_.try_emplace(glyph);
  if (glyph < by_id_.size()) by_id_[glyph] = &entry->second;
  if (is_new)
    entry->second = {static_cast<std::uint16_t>(outlines_.cid_of(glyph)), outlines_.outline(glyph).advance};
  return entry->second;
}

bool PdfFont::maps_to(std::uint32_t glyph, std::string_view text) {
  constexpr std::size_t longest_text = 32;
  std::string& mapped = use(glyph).text;
  if (mapped.empty() && !text.empty() && text.size() <= longest_text) {
    // The first letter after a drop cap is copied with the cap, which is not its own text.
    std::size_t last = offset_of_character(text, count_characters(text) - 1);
    if (last == 0 || outlines_.glyph_for(next_character(text, last)) != glyph) mapped = text;
  }
  return !text.empty() && mapped == text;
}

/// Glyphs keep their numbers, since the pages are written before the subset is known.
std::string PdfFont::subset() const {
  const Handle<hb_subset_input_t, hb_subset_input_destroy> input(hb_subset_input_create_or_fail());
  if (!input) throw std::bad_alloc();
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_DESUBROUTINIZE |
                                             HB_SUBSET_FLAGS_NOTDEF_OUTLINE);
  for (const auto& used : glyphs_) hb_set_add(hb_subset_input_glyph_set(input.get()), used.first);
  for (const char* unused : {"GSUB", "GPOS", "GDEF", "MATH", "STAT"})
    hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG),
               hb_tag_from_string(unused, 4));
  for (unsigned axis = 0; axis < hb_ot_var_get_axis_count(face_.get()); ++axis) {
    hb_ot_var_axis_info_t info{};
    unsigned one = 1;
    hb_ot_var_get_axis_infos(face_.get(), axis, &one, &info);
    hb_subset_input_pin_axis_location(input.get(), face_.get(), info.tag,
                                      axis < file_.axes.size() ? file_.axes[axis] : info.default_value);
  }
  const Handle<hb_face_t, hb_face_destroy> subset(hb_subset_or_fail(face_.get(), input.get()));
  if (!subset)
    throw fatal_file_error(file_.path, "this font is damaged, and cannot be embedded; choose another");
  const Blob program(is_truetype_ ? hb_face_reference_blob(subset.get())
                                  : hb_face_reference_table(subset.get(), cff_table));
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(program.get(), &size);
  return {bytes, size};
}

/// Six capitals tell this subset from others of the font, which matters when files are merged.
std::string PdfFont::subset_name() const {
  std::string contents;
  for (const auto& used : glyphs_) contents += std::to_string(used.first) + ' ';
  for (const float axis : file_.axes) append_number(contents, axis);
  std::string name;
  for (std::uint32_t hash = crc_of(contents); name.size() < 6; hash /= 26)
    name += static_cast<char>('A' + hash % 26);
  name += '+';
  for (const char c : outlines_.postscript_name().substr(0, 63)) {
    if (is_alphanumeric(c) || c == '-') name += c;
  }
  return name.ends_with('+') ? name + "Unnamed" : name;
}

PdfObject PdfFont::add_descriptor(const std::string& name, PdfObjects& objects) const {
  constexpr int symbolic_flag = 4;
  constexpr int italic_flag = 64;
  const std::string bytes = subset();
  const PdfObject program = objects.add_stream(
      is_truetype_ ? fmt::format("/Length1 {}", bytes.size()) : "/Subtype/CIDFontType0C", bytes);
  Rect bounds;
  for (const auto& used : glyphs_) bounds = bounds.with(bounds_of(outlines_.outline(used.first).path));
  const auto [ascent, descent] = outlines_.ascent_and_descent();
  const bool italic = outlines_.italic();
  return objects.add(fmt::format(
      "<</Type/FontDescriptor/FontName/{}/Flags {}/FontBBox[{}]/ItalicAngle {}/Ascent {}/Descent {}"
      "/CapHeight 700/StemV 80/FontFile{} {}>>",
      name, symbolic_flag | (italic ? italic_flag : 0),
      numbers_text({bounds.left, -bounds.bottom, bounds.right, -bounds.top}), italic ? -12 : 0,
      nearest_whole(ascent), -nearest_whole(descent), is_truetype_ ? 2 : 3, reference_to(program)));
}

void PdfFont::write(PdfObjects& objects) const {
  std::string widths;
  for (const auto& [id, glyph] : glyphs_) widths += fmt::format("{}[{}]", glyph.cid, glyph.advance);
  const std::string name = subset_name();
  const PdfObject descriptor = add_descriptor(name, objects);
  const PdfObject cid_font = objects.add(fmt::format(
      "<</Type/Font/Subtype/{}/BaseFont/{}/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
      "/FontDescriptor {}/W[{}]>>",
      is_truetype_ ? "CIDFontType2/CIDToGIDMap/Identity" : "CIDFontType0", name, reference_to(descriptor),
      widths));
  const PdfObject map = objects.add_stream("", unicode_map(glyphs_));
  objects.put(object,
              fmt::format("<</Type/Font/Subtype/Type0/BaseFont/{}/Encoding/Identity-H/DescendantFonts[{}]"
                          "/ToUnicode {}>>",
                          name, reference_to(cid_font), reference_to(map)));
}

PdfFont* PdfFonts::font_of(const FontFile& file) {
  PdfFont*& font = by_address_[&file];
  if (font == nullptr) {
    const auto known = std::ranges::find_if(fonts_, [&](const auto& each) { return each.first == file; });
    font = &(known != fonts_.end() ? *known : fonts_.emplace_back(file, PdfFont(file, outlines_.open(file))))
                .second;
    if (font->can_be_embedded() && font->object == PdfObject{}) font->object = objects_.reserve();
  }
  return font->can_be_embedded() ? font : nullptr;
}

void PdfFonts::finish() {
  for (const auto& [file, font] : fonts_) {
    if (font.can_be_embedded()) font.write(objects_);
  }
}

}  // namespace caxton

#include "text/typeface.hpp"

#include <glib.h>
#include <hb.h>

#include <array>

#include "base/handle.hpp"
#include "base/unicode.hpp"
#include "text/font_list.hpp"
#include "text/system_fonts.hpp"

namespace caxton {
namespace {

/// Geometric shapes, stars, chess men and dingbats.
bool is_sign_character(char32_t character) { return character >= U'■' && character <= U'➿'; }

/// Arrows and mathematical signs, from which most of an annotator's signs are taken.
bool is_mathematical_sign(char32_t character) { return character >= 0x2190 && character <= 0x2AFF; }

/// Joiners, variation selectors and the like steer the shaping, and need no glyph.
bool is_invisible_character(char32_t character) {
  return g_unichar_type(character) == G_UNICODE_FORMAT || (character >= 0xFE00 && character <= 0xFE0F) ||
         (character != U'\0' && g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR);
}

/// A font with only the Greek of mathematics would share each word with another font.
bool font_serves(const Font& font, char32_t character) {
  if (font.glyph_for(character) == 0) return false;
  return character < U'Α' || character > U'ω' || font.glyph_for(U'ά') != 0;
}

/// Shapes bytes `begin` up to `end` of the word, and adds them to it.
void shape_stretch(const Font& font, std::string_view word, std::size_t begin, std::size_t end, bool spaced,
                   bool right_to_left, ShapedWord& shaped) {
  thread_local const Handle<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
  hb_buffer_clear_contents(buffer.get());
  hb_buffer_add_utf8(buffer.get(), word.data(), static_cast<int>(word.size()), static_cast<unsigned>(begin),
                     static_cast<int>(end - begin));
  // The language is fixed so that the user's locale cannot change a page.
  hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
  hb_buffer_set_direction(buffer.get(), right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_guess_segment_properties(buffer.get());
  if (hb_buffer_get_script(buffer.get()) == HB_SCRIPT_INVALID)
    hb_buffer_set_script(buffer.get(), HB_SCRIPT_LATIN);
  const hb_feature_t no_ligatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START,
                                  HB_FEATURE_GLOBAL_END};
  hb_shape(font.handle(), buffer.get(), &no_ligatures, spaced ? 1 : 0);
  if (right_to_left) hb_buffer_reverse(buffer.get());

  unsigned count = 0;
  const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
  const auto ems = [&](int units) { return static_cast<float>(font.ems(units)); };
  for (unsigned i = 0; i < count; ++i) {
    shaped.glyphs.push_back({&font, infos[i].codepoint, infos[i].cluster, ems(positions[i].x_advance),
                             ems(positions[i].x_offset), ems(positions[i].y_offset)});
    shaped.width += shaped.glyphs.back().advance;
  }
}

}  // namespace

Font::Font(FontFile file) : file_(std::make_shared<const FontFile>(std::move(file))) {
  const Handle<hb_blob_t, hb_blob_destroy> blob(hb_blob_create_from_file(file_->path.c_str()));
  const Handle<hb_face_t, hb_face_destroy> face(
      hb_face_create(blob.get(), static_cast<unsigned>(file_->index)));
  handle_ = hb_font_create(face.get());
  em_per_unit_ = 1.0 / hb_face_get_upem(face.get());
  space_ = glyph_for(U' ');
}

Font::~Font() { hb_font_destroy(handle_); }

std::uint32_t Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(handle_, character, &glyph) != 0 ? glyph : 0;
}

double Font::cap_height() const {
  hb_glyph_extents_t extents{};
  const std::uint32_t glyph = glyph_for(U'H');
  return glyph != 0 && hb_font_get_glyph_extents(handle_, glyph, &extents) != 0 ? ems(extents.y_bearing)
                                                                                : 0.7;
}

Typeface::Typeface(FontSet& fonts, std::string family, bool bold, bool italic)
    : fonts_(fonts),
      family_(std::move(family)),
      bold_(bold),
      italic_(italic),
      own_(fonts.open(family_, bold, italic)) {
  if (own_ == nullptr) own_ = fonts.open(FontFile{});
  const std::uint32_t space = own_->space();
  space_width_ = space != 0 ? own_->ems(hb_font_get_glyph_h_advance(own_->handle(), space)) : 0.25;
  cap_height_ = own_->cap_height();
}

const ShapedWord& Typeface::shape(std::string_view word, bool spaced, bool right_to_left) {
  WordCache& cache = words_[(spaced ? 1 : 0) + (right_to_left ? 2 : 0)];
  if (const auto known = cache.find(word); known != cache.end()) return known->second;

  ShapedWord shaped;
  shaped.glyphs.reserve(word.size());
  const Font* current = nullptr;
  std::size_t begin = 0;
  for (std::size_t next = 0; next < word.size();) {
    const std::size_t at = next;
    const Font* font = font_for(next_character(word, next), current);
    if (current != nullptr && font != current) {
      shape_stretch(*current, word, begin, at, spaced, right_to_left, shaped);
      begin = at;
    }
    current = font;
  }
  if (current != nullptr) shape_stretch(*current, word, begin, word.size(), spaced, right_to_left, shaped);
  return cache.emplace(word, std::move(shaped)).first->second;
}

const Font* Typeface::font_for(char32_t character, const Font* previous) {
  if (previous != nullptr && g_unichar_ismark(character) != 0 && font_serves(*previous, character))
    return previous;
  if (!is_sign_character(character) && font_serves(*own_, character)) return own_;
  if (is_invisible_character(character)) return previous != nullptr ? previous : own_;
  const auto [entry, is_new] = substitutes_.try_emplace(character, nullptr);
  if (is_new) entry->second = substitute_for(character);
  return entry->second;
}

const Font* Typeface::substitute_for(char32_t character) {
  std::vector families{family_, fallback_family(family_), fonts_.symbol_family_};
  if (is_sign_character(character)) std::rotate(families.begin(), families.end() - 1, families.end());
  // Named faces make these the same on every machine, whatever else is installed.
  if (is_mathematical_sign(character))
    families.insert(families.end(), {"Noto Sans Math", "Noto Sans Symbols"});
  for (const std::string& family : families) {
    const Font* font = family.empty() ? nullptr : fonts_.open(family, bold_, italic_);
    if (font != nullptr && font_serves(*font, character)) return font;
  }
  for (const Font* font : system_fonts_) {
    if (font->glyph_for(character) != 0) return font;
  }
  if (const auto file = find_font_with(character, bold_, italic_)) {
    const Font* font = system_fonts_.emplace_back(fonts_.open(*file));
    if (font->glyph_for(character) != 0) return font;
  }
  fonts_.missing_.insert(character);
  return own_;
}

Typeface& FontSet::typeface(const std::string& family, bool bold, bool italic) {
  return typefaces_.try_emplace({family, bold, italic}, *this, family, bold, italic).first->second;
}

const Font* FontSet::open(const FontFile& file) {
  return &fonts_.try_emplace({file.path, file.index}, file).first->second;
}

const Font* FontSet::open(std::string_view family, bool bold, bool italic) {
  const auto file = find_font_file(family, bold, italic);
  return file ? open(*file) : nullptr;
}

}  // namespace caxton

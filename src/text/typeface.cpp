#include "text/typeface.hpp"

#include <pango/pango.h>

#include <algorithm>
#include "base/handle.hpp"
#include "base/unicode.hpp"
#include "text/font_list.hpp"

namespace caxton {
namespace {

/// Geometric shapes, stars, chess pieces and dingbats.
bool is_sign_character(char32_t character) { return character >= U'■' && character <= U'➿'; }

/// Arrows and mathematical signs, from which most of an annotator's signs are taken.
bool is_mathematical_sign(char32_t character) { return character >= 0x2190 && character <= 0x2AFF; }

/// Joiners, variation selectors and the like only affect shaping, and need no glyph.
bool is_invisible_character(char32_t character) {
  return g_unichar_type(character) == G_UNICODE_FORMAT || (character >= 0xFE00 && character <= 0xFE0F) ||
         (character != U'\0' && g_unichar_type(character) == G_UNICODE_SPACE_SEPARATOR);
}

/// A font with only the Greek of mathematics would share each word with another font.
bool font_covers(const Font& font, char32_t character) {
  if (font.glyph_for(character) == 0) return false;
  return character < U'Α' || character > U'ω' || font.glyph_for(U'ά') != 0;
}

void free_items(GList* items) {
  g_list_free_full(items, [](gpointer item) { pango_item_free(static_cast<PangoItem*>(item)); });
}

/// Adds the glyphs of one item in the order of their characters. A combining mark joins its letter's cluster.
void shape_item(const PangoItem& item, const Font& font, std::string_view word, ShapedWord& shaped) {
  const Handle<PangoGlyphString, pango_glyph_string_free> glyphs(pango_glyph_string_new());
  pango_shape_with_flags(word.data() + item.offset, item.length, word.data(), static_cast<int>(word.size()),
                         &item.analysis, glyphs.get(), PANGO_SHAPE_NONE);
  const auto ems = [](int units) { return static_cast<float>(units / pango_em); };
  for (int count = 0; count < glyphs->num_glyphs; ++count) {
    const int index = item.analysis.level % 2 == 1 ? glyphs->num_glyphs - 1 - count : count;
    const auto& [id, place, attributes] = glyphs->glyphs[index];
    auto cluster = static_cast<std::uint32_t>(item.offset + glyphs->log_clusters[index]);
    if (count > 0 && g_unichar_ismark(g_utf8_get_char(word.data() + cluster)) != 0)
      cluster = shaped.glyphs.back().cluster;
    const std::uint32_t known = id == PANGO_GLYPH_EMPTY                ? font.space
                                : (id & PANGO_GLYPH_UNKNOWN_FLAG) != 0 ? 0
                                                                       : id;
    shaped.glyphs.push_back(
        {&font, known, cluster, ems(place.width), ems(place.x_offset), ems(-place.y_offset)});
    shaped.width += shaped.glyphs.back().advance;
  }
}

/// ASCII and the dash of a move, which Pango would not split. Asking it takes as long as the shaping.
bool is_one_latin_item(std::string_view text) {
  for (std::size_t next = 0; next < text.size();) {
    const char32_t character = next_character(text, next);
    if ((character < U' ' || character > U'~') && character != U'–') return false;
  }
  return true;
}

/// Pango splits the run where the script changes. Its own fallback is off, since that could take a colour
/// emoji for a Pawn, or other signs on another machine.
void shape_run(const Font& font, std::string_view word, TextRange run, bool spaced, bool right_to_left,
               ShapedWord& shaped) {
  const std::lock_guard lock(font.mutex);
  if (!spaced && !right_to_left && is_one_latin_item(run.of(word))) {
    PangoItem item{static_cast<int>(run.begin),
                   static_cast<int>(run.end - run.begin),
                   static_cast<int>(count_characters(run.of(word))),
                   {}};
    item.analysis.font = font.pango;
    item.analysis.script = PANGO_SCRIPT_LATIN;
    item.analysis.language = pango_context_get_language(font.context);
    shape_item(item, font, word, shaped);
    return;
  }
  const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
  pango_attr_list_insert(attributes.get(), pango_attr_fallback_new(FALSE));
  if (spaced) pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0"));
  const Handle<GList, free_items> items(pango_itemize(font.context, word.data(), static_cast<int>(run.begin),
                                                      static_cast<int>(run.end - run.begin), attributes.get(),
                                                      nullptr));
  for (const GList* link = items.get(); link != nullptr; link = link->next) {
    PangoItem item = *static_cast<PangoItem*>(link->data);
    item.analysis.font = font.pango;
    item.analysis.level = right_to_left ? 1 : 0;  // The paragraph has settled it.
    // Some fonts kern digits and punctuation only under a script.
    if (item.analysis.script == PANGO_SCRIPT_COMMON) item.analysis.script = PANGO_SCRIPT_LATIN;
    shape_item(item, font, word, shaped);
  }
}

}  // namespace

bool is_emoji(char32_t character) {
  const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
  if (within(U'♔', U'♟') || within(0x1FA00, 0x1FA6F)) return false;
  return within(0x1F000, 0x1FAFF) || within(0x2600, 0x27BF) || within(0x231A, 0x231B) ||
         within(0x23E9, 0x23FA) || within(0x2B05, 0x2B55) || character == 0x20E3;
}

void drop_missing_emoji(std::string& text, Typeface& face) {
  constexpr unsigned char least_lead_byte = 0xE2;
  if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= least_lead_byte; })) return;
  std::string kept;
  bool dropped = false;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    const char32_t character = next_character(text, next);
    const std::string_view spelling = std::string_view(text).substr(at, next - at);
    if (is_emoji(character)) {
      dropped = std::ranges::any_of(face.shape(spelling, false).glyphs,
                                    [](const ShapedGlyph& glyph) { return glyph.id == 0; });
    } else {
      // Joiners, variation selectors and a flag's tags go with their emoji.
      dropped = dropped && (character == 0x200D || character == 0xFE0E || character == 0xFE0F ||
                            (character >= 0xE0020 && character <= 0xE007F));
    }
    if (!dropped) kept += spelling;
  }
  text = std::move(kept);
}

Typeface::Typeface(FontSet& fonts, std::string family, FontStyle style)
    : fonts_(fonts), family_(std::move(family)), style_(style), own_(fonts.world_.font(family_, style)) {
  if (own_ == nullptr) own_ = fonts.world_.fallback_font(U'a', style);
  space_width_ = own_ == nullptr ? 0 : own_->space_width();
  cap_height_ = own_ == nullptr ? 0 : own_->cap_height();
}

const ShapedWord& Typeface::shape(std::string_view word, bool spaced, bool right_to_left) {
  WordCache& cache = words_[(spaced ? 1 : 0) + (right_to_left ? 2 : 0)];
  if (const auto known = cache.find(word); known != cache.end()) return known->second;

  const std::string text = with_valid_utf8(word);
  ShapedWord shaped;
  shaped.glyphs.reserve(text.size());
  const Font* current = nullptr;
  std::size_t begin = 0;
  for (std::size_t next = 0; next < text.size() && own_ != nullptr;) {
    const std::size_t at = next;
    const Font* font = font_for(next_character(text, next), current);
    if (current != nullptr && font != current)
      shape_run(*current, text, {std::exchange(begin, at), at}, spaced, right_to_left, shaped);
    current = font;
  }
  if (current != nullptr) shape_run(*current, text, {begin, text.size()}, spaced, right_to_left, shaped);
  for (ShapedGlyph& glyph : shaped.glyphs) {
    std::size_t at = glyph.cluster;
    const char32_t character = next_character(text, at);
    glyph.emboldened = style_.bold && character >= U'♔' && character <= U'♟';
  }
  return cache.emplace(word, std::move(shaped)).first->second;
}

const Font* Typeface::font_for(char32_t character, const Font* previous) {
  if (previous != nullptr && g_unichar_ismark(character) != 0 && font_covers(*previous, character))
    return previous;
  if (!is_sign_character(character) && font_covers(*own_, character)) return own_;
  if (is_invisible_character(character)) return previous != nullptr ? previous : own_;
  const auto [entry, is_new] = substitutes_.try_emplace(character, nullptr);
  if (is_new) entry->second = substitute_for(character);
  return entry->second;
}

const Font* Typeface::substitute_for(char32_t character) {
  std::vector families{family_, declared_value(family_, "fallback"), fonts_.symbol_family_};
  if (is_sign_character(character)) std::rotate(families.begin(), families.end() - 1, families.end());
  // Named faces make these the same on every machine, whatever else is installed.
  if (is_mathematical_sign(character))
    families.insert(families.end(), {"Noto Sans Math", "Noto Sans Symbols"});
  for (const std::string& family : families) {
    const Font* font = family.empty() ? nullptr : fonts_.world_.font(family, style_);
    if (font != nullptr && font_covers(*font, character)) return font;
  }
  if (const Font* font = fonts_.world_.fallback_font(character, style_)) return font;
  fonts_.missing_.insert(character);
  return own_;
}

Typeface& FontSet::typeface(const std::string& family, FontStyle style) {
  return typefaces_.try_emplace({family, style}, *this, family, style).first->second;
}

}  // namespace caxton

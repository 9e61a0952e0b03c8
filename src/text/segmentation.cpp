#include "text/segmentation.hpp"

#include <pango/pango.h>

#include <algorithm>

#include "base/handle.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

/// Only characters from before Hebrew, the first script that runs from the right, and dashes, quotation
/// marks and figurines.
bool is_plainly_left_to_right(std::string_view text) {
  constexpr char32_t hebrew = 0x590;
  for (std::size_t next = 0; next < text.size();) {
    const char32_t character = next_character(text, next);
    const bool is_sign = (character >= U'‐' && character <= U'…') || (character >= U'♔' && character <= U'♟');
    if (character >= hebrew && !is_sign) return false;
  }
  return true;
}

}  // namespace

BidiLevels bidi_levels(std::string_view paragraph) {
  if (is_plainly_left_to_right(paragraph)) return {};
  const std::string text = with_valid_utf8(paragraph);
  PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
  const Handle<guint8, g_free> levels(
      pango_log2vis_get_embedding_levels(text.data(), static_cast<int>(text.size()), &direction));
  BidiLevels found{{}, direction == PANGO_DIRECTION_RTL};
  if (std::all_of(levels.get(), levels.get() + count_characters(text), std::logical_not())) return found;
  for (std::size_t next = 0, index = 0; next < text.size(); ++index) {
    next_character(text, next);
    found.bytes.resize(next, levels.get()[index]);
  }
  return found;
}

std::vector<std::size_t> break_opportunities(std::string_view word) {
  // Most words are letters and digits with at most one stop, and the rules allow no break in those.
  const bool has_stop = word.ends_with(',') || word.ends_with('.');
  if (std::all_of(word.begin(), word.end() - (has_stop ? 1 : 0), is_alphanumeric)) return {};
  const std::string text = with_valid_utf8(word);
  std::vector<PangoLogAttr> attributes(count_characters(text) + 1);
  pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, pango_language_from_string("en"),
                      attributes.data(), static_cast<int>(attributes.size()));
  std::vector<std::size_t> offsets;
  for (std::size_t next = 0, index = 0; next < text.size(); ++index) {
    if (index > 0 && attributes[index].is_line_break != 0) offsets.push_back(next);
    next_character(text, next);
  }
  return offsets;
}

}  // namespace caxton

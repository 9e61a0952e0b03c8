#include "text/script_analysis.hpp"

#include <pango/pango.h>

#include "base/handle.hpp"
#include "base/unicode.hpp"
#include "graphics/shared_library.hpp"

namespace caxton {
namespace {

const SharedLibrary& pango_library() {
  static const SharedLibrary library("pango-1.0", 0, "libpango-1.0-0");
  return library;
}

#define CAXTON_PANGO(name) CAXTON_FROM(pango_library(), pango_##name)

void mark_script_starts(const std::string& text, ScriptAnalysis& analysis) {
  PangoScriptIter* scripts = CAXTON_PANGO(script_iter_new)(text.data(), static_cast<int>(text.size()));
  while (CAXTON_PANGO(script_iter_next)(scripts) != 0) {
    const char* start = nullptr;
    CAXTON_PANGO(script_iter_get_range)(scripts, &start, nullptr, nullptr);
    analysis.bytes[static_cast<std::size_t>(start - text.data())].starts_script = true;
  }
  CAXTON_PANGO(script_iter_free)(scripts);
}

}  // namespace

bool needs_script_analysis(std::string_view text) {
  constexpr char32_t first_of_other_scripts = 0x530;
  for (std::size_t next = 0; next < text.size();) {
    const char32_t character = next_character(text, next);
    if (character < first_of_other_scripts) continue;
    const GUnicodeScript script = g_unichar_get_script(character);
    if (script != G_UNICODE_SCRIPT_COMMON && script != G_UNICODE_SCRIPT_INHERITED &&
        script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_GREEK &&
        script != G_UNICODE_SCRIPT_CYRILLIC && script != G_UNICODE_SCRIPT_UNKNOWN)
      return true;
  }
  return false;
}

ScriptAnalysis analyse_scripts(std::string_view paragraph) {
  if (auto absence = pango_library().absence("text in this script")) throw std::move(*absence);
  // Pango wants valid UTF-8 with no NUL, and the offsets must not move.
  std::string text(paragraph);
  const char* end = text.data();
  while (g_utf8_validate_len(end, static_cast<gsize>(text.data() + text.size() - end), &end) == 0)
    text[static_cast<std::size_t>(end - text.data())] = ' ';

  const auto size = static_cast<int>(text.size());
  std::vector<PangoLogAttr> attributes(count_characters(text) + 1);
  CAXTON_PANGO(get_log_attrs)
  (text.data(), size, -1, CAXTON_PANGO(language_from_string)("en"), attributes.data(),
   static_cast<int>(attributes.size()));
  PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
  const Handle<guint8, g_free> levels(
      CAXTON_PANGO(log2vis_get_embedding_levels)(text.data(), size, &direction));

  ScriptAnalysis analysis{std::vector<CharacterFacts>(text.size()), direction == PANGO_DIRECTION_RTL};
  for (std::size_t next = 0, index = 0; next < text.size(); ++index) {
    analysis.bytes[next] = {levels.get()[index], attributes[index].is_line_break != 0};
    next_character(text, next);
  }
  mark_script_starts(text, analysis);
  return analysis;
}

}  // namespace caxton

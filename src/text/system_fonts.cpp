#include "text/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <span>
#include <tuple>

#include "base/handle.hpp"
#include "graphics/shared_library.hpp"

namespace caxton {
namespace {

const SharedLibrary& fontconfig_library() {
  static const SharedLibrary library("fontconfig", 1, "libfontconfig1");
  return library;
}

#define CAXTON_FC(name) CAXTON_FROM(fontconfig_library(), Fc##name)

void release_pattern(FcPattern* pattern) { CAXTON_FC(PatternDestroy)(pattern); }
void release_properties(FcObjectSet* properties) { CAXTON_FC(ObjectSetDestroy)(properties); }
void release_fonts(FcFontSet* fonts) { CAXTON_FC(FontSetDestroy)(fonts); }
void release_characters(FcCharSet* characters) { CAXTON_FC(CharSetDestroy)(characters); }
using FontPattern = Handle<FcPattern, release_pattern>;

/// Of the installed outline fonts that have all that `wanted` names, the nearest in style.
std::optional<FontFile> installed_font(FontPattern wanted, bool bold, bool italic) {
  CAXTON_FC(PatternAddBool)(wanted.get(), FC_OUTLINE, FcTrue);
  CAXTON_FC(PatternAddBool)(wanted.get(), FC_COLOR, FcFalse);
  const Handle<FcObjectSet, release_properties> properties(
      CAXTON_FC(ObjectSetBuild)(FC_FILE, FC_INDEX, FC_FAMILY, FC_WEIGHT, FC_SLANT, FC_WIDTH, nullptr));
  const Handle<FcFontSet, release_fonts> fonts(CAXTON_FC(FontList)(nullptr, wanted.get(), properties.get()));
  if (!fonts) return std::nullopt;

  // The path breaks ties, so that the choice does not hang on the order of the font cache.
  std::optional<std::tuple<int, std::string, int>> best;
  for (FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
    const auto number = [&](const char* property, int otherwise) {
      CAXTON_FC(PatternGetInteger)(font, property, 0, &otherwise);
      return otherwise;
    };
    FcChar8* file = nullptr;
    const bool variable_instance = number(FC_INDEX, 0) > 0xFFFF;
    if (variable_instance || CAXTON_FC(PatternGetString)(font, FC_FILE, 0, &file) != FcResultMatch) continue;
    const std::string path = reinterpret_cast<const char*>(file);
    if (path.ends_with(".pfb") || path.ends_with(".pfa") || path.ends_with(".t1"))
      continue;  // Not for HarfBuzz.
    const int distance =
        std::abs(number(FC_WEIGHT, FC_WEIGHT_REGULAR) - (bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR)) +
        std::abs(number(FC_WIDTH, FC_WIDTH_NORMAL) - FC_WIDTH_NORMAL) +
        ((number(FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN) == italic ? 0 : 60) +
        (path.find("Serif") == std::string::npos ? 1 : 0);
    const std::tuple candidate{distance, path, number(FC_INDEX, 0)};
    if (!best || candidate < *best) best = candidate;
  }
  if (!best) return std::nullopt;
  return FontFile{std::get<1>(*best), std::get<2>(*best)};
}

}  // namespace

std::optional<FontFile> find_installed_font(const std::string& family, bool bold, bool italic) {
  if (!fontconfig_library().is_present()) return std::nullopt;
  FontPattern wanted(CAXTON_FC(PatternCreate)());
  CAXTON_FC(PatternAddString)(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
  return installed_font(std::move(wanted), bold, italic);
}

std::optional<FontFile> find_font_with(char32_t character, bool bold, bool italic) {
  if (!fontconfig_library().is_present()) return std::nullopt;
  const Handle<FcCharSet, release_characters> characters(CAXTON_FC(CharSetCreate)());
  CAXTON_FC(CharSetAddChar)(characters.get(), character);
  FontPattern wanted(CAXTON_FC(PatternCreate)());
  CAXTON_FC(PatternAddCharSet)(wanted.get(), FC_CHARSET, characters.get());
  return installed_font(std::move(wanted), bold, italic);
}

}  // namespace caxton

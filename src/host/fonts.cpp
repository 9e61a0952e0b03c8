// The fonts that Pango may choose from. Each declared face has a private fontconfig with only its file, so
// the system's fonts are read only when one of them is needed.

#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
// It needs fontconfig.h, which Pango includes.
#include <fontconfig/fcfreetype.h>

#include <map>
#include <span>

#include "base/handle.hpp"
#include "base/strings.hpp"
#include "host/machine.hpp"
#include "text/font.hpp"
#include "text/font_list.hpp"

namespace caxton {
namespace {

using FontDescription = Handle<PangoFontDescription, pango_font_description_free>;

/// Pango matches fonts on threads of its own, and version 1.50 crashes if a font map is changed or freed
/// before they end. So a map is made once with all its fonts, and is never freed.
struct FontMaps {
  std::mutex mutex;
  std::map<std::string, PangoContext*> by_file;  ///< The system's fonts have an empty name.
  std::map<PangoFont*, Font> fonts;
};

FontMaps& font_maps() {
  static auto* const maps = new FontMaps;
  return *maps;
}

/// The path of the nearest style that the face has: its bold, if it has no bold italic. Nothing if the family
/// is not declared, or is not in one of its usual folders.
std::optional<std::string> declared_file(std::string_view family, FontStyle style) {
  const std::string folders = declared_value(family, "folders");
  for (const auto& [key, own] : {std::pair{"bold-italic", FontStyle{true, true}},
                                 {"bold", {true, false}},
                                 {"italic", {false, true}},
                                 {"regular", {}}}) {
    const std::string name = declared_value(family, key);
    if (name.empty() || (own.bold && !style.bold) || (own.italic && !style.italic)) continue;
    for (const std::filesystem::path& data : data_folders()) {
      for (const std::string_view folder : split(folders, ';')) {
        std::string path = (data / folder / name).string();
        if (g_file_test(path.c_str(), G_FILE_TEST_IS_REGULAR) != 0) return path;
      }
    }
    break;
  }
  return std::nullopt;
}

/// It has no bytes if the file cannot be read.
std::shared_ptr<const FontFile> mapped_font(FontFile file) {
  if (GMappedFile* mapped = g_mapped_file_new(file.path.c_str(), FALSE, nullptr)) {
    file.bytes = {g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)};
    file.owner.reset(mapped, g_mapped_file_unref);
  }
  return std::make_shared<const FontFile>(std::move(file));
}

/// Empty if the pattern has none.
std::string text_property(const FcPattern* pattern, const char* name) {
  FcChar8* text = nullptr;
  FcPatternGetString(pattern, name, 0, &text);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::vector<FcPattern*> system_fonts() {
  static FcConfig* const config = FcInitLoadConfigAndFonts();
  const FcFontSet* all = config == nullptr ? nullptr : FcConfigGetFonts(config, FcSetSystem);
  if (all == nullptr) return {};
  std::vector<FcPattern*> fonts;
  for (FcPattern* font : std::span(all->fonts, all->nfont)) {
    FcBool outline = FcFalse;
    FcBool colour = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &colour);
    if (outline == FcTrue && colour == FcFalse) fonts.push_back(FcPatternDuplicate(font));
  }
  // Of equal matches the first is taken. The order must not hang on the font cache or on folders. Noto comes
  // first, since every installation has it, and serifs suit a book.
  std::ranges::stable_sort(fonts, {}, [](const FcPattern* font) {
    std::string name = std::filesystem::path(text_property(font, FC_FILE)).filename().string();
    const bool has_serifs =
        name.find("Serif") != std::string::npos || name.find("Naskh") != std::string::npos;
    return std::tuple(!name.starts_with("Noto"), !has_serifs, std::move(name));
  });
  return fonts;
}

/// With none of the system's rules, which could substitute or embolden a face. It takes the patterns over.
Handle<FcConfig, FcConfigDestroy> config_with(std::span<FcPattern* const> fonts) {
  Handle<FcConfig, FcConfigDestroy> config(FcConfigCreate());
  FcConfigBuildFonts(config.get());
  for (FcPattern* font : fonts) FcFontSetAdd(FcConfigGetFonts(config.get(), FcSetSystem), font);
  return config;
}

/// For the one font of a file, or for the system's if `path` is empty. Null if the file is no font.
PangoContext* context_for(const std::string& path) {
  const auto [entry, is_new] = font_maps().by_file.try_emplace(path);
  if (!is_new) return entry->second;
  // The first font map loads the system's configuration, which is slow, unless there is a current one.
  if (font_maps().by_file.size() == 1) FcConfigSetCurrent(config_with({}).get());
  int faces = 0;
  const std::vector<FcPattern*> fonts =
      path.empty()
          ? system_fonts()
          : std::vector{FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(path.c_str()), 0, nullptr, &faces)};
  if (fonts.empty() || fonts.front() == nullptr) return nullptr;
  PangoFontMap* map = pango_ft2_font_map_new();
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config_with(fonts).get());
  entry->second = pango_font_map_create_context(map);
  // The language is fixed so that the user's locale cannot change a page.
  pango_context_set_language(entry->second, pango_language_from_string("und"));
  return entry->second;
}

FcConfig* config_of(PangoContext* context) {
  return pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(pango_context_get_font_map(context)));
}

bool has_family(PangoContext* context, const std::string& family) {
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, family.c_str(), nullptr));
  const Handle<FcFontSet, FcFontSetDestroy> found(FcFontList(config_of(context), wanted.get(), nullptr));
  return found && found->nfont > 0;
}

FontDescription description_of(const std::string& family, FontStyle style) {
  FontDescription description(pango_font_description_new());
  pango_font_description_set_family(description.get(), family.c_str());
  pango_font_description_set_weight(description.get(), style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description.get(), style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description.get(), pango_em);
  return description;
}

const Font* load_font(PangoContext* context, const std::string& family, FontStyle style) {
  PangoFont* loaded = pango_context_load_font(context, description_of(family, style).get());
  if (loaded == nullptr) return nullptr;
  if (const auto known = font_maps().fonts.find(loaded); known != font_maps().fonts.end())
    return &known->second;
  const FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(loaded));
  int index = 0;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  hb_font_t* harfbuzz = pango_font_get_hb_font(loaded);
  unsigned count = 0;
  const float* axes = hb_font_get_var_coords_design(harfbuzz, &count);
  // The upper half of the index names an instance, which the axes say as well.
  auto file = mapped_font({text_property(pattern, FC_FILE), index & 0xFFFF, {axes, axes + count}});
  return &font_maps()
              .fonts.emplace(loaded, Font{font_maps().mutex, context, loaded, harfbuzz, std::move(file)})
              .first->second;
}

}  // namespace

/// Pango would take another family without a word, so this looks for the family first.
const Font* Machine::font(std::string_view family, const FontStyle& style) {
  const std::lock_guard lock(font_maps().mutex);
  const auto path = declared_file(family, style);
  if (PangoContext* own = path ? context_for(*path) : nullptr)
    return load_font(own, std::string(family), style);
  PangoContext* system = context_for("");
  for (const std::string& name : {std::string(family), declared_value(family, "installed-as")}) {
    if (system != nullptr && !name.empty() && has_family(system, name)) return load_font(system, name, style);
  }
  return nullptr;
}

const Font* Machine::fallback_font(char32_t character, const FontStyle& style) {
  const std::lock_guard lock(font_maps().mutex);
  PangoContext* system = context_for("");
  if (system == nullptr) return nullptr;
  const FcFontSet* all = FcConfigGetFonts(config_of(system), FcSetSystem);
  for (const FcPattern* font : std::span(all->fonts, all->nfont)) {
    FcCharSet* characters = nullptr;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    if (FcCharSetHasChar(characters, character) == FcFalse) continue;
    // A family may have it only in its regular face.
    for (const FontStyle tried : {style, FontStyle{}}) {
      const Font* found = load_font(system, text_property(font, FC_FAMILY), tried);
      if (found != nullptr && found->glyph_for(character) != 0) return found;
    }
  }
  return nullptr;
}

std::shared_ptr<const FontFile> Machine::font_file(std::string_view family) {
  if (auto path = declared_file(family, {})) return mapped_font({std::move(*path)});
  const Font* found = font(family, {});
  return found != nullptr ? found->file : nullptr;
}

}  // namespace caxton

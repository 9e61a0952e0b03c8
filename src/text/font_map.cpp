#include "text/font_map.hpp"

#include <fmt/format.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
// It needs fontconfig.h, which Pango includes.
#include <fontconfig/fcfreetype.h>

#include <map>
#include <span>

#include "base/handle.hpp"
#include "base/strings.hpp"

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
  // Of equal matches the first is taken. The order must not hang on the font cache, and serifs suit a book.
  std::ranges::stable_sort(fonts, {}, [](const FcPattern* font) {
    std::string path = text_property(font, FC_FILE);
    return std::pair(path.find("Serif") == std::string::npos, std::move(path));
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

bool has_family(PangoContext* context, const std::string& family) {
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, family.c_str(), nullptr));
  const Handle<FcFontSet, FcFontSetDestroy> found(
      FcFontList(pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(pango_context_get_font_map(context))),
                 wanted.get(), nullptr));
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

/// It takes over the reference to `loaded`, which may be null.
const Font* font_of(PangoContext* context, PangoFont* loaded) {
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
  auto file = std::make_shared<const FontFile>(
      FontFile{text_property(pattern, FC_FILE), index & 0xFFFF, {axes, axes + count}});
  return &font_maps().fonts.emplace(loaded, Font{context, loaded, harfbuzz, std::move(file)}).first->second;
}

}  // namespace

std::uint32_t Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(harfbuzz, character, &glyph) != 0 ? glyph : 0;
}

double Font::space_width() const {
  return space == 0 ? 0.25 : hb_font_get_glyph_h_advance(harfbuzz, space) / pango_em;
}

double Font::cap_height() const {
  hb_glyph_extents_t extents{};
  const std::uint32_t glyph = glyph_for(U'H');
  return glyph != 0 && hb_font_get_glyph_extents(harfbuzz, glyph, &extents) != 0
             ? extents.y_bearing / pango_em
             : 0.7;
}

std::unique_lock<std::mutex> lock_pango() { return std::unique_lock(font_maps().mutex); }

const Font* open_font(std::string_view family, FontStyle style) {
  const auto lock = lock_pango();
  const auto load = [&](PangoContext* context, const std::string& name) {
    return font_of(context, pango_context_load_font(context, description_of(name, style).get()));
  };
  const auto path = declared_file(family, style);
  if (PangoContext* own = path ? context_for(*path) : nullptr) return load(own, std::string(family));
  PangoContext* system = context_for("");
  for (const std::string& name : {std::string(family), declared_value(family, "installed-as")}) {
    if (system != nullptr && !name.empty() && has_family(system, name)) return load(system, name);
  }
  return nullptr;
}

const Font* fallback_font(char32_t character, FontStyle style) {
  const auto lock = lock_pango();
  PangoContext* system = context_for("");
  if (system == nullptr) return nullptr;
  const Handle<PangoFontset, g_object_unref> fonts(pango_context_load_fontset(
      system, description_of("Noto Serif", style).get(), pango_context_get_language(system)));
  const Font* font = font_of(system, pango_fontset_get_font(fonts.get(), character));
  return font != nullptr && font->glyph_for(character) != 0 ? font : nullptr;
}

Result<FontFile, Fault> find_font_file(std::string_view family) {
  if (auto path = declared_file(family, {})) return FontFile{std::move(*path)};
  if (const Font* font = open_font(family, {})) return *font->file;
  const std::string package = declared_value(family, "package");
  return Fault{Code::MissingGlyph,
               {0, family.size()},
               fmt::format("the font {} is not installed", in_quotes(family)),
               package.empty()
                   ? "install it, or name a family that `fc-list : family` lists"
                   : fmt::format("install it; on Debian and Ubuntu it is the package {}", package)};
}

}  // namespace caxton

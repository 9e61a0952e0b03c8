#include "text/font_map.hpp"

#include <fmt/format.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>

#include <span>

#include "base/handle.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

using FcConfigHandle = Handle<FcConfig, FcConfigDestroy>;

/// Empty if the pattern has none.
std::string text_property(const FcPattern* pattern, const char* name) {
  FcChar8* text = nullptr;
  FcPatternGetString(pattern, name, 0, &text);
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

/// With no fonts, and none of the system's rules, which could substitute or embolden a face.
FcConfigHandle empty_config() {
  FcConfigHandle config(FcConfigCreate());
  FcConfigBuildFonts(config.get());
  return config;
}

std::span<FcPattern*> system_fonts() {
  static const FcConfigHandle config(FcInitLoadConfigAndFonts());
  const FcFontSet* fonts = config ? FcConfigGetFonts(config.get(), FcSetSystem) : nullptr;
  return fonts == nullptr ? std::span<FcPattern*>() : std::span(fonts->fonts, fonts->nfont);
}

PangoFcFontMap* map_of(PangoContext* context) {
  return PANGO_FC_FONT_MAP(pango_context_get_font_map(context));
}

/// Gives the map a new configuration with these fonts too. It takes the patterns over.
void add_patterns(PangoFcFontMap* map, std::span<FcPattern* const> added) {
  const FcConfigHandle config = empty_config();
  FcFontSet* fonts = FcConfigGetFonts(config.get(), FcSetSystem);
  if (FcConfig* old = pango_fc_font_map_get_config(map)) {
    const FcFontSet* known = FcConfigGetFonts(old, FcSetSystem);
    for (FcPattern* font : std::span(known->fonts, known->nfont)) {
      FcPatternReference(font);
      FcFontSetAdd(fonts, font);
    }
  }
  for (FcPattern* font : added) FcFontSetAdd(fonts, font);
  pango_fc_font_map_set_config(map, config.get());
}

bool has_family(PangoFcFontMap* map, const std::string& family) {
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, family.c_str(), nullptr));
  const Handle<FcFontSet, FcFontSetDestroy> found(
      FcFontList(pango_fc_font_map_get_config(map), wanted.get(), nullptr));
  return found && found->nfont > 0;
}

PangoHandle<PangoFontDescription> description_of(const std::string& family, FontStyle style) {
  PangoHandle<PangoFontDescription> description(pango_font_description_new());
  pango_font_description_set_family(description.get(), family.c_str());
  pango_font_description_set_weight(description.get(), style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description.get(), style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description.get(), pango_em);
  return description;
}

}  // namespace

void ReleasePango::operator()(void* object) const { g_object_unref(object); }
void ReleasePango::operator()(PangoFontDescription* description) const {
  pango_font_description_free(description);
}

Font::Font(PangoFont* font, FontFile file)
    : font_(g_object_ref(font)),
      description_(pango_font_describe_with_absolute_size(font)),
      file_(std::make_shared<const FontFile>(std::move(file))),
      space_(glyph_for(U' ')) {}

std::uint32_t Font::glyph_for(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(pango_font_get_hb_font(font_.get()), character, &glyph) != 0 ? glyph : 0;
}

double Font::space_width() const {
  return space_ == 0 ? 0.25
                     : hb_font_get_glyph_h_advance(pango_font_get_hb_font(font_.get()), space_) / pango_em;
}

double Font::cap_height() const {
  hb_glyph_extents_t extents{};
  const std::uint32_t glyph = glyph_for(U'H');
  return glyph != 0 && hb_font_get_glyph_extents(pango_font_get_hb_font(font_.get()), glyph, &extents) != 0
             ? extents.y_bearing / pango_em
             : 0.7;
}

FontMap::FontMap() {
  // A new font map loads the system's configuration, which is slow, unless there is a current one.
  [[maybe_unused]] static const FcBool has_current = FcConfigSetCurrent(empty_config().get());
  const PangoHandle<PangoFontMap> map(pango_ft2_font_map_new());
  context_.reset(pango_font_map_create_context(map.get()));
  // The language is fixed so that the user's locale cannot change a page.
  pango_context_set_language(context_.get(), pango_language_from_string("und"));
  add_patterns(map_of(context_.get()), {});
}

std::optional<std::string> FontMap::add_file(const std::string& path) {
  const auto [entry, is_new] = added_files_.try_emplace(path);
  if (!is_new) return entry->second;
  int faces = 0;
  FcPattern* font = FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(path.c_str()), 0, nullptr, &faces);
  if (font == nullptr) return std::nullopt;
  entry->second = text_property(font, FC_FAMILY);
  add_patterns(map_of(context_.get()), {&font, 1});
  return entry->second;
}

void FontMap::add_system_fonts() {
  if (std::exchange(has_system_fonts_, true)) return;
  std::vector<FcPattern*> fonts;
  for (FcPattern* font : system_fonts()) {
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
  add_patterns(map_of(context_.get()), fonts);
}

const Font* FontMap::open(std::string_view family, FontStyle style) {
  const auto load = [&](const std::string& name, FontStyle own) {
    const PangoHandle<PangoFont> font(pango_context_load_font(context(), description_of(name, own).get()));
    return font ? font_of(font.get()) : nullptr;
  };
  if (const auto file = declared_file(family, style)) {
    if (const auto name = add_file(file->path)) return load(*name, file->style);
  }
  add_system_fonts();
  for (const std::string& name : {std::string(family), declared_value(family, "installed-as")}) {
    if (!name.empty() && has_family(map_of(context()), name)) return load(name, style);
  }
  return nullptr;
}

const Font* FontMap::fallback_for(char32_t character, FontStyle style) {
  add_system_fonts();
  const PangoHandle<PangoFontset> fonts(pango_context_load_fontset(
      context(), description_of("Noto Serif", style).get(), pango_context_get_language(context())));
  const PangoHandle<PangoFont> font(pango_fontset_get_font(fonts.get(), character));
  return font && pango_font_has_char(font.get(), character) != 0 ? font_of(font.get()) : nullptr;
}

const Font* FontMap::font_of(PangoFont* font) {
  for (const auto& [loaded, ours] : loaded_) {
    if (loaded.get() == font) return ours;
  }
  const FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
  int index = 0;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  unsigned count = 0;
  const float* axes = hb_font_get_var_coords_design(pango_font_get_hb_font(font), &count);
  // The upper half of the index names an instance, which the axes say as well.
  FontFile file{text_property(pattern, FC_FILE), index & 0xFFFF, {axes, axes + count}};
  // Pango loads a font anew after each change of configuration.
  const auto known = std::ranges::find_if(fonts_, [&](const Font& each) { return *each.file() == file; });
  const Font* ours = known != fonts_.end() ? &*known : &fonts_.emplace_back(font, std::move(file));
  loaded_.emplace_back(g_object_ref(font), ours);
  return ours;
}

Result<FontFile, Fault> find_font_file(std::string_view family) {
  if (auto file = declared_file(family, {})) return FontFile{std::move(file->path)};
  FontMap fonts;
  if (const Font* font = fonts.open(family, {})) return *font->file();
  const std::string package = declared_value(family, "package");
  return Fault{Code::MissingGlyph,
               {0, family.size()},
               fmt::format("the font {} is not installed", in_quotes(family)),
               package.empty()
                   ? "install it, or name a family that `fc-list : family` lists"
                   : fmt::format("install it; on Debian and Ubuntu it is the package {}", package)};
}

}  // namespace caxton

#include "text/font_list.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>
#include <unistd.h>

#include "base/embedded.hpp"
#include "base/handle.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

using FontPattern = Handle<FcPattern, FcPatternDestroy>;

GKeyFile* declared_faces() {
  static const Handle<GKeyFile, g_key_file_unref> faces = [] {
    Handle<GKeyFile, g_key_file_unref> file(g_key_file_new());
    const std::string_view text = embedded_text("fonts/faces.ini").value_or("");
    g_key_file_load_from_data(file.get(), text.data(), text.size(), G_KEY_FILE_NONE, nullptr);
    return file;
  }();
  return faces.get();
}

/// Empty where the face or the key is not declared.
std::string declared(std::string_view family, const char* key) {
  const Handle<gchar*, g_strfreev> names(g_key_file_get_groups(declared_faces(), nullptr));
  for (gchar** name = names.get(); *name != nullptr; ++name) {
    if (keyword_form(*name) != keyword_form(family)) continue;
    const Handle<gchar, g_free> value(g_key_file_get_value(declared_faces(), *name, key, nullptr));
    if (value) return value.get();
  }
  return {};
}

std::optional<FontFile> in_usual_folder(std::string_view family, bool bold, bool italic) {
  std::string name = bold && italic ? declared(family, "bold-italic") : "";
  if (name.empty() && bold) name = declared(family, "bold");
  if (name.empty() && italic) name = declared(family, "italic");
  if (name.empty()) name = declared(family, "regular");
  if (name.empty()) return std::nullopt;
  const std::string folders = declared(family, "folders");
  for (const std::string_view folder : split(folders, ';')) {
    std::string path = fmt::format("{}/{}", folder, name);
    if (access(path.c_str(), R_OK) == 0) return FontFile{std::move(path)};
  }
  return std::nullopt;
}

const FcChar8* as_font_name(const std::string& name) {
  return reinterpret_cast<const FcChar8*>(name.c_str());
}

/// Of the installed outline fonts that have all that `wanted` names, the nearest in style.
std::optional<FontFile> installed_font(FontPattern wanted, bool bold, bool italic) {
  FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
  FcPatternAddBool(wanted.get(), FC_COLOR, FcFalse);
  const Handle<FcObjectSet, FcObjectSetDestroy> properties(
      FcObjectSetBuild(FC_FILE, FC_INDEX, FC_FAMILY, FC_WEIGHT, FC_SLANT, FC_WIDTH, nullptr));
  const Handle<FcFontSet, FcFontSetDestroy> fonts(FcFontList(nullptr, wanted.get(), properties.get()));
  if (!fonts) return std::nullopt;

  // The path breaks ties, so that the choice does not hang on the order of the font cache.
  std::optional<std::tuple<int, std::string, int>> best;
  for (FcPattern* font : std::span(fonts->fonts, static_cast<std::size_t>(fonts->nfont))) {
    const auto number = [&](const char* property, int otherwise) {
      FcPatternGetInteger(font, property, 0, &otherwise);
      return otherwise;
    };
    FcChar8* file = nullptr;
    const bool variable_instance = number(FC_INDEX, 0) > 0xFFFF;
    if (variable_instance || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) continue;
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

Result<FontFile, Fault> find_font_file(std::string_view family, bool bold, bool italic) {
  if (auto file = in_usual_folder(family, bold, italic)) return *file;
  for (const std::string& name : {std::string(family), declared(family, "installed-as")}) {
    if (name.empty()) continue;
    FontPattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, as_font_name(name));
    if (auto file = installed_font(std::move(wanted), bold, italic)) return *file;
  }
  const std::string package = declared(family, "package");
  return Fault{Code::MissingGlyph,
               {0, family.size()},
               fmt::format("the font {} is not installed", in_quotes(family)),
               package.empty()
                   ? "install it, or name a family that `fc-list : family` lists"
                   : fmt::format("install it; on Debian and Ubuntu it is the package {}", package)};
}

std::string fallback_family(std::string_view family) { return declared(family, "fallback"); }

std::optional<FontFile> find_font_with(char32_t character, bool bold, bool italic) {
  const Handle<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
  FcCharSetAddChar(characters.get(), character);
  FontPattern wanted(FcPatternCreate());
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  return installed_font(std::move(wanted), bold, italic);
}

}  // namespace caxton

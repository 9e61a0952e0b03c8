#include "text/font_list.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <unistd.h>

#include "base/embedded.hpp"
#include "base/handle.hpp"
#include "base/strings.hpp"
#include "text/system_fonts.hpp"

namespace caxton {
namespace {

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

}  // namespace

Result<FontFile, Fault> find_font_file(std::string_view family, bool bold, bool italic) {
  if (auto file = in_usual_folder(family, bold, italic)) return *file;
  for (const std::string& name : {std::string(family), declared(family, "installed-as")}) {
    if (auto file = name.empty() ? std::nullopt : find_installed_font(name, bold, italic)) return *file;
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

}  // namespace caxton

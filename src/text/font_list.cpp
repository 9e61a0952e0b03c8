#include "text/font_list.hpp"

#include <glib.h>

#include "base/embedded.hpp"
#include "base/handle.hpp"
#include "base/strings.hpp"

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

}  // namespace

std::string declared_value(std::string_view family, const char* key) {
  const Handle<gchar*, g_strfreev> names(g_key_file_get_groups(declared_faces(), nullptr));
  for (gchar** name = names.get(); *name != nullptr; ++name) {
    if (keyword_form(*name) != keyword_form(family)) continue;
    const Handle<gchar, g_free> value(g_key_file_get_value(declared_faces(), *name, key, nullptr));
    if (value) return value.get();
  }
  return {};
}

}  // namespace caxton

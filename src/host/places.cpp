#include "host/places.hpp"

#include <glib.h>

#include "base/handle.hpp"

namespace caxton {

namespace fs = std::filesystem;

std::string environment(const char* variable) {
  const char* value = g_getenv(variable);
  return value != nullptr ? value : "";
}

std::string usual_cache_folder() {
  if (const char* own = g_getenv("CAXTON_CACHE")) return own;
  // A relative path would put a cache in every folder that Caxton is run from; XDG says to ignore it.
  for (const auto& [variable, below] :
       {std::pair{"XDG_CACHE_HOME", "/caxton"}, {"LOCALAPPDATA", "/caxton"}, {"HOME", "/.cache/caxton"}}) {
    if (const std::string folder = environment(variable); fs::path(folder).is_absolute())
      return folder + below;
  }
  return "";
}

/// The script that starts the program names it. Windows has no such script, and finds libraries beside the
/// program.
std::optional<fs::path> archive_folder() {
#ifdef _WIN32
  const Handle<gchar, g_free> own(g_win32_get_package_installation_directory_of_module(nullptr));
  const char* folder = own.get();
#else
  const char* folder = g_getenv("CAXTON_ARCHIVE");
#endif
  return folder != nullptr ? std::optional<fs::path>(folder) : std::nullopt;
}

const std::vector<fs::path>& data_folders() {
  static const std::vector<fs::path> folders = [] {
    std::vector<fs::path> all;
    if (const auto archive = archive_folder()) all.push_back(*archive / "share");
    // It comes before those that the environment names, so that a page does not change with the shell.
    all.emplace_back(CAXTON_SYSTEM_PREFIX "/share");
    for (const gchar* const* folder = g_get_system_data_dirs(); *folder != nullptr; ++folder)
      all.emplace_back(*folder);
    if (const std::string home = environment("HOME"); !home.empty())
      all.push_back(fs::path(home) / ".local/share");
    return all;
  }();
  return folders;
}

}  // namespace caxton

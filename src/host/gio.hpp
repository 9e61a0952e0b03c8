/// GIO's files and errors, as the other files of `host` use them.
#pragma once

#include <gio/gio.h>

#include <cerrno>
#include <filesystem>

#include "base/handle.hpp"
#include "base/world.hpp"

namespace caxton {

template <class T>
using Object = Handle<T, g_object_unref>;

inline constexpr const char* label_attribute = "xattr::caxton.output";

/// The default file system would load modules, and may ask a daemon. GIO drops ".." without a look at links.
inline Object<GFile> local_file(std::filesystem::path path) {
  std::error_code ignored;
  if (path.string().find("..") != std::string::npos)
    path = weakly_canonical(absolute(path, ignored), ignored);
  return Object<GFile>(g_vfs_get_file_for_path(g_vfs_get_local(), path.string().c_str()));
}

/// Null if there is no such file.
inline Object<GFileInfo> file_info(const std::string& path, const char* attributes) {
  return Object<GFileInfo>(
      g_file_query_info(local_file(path).get(), attributes, G_FILE_QUERY_INFO_NONE, nullptr, nullptr));
}

/// Frees the error, and gives the end of its message, where the system's own words stand.
inline std::string reason_of(GError* error) {
  const Handle<GError, g_error_free> owned(error);
  const std::string message = error->message;
  if (message.ends_with(')'))
    return message.substr(message.rfind('(') + 1, message.size() - message.rfind('(') - 2);
  const std::size_t colon = message.rfind(": ");
  return colon == std::string::npos ? message : message.substr(colon + 2);
}

/// From `errno`.
inline FileError last_error(const std::string& path) {
  return {path, std::generic_category().message(errno)};
}

}  // namespace caxton

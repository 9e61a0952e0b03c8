#include "base/files.hpp"

#include <glib/gstdio.h>

#include <algorithm>
#include <cstdio>

#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {

namespace fs = std::filesystem;

Result<FileReader, FileError> Machine::open(const std::string& path) {
  std::shared_ptr<std::FILE> file(stdin, [](std::FILE*) {});
  if (path != standard_stream) {
    std::FILE* opened = g_fopen(path.c_str(), "rb");
    if (opened == nullptr) return last_error(path);
    file.reset(opened, std::fclose);
  }
  return FileReader([file, path](std::span<char> buffer) -> Result<std::size_t, FileError> {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) return last_error(path);
    return count;
  });
}

FileStatus Machine::status(const std::string& path) {
  using Kind = FileStatus::Kind;
  const auto info = file_info(path == standard_stream ? "/dev/stdin" : path,
                              "standard::type,standard::size,time::modified,time::modified-usec,id::file");
  const char* identity =
      info ? g_file_info_get_attribute_string(info.get(), G_FILE_ATTRIBUTE_ID_FILE) : nullptr;
  const GFileType type = identity != nullptr ? g_file_info_get_file_type(info.get()) : G_FILE_TYPE_UNKNOWN;
  if (type == G_FILE_TYPE_UNKNOWN || type == G_FILE_TYPE_SYMBOLIC_LINK) return {};
  const std::chrono::microseconds changed(
      g_file_info_get_attribute_uint64(info.get(), G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC +
      g_file_info_get_attribute_uint32(info.get(), G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC));
  // Standard input can be read only once, whatever it comes from.
  const Kind kind = path == standard_stream         ? Kind::Other
                    : type == G_FILE_TYPE_REGULAR   ? Kind::File
                    : type == G_FILE_TYPE_DIRECTORY ? Kind::Folder
                                                    : Kind::Other;
  return {kind, static_cast<std::uint64_t>(g_file_info_get_size(info.get())),
          std::chrono::sys_days() + changed, identity};
}

std::string Machine::real_path(const std::string& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, ignored), ignored).string();
}

Result<std::vector<std::string>, FileError> Machine::list(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
       at.increment(error))
    names.push_back(at->path().filename().string());
  if (error) return FileError{folder, error.message()};
  std::ranges::sort(names);
  return names;
}

std::string Machine::label(const std::string& path) {
  const auto info = file_info(path, label_attribute);
  const char* label = info ? g_file_info_get_attribute_string(info.get(), label_attribute) : nullptr;
  return label != nullptr ? label : "";
}

std::optional<FileError> Machine::remove(const std::string& path) {
  std::error_code error;
  fs::remove(path, error);
  return error ? std::optional(FileError{path, error.message()}) : std::nullopt;
}

std::string Machine::hyphenation_patterns(const std::string& language) {
  constexpr std::size_t largest = std::size_t{16} << 20;
  for (const fs::path& folder : data_folders()) {
    if (auto file = read_file(*this, (folder / "hyphen" / ("hyph_" + language + ".dic")).string(), largest))
      return std::move(*file);
  }
  return {};
}

std::optional<std::string> Machine::cached(const std::string& name, std::size_t most) {
  const std::string path = cache_folder_ + "/" + name;
  const FileStatus file = has_cache() ? status(path) : FileStatus{};
  if (!file.is_file() || file.size > most) return std::nullopt;
  auto bytes = read_file(*this, path, most);
  return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

void Machine::cache(const std::string& name, std::string_view bytes) {
  const FileToWrite file{.path = cache_folder_ + "/" + name, .all = bytes};
  // A pipe in its place could block the writer.
  if (has_cache() && status(file.path).kind != FileStatus::Kind::Other) static_cast<void>(write({&file, 1}));
}

}  // namespace caxton

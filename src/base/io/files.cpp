#include "base/io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/io/drafts.hpp"

namespace caxton {
namespace {

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// Only for a file of our own, since another's may refuse a new date.
bool is_there_already(const OutputFile& file) {
  struct stat old {};
  if (file.path == standard_stream || ::lstat(file.path.c_str(), &old) != 0 || !S_ISREG(old.st_mode) ||
      old.st_uid != ::geteuid() || static_cast<std::size_t>(old.st_size) != file.bytes.size())
    return false;
  const auto bytes = read_file(file.path, file.bytes.size());
  return bytes && *bytes == file.bytes;
}

std::optional<FileError> write_or_draft(const std::string& path, const Drafts::Contents& contents,
                                        Drafts& drafts) {
  if (path == standard_stream)
    return contents(STDOUT_FILENO) ? std::nullopt : std::optional(last_error("standard output"));
  struct stat old {};
  const bool listed = ::lstat(path.c_str(), &old) == 0;
  const bool is_link = listed && S_ISLNK(old.st_mode);
  const bool exists = is_link ? ::stat(path.c_str(), &old) == 0 : listed;
  if (!exists || S_ISREG(old.st_mode)) return drafts.add(path, is_link, exists ? &old : nullptr, contents);
  // A device or a pipe cannot be replaced; a folder fails here, before anything is renamed.
  return fill_and_close(::open(path.c_str(), O_WRONLY | O_CLOEXEC), contents)
             ? std::nullopt
             : std::optional(last_error(path));
}

}  // namespace

Result<std::string, FileError> read_file(const std::string& path, std::size_t most) {
  const int descriptor =
      path == standard_stream ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return last_error(path);
  std::string bytes;
  std::array<char, 1 << 16> buffer;
  ssize_t count = 0;
  while (bytes.size() <= most && (count = ::read(descriptor, buffer.data(), buffer.size())) != 0) {
    if (count < 0 && errno != EINTR) break;
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  const std::optional<FileError> error = count < 0 ? std::optional(last_error(path)) : std::nullopt;
  ::close(descriptor);
  if (error) return *error;
  return bytes;
}

std::optional<FileError> write_files(std::span<const OutputFile> files) {
  Drafts drafts;
  for (const OutputFile& file : files) {
    if (is_there_already(file)) {
      drafts.add_unchanged(file.path);
    } else if (auto error = write_or_draft(
                   file.path, [&](int to) { return write_all(to, file.bytes); }, drafts)) {
      return error;
    }
  }
  return drafts.put_in_place();
}

std::optional<FileError> write_file_in_parts(const std::string& path, const FileParts& parts) {
  const auto write_parts = [&](int to) {
    for (std::string part = parts(); !part.empty(); part = parts()) {
      if (!write_all(to, part)) return false;
    }
    return true;
  };
  Drafts drafts;
  if (auto error = write_or_draft(path, write_parts, drafts)) return error;
  return drafts.put_in_place();
}

}  // namespace caxton

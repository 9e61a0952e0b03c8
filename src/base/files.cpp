#include "base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <vector>

namespace caxton {
namespace {

namespace fs = std::filesystem;

FileError last_error(const std::string& path) { return {path, std::generic_category().message(errno)}; }

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// Writes to an open file, and says whether all went well.
using Contents = std::function<bool(int)>;

bool write_to(const fs::path& path, int flags, const Contents& contents) {
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
  if (descriptor < 0) return false;
  const bool written = contents(descriptor);
  return ::close(descriptor) == 0 && written;
}

/// Drafts that are not yet in place. Those left at the end are removed.
class Drafts {
 public:
  Drafts() = default;
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts() {
    for (const Draft& draft : drafts_) ::unlink(draft.path.c_str());
  }

  /// `old` is the file that is there now, if any.
  std::optional<FileError> add(const std::string& path, bool is_link, const struct stat* old,
                               const Contents& contents) {
    static const std::string prefix = ".caxton-" + std::to_string(::getpid()) + "-";
    static std::atomic<unsigned> serial = 0;
    std::error_code error;
    // A link is written through, as by any other program, and not replaced.
    const fs::path target = is_link ? fs::weakly_canonical(fs::absolute(path, error), error) : fs::path(path);
    const fs::path folder = target.parent_path();
    if (!error && folder != last_folder_ && !folder.empty()) fs::create_directories(folder, error);
    if (error) return FileError{path, error.message()};
    last_folder_ = folder;
    drafts_.push_back({folder / (prefix + std::to_string(serial++)), target});
    const auto fill = [&](int to) {
      if (old != nullptr) ::fchmod(to, old->st_mode);
      return contents(to);
    };
    if (!write_to(drafts_.back().path, O_CREAT | O_EXCL, fill)) return last_error(path);
    return std::nullopt;
  }

  /// For a file that holds the right bytes already.
  void add_unchanged(const std::string& path) { unchanged_.push_back(path); }

  std::optional<FileError> put_in_place() {
    for (const std::string& path : unchanged_) {
      if (::utimensat(AT_FDCWD, path.c_str(), nullptr, 0) != 0) return last_error(path);
    }
    for (; !drafts_.empty(); drafts_.pop_back()) {
      const Draft& draft = drafts_.back();
      if (::rename(draft.path.c_str(), draft.target.c_str()) != 0) return last_error(draft.target);
    }
    return std::nullopt;
  }

 private:
  struct Draft {
    fs::path path;
    fs::path target;
  };
  std::vector<Draft> drafts_;
  std::vector<std::string> unchanged_;
  fs::path last_folder_;
};

/// Only for a file of our own, since another's may refuse a new date.
bool is_there_already(const OutputFile& file) {
  struct stat old {};
  if (file.path == standard_stream || ::lstat(file.path.c_str(), &old) != 0 || !S_ISREG(old.st_mode) ||
      old.st_uid != ::geteuid() || static_cast<std::size_t>(old.st_size) != file.bytes.size())
    return false;
  const auto bytes = read_file(file.path, file.bytes.size());
  return bytes && *bytes == file.bytes;
}

std::optional<FileError> write_or_draft(const std::string& path, const Contents& contents, Drafts& drafts) {
  if (path == standard_stream)
    return contents(STDOUT_FILENO) ? std::nullopt : std::optional(last_error("standard output"));
  struct stat old {};
  const bool listed = ::lstat(path.c_str(), &old) == 0;
  const bool is_link = listed && S_ISLNK(old.st_mode);
  const bool exists = is_link ? ::stat(path.c_str(), &old) == 0 : listed;
  if (!exists || S_ISREG(old.st_mode)) return drafts.add(path, is_link, exists ? &old : nullptr, contents);
  // A device or a pipe cannot be replaced; a folder fails here, before anything is renamed.
  return write_to(path, 0, contents) ? std::nullopt : std::optional(last_error(path));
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

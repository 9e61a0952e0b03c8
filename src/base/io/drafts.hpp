/// Hidden files that are written beside their targets, and renamed to them when all are complete.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <map>
#include <vector>

#include "base/io/files.hpp"

namespace caxton {

/// Drafts that are not put in place are removed: by the destructor, on a signal that ends the program, or
/// else by the next run that writes to their folder.
class Drafts {
 public:
  /// Writes to an open file, and says whether all went well.
  using Contents = std::function<bool(int)>;

  Drafts();
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts();

  /// `old` is the file that is there now, if any.
  std::optional<FileError> add(const std::string& path, bool is_link, const struct stat* old,
                               const Contents& contents);
  /// For a file that holds the right bytes already.
  void add_unchanged(const std::string& path);
  /// A signal takes effect before the first rename or after the last.
  std::optional<FileError> put_in_place();

 private:
  struct Draft {
    std::filesystem::path path;
    std::filesystem::path target;
  };

  static void remove_all_on_signal();
  void enter(const std::filesystem::path& folder);
  int create(const std::filesystem::path& target);

  std::vector<Draft> drafts_;
  std::vector<std::string> unchanged_;
  std::map<std::filesystem::path, int> folders_;  ///< Each with a descriptor that holds its shared lock.
};

/// False if `descriptor` is not open, or if anything failed.
[[nodiscard]] bool fill_and_close(int descriptor, const Drafts::Contents& contents);
/// From `errno`.
[[nodiscard]] FileError last_error(const std::string& path);

}  // namespace caxton

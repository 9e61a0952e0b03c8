/// Where tests find their input, and a place for their output.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace caxton::test {

[[nodiscard]] std::string project_path(std::string_view relative);
/// In the corpus beside the project. Only for the suite "corpus".
[[nodiscard]] std::string shared_path(std::string_view relative);
[[nodiscard]] std::string build_path(std::string_view relative);

[[nodiscard]] std::string contents_of(const std::string& path);
/// The lines of a file that are not empty.
[[nodiscard]] std::vector<std::string> lines_of(const std::string& path);

/// A new folder, removed with all in it at the end of the scope.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] std::string path(std::string_view relative = "") const { return folder_ / relative; }
  /// Writes a file, and the folders on the way to it. Returns its path.
  std::string write(std::string_view relative, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view relative) const { return contents_of(path(relative)); }
  [[nodiscard]] bool has(std::string_view relative) const { return std::filesystem::exists(path(relative)); }

 private:
  std::filesystem::path folder_;
};

}  // namespace caxton::test

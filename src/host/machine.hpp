/// The `World` of the machine that the program runs on.
#pragma once

#include "base/world.hpp"
#include "host/places.hpp"

namespace caxton {

/// From now on, a signal that ends the program waits until the drafts of files are removed. It cancels the
/// work meanwhile.
void remove_drafts_on_signal();

class Machine : public World {
 public:
  /// Without a folder there is no cache.
  explicit Machine(std::string cache_folder = {}) : cache_folder_(std::move(cache_folder)) {}

  // files.cpp and drafts.cpp
  Result<FileReader, FileError> open(const std::string& path) override;
  FileStatus status(const std::string& path) override;
  std::string real_path(const std::string& path) override;
  Result<std::vector<std::string>, FileError> list(const std::string& folder) override;
  std::optional<FileError> write(std::span<const FileToWrite> files) override;
  std::string label(const std::string& path) override;
  std::optional<FileError> remove(const std::string& path) override;
  std::string hyphenation_patterns(const std::string& language) override;
  bool has_cache() override { return !cache_folder_.empty(); }
  std::optional<std::string> cached(const std::string& name, std::size_t most) override;
  void cache(const std::string& name, std::string_view bytes) override;
  bool is_cancelled() override;

  // fonts.cpp and librsvg.cpp
  const Font* font(std::string_view family, const FontStyle& style) override;
  const Font* fallback_font(char32_t character, const FontStyle& style) override;
  std::shared_ptr<const FontFile> font_file(std::string_view family) override;
  Result<std::shared_ptr<SvgDrawing>, Fault> open_svg(std::string_view svg) override;

  // programs.cpp, and child_process.cpp or child_process_windows.cpp
  std::optional<std::string> find_program(const std::string& name) override;
  Result<std::unique_ptr<Process>, std::string> start(const std::string& path) override;
  Result<std::string, FileError> run(const std::vector<std::string>& command,
                                     std::string_view input) override;

  // terminal.cpp
  void progress(Stage stage, std::size_t done, std::size_t total) override;

 private:
  std::string cache_folder_;
};

}  // namespace caxton

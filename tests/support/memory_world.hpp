/// A `World` whose files and cache are in memory, and which has no programs.
#pragma once

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>

#include "base/world.hpp"

namespace caxton::test {

class MemoryWorld : public World {
 public:
  /// Fonts are no part of the project, so they are borrowed. Without a lender there are none.
  explicit MemoryWorld(World* lender = nullptr) : lender_(lender) {}

  std::map<std::string, std::string> files;  ///< By absolute path. The working folder is the root.
  std::atomic<std::size_t> steps = 0;        ///< Of progress.
  std::size_t cancels_after = SIZE_MAX;

  Result<FileReader, FileError> open(const std::string& path) override {
    const auto found = files.find(real_path(path));
    if (found == files.end()) return FileError{path, "No such file or directory"};
    return FileReader([rest = std::string_view(found->second)](std::span<char> buffer) mutable {
      const std::size_t count = rest.copy(buffer.data(), buffer.size());
      rest.remove_prefix(count);
      return count;
    });
  }
  FileStatus status(const std::string& path) override {
    const std::string real = real_path(path);
    if (files.contains(real)) return {FileStatus::Kind::File, files.at(real).size(), {}, real};
    return list(path)->empty() ? FileStatus{} : FileStatus{FileStatus::Kind::Folder, 0, {}, real};
  }
  std::string real_path(const std::string& path) override {
    return (std::filesystem::path("/") / path).lexically_normal();
  }
  Result<std::vector<std::string>, FileError> list(const std::string& folder) override {
    const std::string start = std::filesystem::path(real_path(folder)) / "";
    std::set<std::string> names;
    for (const auto& [path, bytes] : files) {
      if (path.starts_with(start))
        names.insert(path.substr(start.size(), path.find('/', start.size()) - start.size()));
    }
    return std::vector(names.begin(), names.end());
  }
  std::optional<FileError> write(std::span<const FileToWrite> written) override {
    for (const FileToWrite& file : written) {
      std::string bytes(file.all.value_or(""));
      for (std::string_view part; !file.all && !(part = file.parts()).empty();) bytes += part;
      files[real_path(file.path)] = std::move(bytes);
      labels_[real_path(file.path)] = file.label;
    }
    return std::nullopt;
  }
  std::string label(const std::string& path) override { return labels_[real_path(path)]; }
  std::optional<FileError> remove(const std::string& path) override {
    files.erase(real_path(path));
    return std::nullopt;
  }

  const Font* font(std::string_view family, const FontStyle& style) override {
    return lender_ != nullptr ? lender_->font(family, style) : nullptr;
  }
  const Font* fallback_font(char32_t /*character*/, const FontStyle& /*style*/) override { return nullptr; }
  std::shared_ptr<const FontFile> font_file(std::string_view family) override {
    return lender_ != nullptr ? lender_->font_file(family) : nullptr;
  }
  Result<std::shared_ptr<SvgDrawing>, Fault> open_svg(std::string_view /*svg*/) override {
    return Fault{Code::File, {}, "there is no library for SVG", "use a PNG"};
  }
  std::string hyphenation_patterns(const std::string& /*language*/) override { return {}; }

  bool has_cache() override { return true; }
  std::optional<std::string> cached(const std::string& name, std::size_t /*most*/) override {
    const std::lock_guard lock(mutex_);
    return cache_.contains(name) ? std::optional(cache_.at(name)) : std::nullopt;
  }
  void cache(const std::string& name, std::string_view bytes) override {
    const std::lock_guard lock(mutex_);
    cache_[name] = bytes;
  }

  std::optional<std::string> find_program(const std::string& /*name*/) override { return std::nullopt; }
  Result<std::unique_ptr<Process>, std::string> start(const std::string& /*path*/) override {
    return std::string("there are no programs");
  }
  Result<std::string, FileError> run(const std::vector<std::string>& command,
                                     std::string_view /*input*/) override {
    return FileError{command.front(), "there are no programs"};
  }

  void progress(Stage /*stage*/, std::size_t done, std::size_t /*total*/) override {
    steps += done > 0 ? 1 : 0;
  }
  bool is_cancelled() override { return steps >= cancels_after; }

 private:
  World* lender_;
  std::map<std::string, std::string> labels_;
  std::map<std::string, std::string> cache_;
  std::mutex mutex_;
};

}  // namespace caxton::test

/// The one way for a document to reach another file. It never leaves the document's root folder.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "check/check_options.hpp"
#include "read/input_file.hpp"

namespace caxton {

struct Item;
/// Says of each item whether its claim is settled, so that it can be printed.
using SettledTest = std::function<std::vector<bool>(std::vector<Item>)>;

class FileAccess {
 public:
  FileAccess(World& world, const std::string& root) : world_(world), roots_{world.real_path(root)} {}

  /// Of every file that the document reads, where it is not UTF-8. Empty for a guess.
  std::string encoding;
  /// For the includes that choose from a file. Without it they take any record.
  SettledTest are_settled;
  /// For the records that do not say who solves.
  CheckOptions checking{.solve = false};

  [[nodiscard]] World& world() const { return world_; }
  /// Opens one more folder, which the user has named on the command line.
  void trust(const std::string& folder) { roots_.emplace_back(world_.real_path(folder)); }

  /// The file or folder that `name` means, from the folder of the file that it is written in. Reports a
  /// name that leads out of the root, through a link too, or to nothing.
  [[nodiscard]] std::optional<std::string> resolve(const SourceText& name, Diagnostics& diagnostics);
  /// The same file, decoded. Null if that was not possible.
  [[nodiscard]] const Source* load(const SourceText& name, Diagnostics& diagnostics);
  /// Keeps a source for as long as the document lives.
  const Source* keep(Source source);
  void keep(std::shared_ptr<const Source> source) { sources_.push_back(std::move(source)); }

  [[nodiscard]] const Sources& sources() const { return sources_; }
  /// Every path that was asked for, whether or not it was there.
  [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }

 private:
  World& world_;
  std::vector<std::filesystem::path> roots_;
  Sources sources_;
  std::vector<std::string> paths_;
};

}  // namespace caxton

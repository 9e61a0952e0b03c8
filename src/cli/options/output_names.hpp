/// Where `build` puts its files, and in which format.
#pragma once

#include <filesystem>

#include "cli/command.hpp"
#include "render/render.hpp"

namespace caxton {

class OutputNames {
 public:
  /// From `-o` and `--format`. Throws `FatalError` where they disagree.
  explicit OutputNames(const Arguments& arguments);

  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] bool is_stream() const;

  /// The path of each of the `count` files that one run of pages makes. `suffix` tells it from others made of
  /// the same input: "-A", "-answers".
  [[nodiscard]] std::vector<std::string> paths(const std::string& input, const std::string& suffix,
                                               std::size_t count) const;

 private:
  std::filesystem::path target_;
  bool names_a_file_ = false;
  Format format_ = Format::Pdf;
};

}  // namespace caxton

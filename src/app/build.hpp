/// `build`: from documents to their pages.
#pragma once

#include "app/load.hpp"
#include "app/output_names.hpp"
#include "app/outputs.hpp"
#include "app/print_options.hpp"

namespace caxton {

struct BuildOptions {
  LoadOptions load;
  std::string output = "out";
  std::optional<OutputFormat> format;
  PrintOptions print;
  bool booklet = false;
  std::optional<std::size_t> versions;
  std::optional<std::uint64_t> seed;
  bool vary = false;
  bool force = false;  ///< Build in spite of errors.
};

/// One version of a document, or its separate key.
struct BuiltPages {
  std::vector<std::string> paths;
  std::size_t pages = 0;  ///< 0 for a screen.
};

struct Built {
  std::vector<CheckedFile> documents;
  std::vector<BuiltPages> pages;
  Outputs outputs;
};

/// What goes wrong is added to the documents' diagnostics. Nothing is written.
[[nodiscard]] Built build(World& world, const BuildOptions& options);

}  // namespace caxton

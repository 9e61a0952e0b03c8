#include "formats/file_access.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "formats/source_file.hpp"

namespace caxton {

namespace fs = std::filesystem;

FileAccess::FileAccess(const fs::path& root) {
  std::error_code ignored;
  root_ = fs::weakly_canonical(fs::absolute(root.empty() ? "." : root, ignored), ignored);
  if (!root_.has_filename()) root_ = root_.parent_path();
}

void FileAccess::trust(const fs::path& folder) { trusted_.push_back(FileAccess(folder).root_); }

std::optional<fs::path> FileAccess::resolve(const SourceText& name, Diagnostics& diagnostics) {
  const fs::path folder = name.source != nullptr ? fs::path(name.source->name()).parent_path() : fs::path();
  const fs::path path = folder / replace_all(std::string(trimmed(name.value)), "\\", "/");
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  const auto holds = [&](const fs::path& top) {
    return std::mismatch(top.begin(), top.end(), real.begin(), real.end()).first == top.end();
  };
  if (!error && !holds(root_) && std::none_of(trusted_.begin(), trusted_.end(), holds)) {
    diagnostics.error(Code::BadValue, name.span(),
                      in_quotes(name.value) + " is outside the document's folder",
                      "move it into that folder, or name a folder that holds both with --root");
    return std::nullopt;
  }
  paths_.push_back(path);
  // A pipe or a device could keep a reader waiting for ever.
  if (error || name.value.find('\0') != std::string::npos ||
      !(fs::is_regular_file(real, error) || fs::is_directory(real, error))) {
    diagnostics.error(Code::File, name.span(), "there is no file " + in_quotes(path.string()),
                      "give the path from the folder of the file that names it");
    return std::nullopt;
  }
  return path;
}

const Source* FileAccess::load(const SourceText& name, Diagnostics& diagnostics) {
  const auto path = resolve(name, diagnostics);
  if (!path) return nullptr;
  auto source = read_source(InputFile(*path, {}), *path, encoding, diagnostics);
  if (source) return keep(std::move(*source));
  diagnostics.add(source.error(), name.span());
  return nullptr;
}

const Source* FileAccess::keep(Source source) {
  return sources_.emplace_back(std::make_shared<const Source>(std::move(source))).get();
}

}  // namespace caxton

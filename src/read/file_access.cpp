#include "read/file_access.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace caxton {

namespace fs = std::filesystem;

std::optional<std::string> FileAccess::resolve(const SourceText& name, Diagnostics& diagnostics) {
  const fs::path folder = name.source != nullptr ? fs::path(name.source->name()).parent_path() : fs::path();
  std::string path = (folder / replace_all(std::string(trimmed(name.value)), "\\", "/")).string();
  if (path == standard_stream) path = "./" + path;
  const fs::path real = world_.real_path(path);
  const auto holds = [&](const fs::path& root) {
    const fs::path top = root.has_filename() ? root : root.parent_path();
    return std::mismatch(top.begin(), top.end(), real.begin(), real.end()).first == top.end();
  };
  if (!real.empty() && std::ranges::none_of(roots_, holds)) {
    diagnostics.error(Code::BadValue, name.span(),
                      in_quotes(name.value) + " is outside the document's folder",
                      "move it into that folder, or name a folder that holds both with --root");
    return std::nullopt;
  }
  paths_.push_back(path);
  // A pipe or a device could keep a reader waiting for ever.
  const FileStatus status = world_.status(real.string());
  if (name.value.find('\0') != std::string::npos || !(status.is_file() || status.is_folder())) {
    diagnostics.error(Code::File, name.span(), "there is no file " + in_quotes(path),
                      "give the path from the folder of the file that names it");
    return std::nullopt;
  }
  return path;
}

const Source* FileAccess::load(const SourceText& name, Diagnostics& diagnostics) {
  const auto path = resolve(name, diagnostics);
  if (!path) return nullptr;
  auto source = InputFile(world_, *path).whole(encoding, diagnostics);
  if (source) return keep(std::move(*source));
  diagnostics.add(source.error(), name.span());
  return nullptr;
}

const Source* FileAccess::keep(Source source) {
  return sources_.emplace_back(std::make_shared<const Source>(std::move(source))).get();
}

}  // namespace caxton

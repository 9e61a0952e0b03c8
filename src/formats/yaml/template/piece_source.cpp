#include "formats/yaml/template/piece_source.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace caxton {
namespace {

/// Each goes through `files`, since a link in the folder could lead out of the root.
bool load_piece_drawings(const SourceText& folder, const std::filesystem::path& path, PieceSource& source,
                         FileAccess& files, Diagnostics& diagnostics) {
  std::vector<std::string> missing;
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      const std::string name = fmt::format("{}{}.svg", side == Colour::White ? 'w' : 'b', letter_of(role));
      SourceText file = folder;
      file.value = std::string(trimmed(folder.value)) + "/" + name;
      Diagnostics faults;
      std::error_code ignored;
      if (const Source* drawing = files.load(file, faults)) {
        source.drawings[side][role] = std::make_shared<const Source>(*drawing);
      } else if (!std::filesystem::exists(path / name, ignored)) {
        missing.push_back(name);
      } else {
        diagnostics.append(faults);
        return false;
      }
    }
  }
  if (missing.empty()) return true;
  diagnostics.error(Code::BadValue, folder.span(),
                    fmt::format("the folder {} lacks {}", in_quotes(folder.value), listed(missing, "and")),
                    "a piece set is twelve files, from wK.svg for the white King to bP.svg for a black Pawn");
  return false;
}

}  // namespace

std::optional<PieceSource> read_piece_source(const SourceText& name, FileAccess& files,
                                             Diagnostics& diagnostics) {
  PieceSource source{PieceSource::Kind::Name, std::string(trimmed(name.value)), name.span()};
  const std::string extension = lower_case(std::filesystem::path(source.value).extension().string());
  const bool surely_a_path = source.value.find_first_of("/\\") != std::string::npos || extension == ".ttf" ||
                             extension == ".otf" || extension == ".ttc";
  std::error_code ignored;
  const std::filesystem::path beside = name.source != nullptr ? name.source->name() : "";
  if (surely_a_path || std::filesystem::is_directory(beside.parent_path() / source.value, ignored)) {
    const auto path = files.resolve(name, diagnostics);
    if (!path) return std::nullopt;
    const bool folder = std::filesystem::is_directory(*path, ignored);
    source.kind = folder ? PieceSource::Kind::SvgFolder : PieceSource::Kind::FontFile;
    source.value = path->string();
    if (folder && !load_piece_drawings(name, *path, source, files, diagnostics)) return std::nullopt;
  }
  return source;
}

}  // namespace caxton

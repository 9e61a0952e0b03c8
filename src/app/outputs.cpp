#include "app/outputs.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <set>
#include <utility>

#include "base/fatal_error.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "read/records/record_format.hpp"

namespace caxton {
namespace {

/// It holds the file's name too, since a copy under another name is the user's. Where another library hashes
/// otherwise, the file is only kept.
std::string label_for(const std::filesystem::path& path, std::string_view bytes, const std::string& owner) {
  const std::hash<std::string_view> hash;
  return owner.empty() ? ""
                       : fmt::format("{:x} {:x}", hash(owner + "/" + path.filename().string()), hash(bytes));
}

bool is_unchanged_own(World& world, const std::string& path, const std::string& owner) {
  const std::string label = world.label(path);
  if (label.empty()) return false;
  const auto bytes = read_file(world, path, SIZE_MAX);
  return bytes && label == label_for(path, *bytes, owner);
}

bool is_input(World& world, const std::string& path, std::span<const std::string> inputs) {
  return world.status(path).is_file() && std::ranges::any_of(inputs, [&](const std::string& input) {
           return is_same_file(world, path, input);
         });
}

bool has_content(World& world, const std::string& path) {
  const FileStatus file = world.status(path);
  return file.is_file() && file.size > 0;
}

void refuse_other_content(World& world, const std::string& path, const FileParts& parts) {
  const auto reader = world.open(path);
  const auto next_bytes = [&](std::size_t count) {
    std::string bytes(count, '\0');
    const auto read = (*reader)(bytes);
    return bytes.substr(0, read ? *read : 0);
  };
  std::string_view part = parts();
  while (reader && !part.empty() && next_bytes(part.size()) == part) part = parts();
  if (!reader || !part.empty() || !next_bytes(1).empty())
    throw fatal_file_error(
        path, "it exists already, with other content; choose another name, or replace it with --force");
}

void refuse_to_replace(World& world, const OutputFile& file, Replace replace) {
  if (replace == Replace::Nothing && world.status(file.path).is_file())
    throw fatal_file_error(file.path, "it exists already; choose another name");
  if (replace == Replace::Anything || !has_content(world, file.path) ||
      (replace == Replace::UnchangedOwn && is_unchanged_own(world, file.path, file.owner)))
    return;
  refuse_other_content(world, file.path,
                       [rest = std::string_view(file.bytes)]() mutable { return std::exchange(rest, {}); });
}

/// "-2" or "-answers" after a document's name, or "-answer" after a figure's.
bool is_named_like_a_key(std::string_view middle, const Leftovers& leftovers) {
  return leftovers.suffix.starts_with('-') || middle.starts_with("-answers") ||
         middle.starts_with("-marking") || (middle.starts_with('-') && parse_int(middle.substr(1)));
}

void remove_leftovers(World& world, const Leftovers& leftovers, const Outputs& outputs, Saved& saved) {
  const std::filesystem::path prefix = leftovers.prefix;
  const auto names = world.list(prefix.parent_path().string());
  if (!names) return;
  std::set<std::filesystem::path> written;
  for (const OutputFile& file : outputs.files) written.insert(std::filesystem::path(file.path).filename());
  const std::string start = prefix.filename().string();
  for (const std::string& name : *names) {
    const std::string path = (prefix.parent_path() / name).string();
    if (!name.starts_with(start) || !name.ends_with(leftovers.suffix) || written.contains(name) ||
        is_input(world, path, outputs.inputs))
      continue;
    if (is_unchanged_own(world, path, leftovers.owner)) {
      if (const auto error = world.remove(path))
        throw fatal_file_error(path,
                               "it is left from an earlier build, and cannot be removed: " + error->reason);
      saved.removed.push_back(path);
    } else if (world.label(path).empty() &&
               is_named_like_a_key(std::string_view(name).substr(
                                       start.size(), name.size() - start.size() - leftovers.suffix.size()),
                                   leftovers)) {
      saved.kept.push_back(path);
    }
  }
}

}  // namespace

Saved save(World& world, const Outputs& outputs) {
  std::vector<FileToWrite> files;
  std::set<std::string_view> paths;
  for (const OutputFile& file : outputs.files) {
    if (!paths.insert(file.path).second) {
      throw usage_error(
          file.path == standard_stream
              ? fmt::format("standard output can take one file, and this makes {}", outputs.files.size())
              : fmt::format("two inputs would both be written to {}; build them one by one", file.path));
    }
    refuse_to_overwrite(world, file.path, outputs.inputs);
    refuse_to_replace(world, file, outputs.replace);
    files.push_back(
        {.path = file.path, .label = label_for(file.path, file.bytes, file.owner), .all = file.bytes});
  }
  if (const auto error = world.write(files)) throw fatal_file_error(error->path, error->reason);
  Saved saved;
  for (const Leftovers& leftovers : outputs.leftovers) remove_leftovers(world, leftovers, outputs, saved);
  return saved;
}

void save_in_parts(World& world, const std::string& path, const FileParts& parts, bool force) {
  if (!force && has_content(world, path)) return refuse_other_content(world, path, parts);
  const FileToWrite file{path, parts};
  if (const auto error = world.write({&file, 1})) throw fatal_file_error(error->path, error->reason);
}

/// Documents in two folders may have one name, and a project may be moved as a whole.
std::string owner_of(World& world, const std::string& document, const std::string& folder,
                     const std::string& series) {
  return std::filesystem::path(world.real_path(document))
             .lexically_proximate(world.real_path(folder))
             .string() +
         "/" + series;
}

void refuse_to_overwrite(World& world, const std::string& output, std::span<const std::string> inputs) {
  if (is_input(world, output, inputs))
    throw fatal_file_error(output, "it is also an input; choose another name with -o");
}

void expect_yaml_name(World& world, const std::string& path) {
  refuse_other_format(world, path, OutputKind::Data, "end it in .yaml");
  if (has_markdown_ending(path) && !world.status(path).is_folder())
    throw usage_error("this writes YAML, so -o cannot be " + in_quotes(path) +
                      "; end it in .yaml, or start with `caxton new book`");
}

void refuse_other_format(World& world, const std::string& output, OutputKind kind, std::string_view way_out) {
  constexpr std::string_view never_text =
      " .doc .docx .odt .rtf .pages .wpd .xls .xlsx .ods .ppt .pptx .odp .epub .mobi .html .htm .xhtml .tex "
      ".ps .xps"
      " .djvu .indd .idml .pdf .svg .svgz .png .eps .jpg .jpeg .gif .webp .tif .tiff .bmp .emf .wmf .zip "
      ".tar .gz .zst .cbh .cbv ";
  constexpr std::string_view text = " .txt .md .xml .json .yaml .yml .pgn .epd .fen .csv .tsv .olv ";
  const std::string ending = lower_case(std::filesystem::path(output).extension().string());
  const auto is_in = [&](std::string_view list) {
    return list.find(" " + ending + " ") != std::string_view::npos;
  };
  if ((is_in(never_text) || (kind == OutputKind::Pages && is_in(text))) && !world.status(output).is_folder())
    throw usage_error(fmt::format("this command writes no {} files, so -o cannot be {}; {}", ending,
                                  in_quotes(output), way_out));
}

}  // namespace caxton

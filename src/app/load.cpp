#include "app/load.hpp"

#include <algorithm>

#include "base/fatal_error.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "compose/arrangement.hpp"
#include "content/nodes/publication.hpp"
#include "layout/blocks/images.hpp"
#include "layout/preflight.hpp"
#include "read/records/record_format.hpp"

namespace caxton {
namespace {

struct FoundDocument {
  std::string path;
  DocumentReading reading;
};

namespace fs = std::filesystem;

/// A link to a folder is not followed, since it could lead in a circle.
void add_files_under(World& world, const std::string& folder, std::vector<std::string>& files) {
  const auto names = world.list(folder);
  if (!names) throw fatal_file_error(folder, names.error().reason);
  for (const std::string& name : *names) {
    if (name.starts_with('.')) continue;
    const std::string path = (fs::path(folder) / name).string();
    const FileStatus status = world.status(path);
    if (status.is_folder() && world.real_path(path) == fs::path(world.real_path(folder)) / name)
      add_files_under(world, path, files);
    if (status.is_file() &&
        (has_yaml_ending(name) || has_markdown_ending(name) || record_format_of_name(name)))
      files.push_back(fs::path(path).lexically_normal().string());
  }
}

std::vector<FoundDocument> read_each(World& world, std::span<const std::string> paths,
                                     const DocumentOverrides& overrides, unsigned jobs) {
  std::vector<FoundDocument> found(paths.size());
  parallel_for(paths.size(), jobs, [&](std::size_t index, unsigned) {
    found[index] = {paths[index], read_document(world, paths[index], overrides)};
  });
  return found;
}

std::vector<FoundDocument> read_folder(World& world, const std::string& folder,
                                       const DocumentOverrides& overrides, unsigned jobs) {
  std::vector<std::string> files;
  add_files_under(world, folder, files);
  std::ranges::sort(files);
  std::vector<FoundDocument> found = read_each(world, files, overrides, jobs);
  const auto taken_in_by = [&](const std::set<fs::path>& but_for) {
    std::set<fs::path> taken;
    for (const FoundDocument& document : found) {
      if (but_for.contains(world.real_path(document.path))) continue;
      for (const std::string& path : document.reading.named_files) taken.insert(world.real_path(path));
    }
    return taken;
  };
  // Only a file that nothing takes in can stand for another, so files that include each other are all kept.
  const std::set<fs::path> covered = taken_in_by(taken_in_by({}));
  std::erase_if(found, [&](const FoundDocument& document) {
    return document.reading.foreign || covered.contains(world.real_path(document.path));
  });
  if (found.empty()) {
    found.push_back({folder});
    found.back().reading.diagnostics.file_error(Code::File, folder, "this folder holds no documents",
                                                "name one with YAML, PGN, EPD or CSV files in it; Markdown "
                                                "counts if it has a diagram, a `template` or a `notation`");
  }
  return found;
}

/// A machine that only checks needs no library for SVG, so its absence is a note.
void check_images(World& world, const Document& document, Diagnostics& diagnostics) {
  const auto check = [&](const ImageFile& file) {
    Diagnostics found;
    static_cast<void>(Images(world, found).find(file));
    for (Diagnostic diagnostic : found.all()) {
      if (diagnostic.code == Code::File) diagnostic.severity = Severity::Note;
      diagnostics.add(std::move(diagnostic));
    }
  };
  check(document.logo);
  check(document.cover);
  std::set<const std::string*> seen;
  for (const Block& block : document.blocks) {
    const auto* image = std::get_if<ImageBlock>(&block);
    if (image != nullptr && seen.insert(image->file.bytes.get()).second) check(image->file);
  }
}

std::vector<FoundDocument> read_documents(World& world, std::span<const std::string> paths,
                                          const DocumentOverrides& overrides, unsigned jobs) {
  const auto is_folder = [&](const std::string& path) { return world.status(path).is_folder(); };
  std::vector<FoundDocument> documents;
  while (!paths.empty()) {
    const auto files =
        static_cast<std::size_t>(std::find_if(paths.begin(), paths.end(), is_folder) - paths.begin());
    std::vector<FoundDocument> found = files > 0 ? read_each(world, paths.first(files), overrides, jobs)
                                                 : read_folder(world, paths.front(), overrides, jobs);
    std::move(found.begin(), found.end(), std::back_inserter(documents));
    paths = paths.subspan(std::max<std::size_t>(files, 1));
  }
  return documents;
}

void keep_only(CheckedFile& file, const std::function<bool(const Item&)>& wanted) {
  keep_items(file.document, wanted);
  Diagnostics kept;
  for (const Diagnostic& diagnostic : file.diagnostics.all()) {
    if (diagnostic.code == Code::DuplicateId || !file.document.omitted.contains(diagnostic.item))
      kept.add(diagnostic);
  }
  file.diagnostics = std::move(kept);
}

void keep_named(std::span<CheckedFile> documents, const std::set<std::string>& ids) {
  auto missing = ids;
  for (CheckedFile& file : documents) {
    if (file.document.items.empty() && file.diagnostics.has_errors()) missing.clear();
    keep_only(file, [&](const Item& item) {
      const std::string whole(item.whole_id());
      missing.erase(item.id);
      missing.erase(whole);
      return ids.contains(item.id) || ids.contains(whole);
    });
    for (const Block& block : file.document.blocks) {
      if (const SourceText* id = id_of(block)) file.document.omitted.emplace(id->value, 0);
    }
    std::erase_if(file.document.blocks,
                  [](const Block& block) { return !std::holds_alternative<ItemBlock>(block); });
    file.document.scoring.clear();
  }
  if (!missing.empty()) throw usage_error("--only: no item has the id " + in_quotes(*missing.begin()));
}

/// A record that fails is kept, so that its fault is told.
std::vector<bool> are_settled(World& world, std::vector<Item> items, const CheckOptions& options) {
  CheckedFile file;
  for (Item& item : items) file.document.items.push_back(std::move(item));
  check_documents(world, {&file, 1}, options, Verdict::Legal, Keep::Summaries);
  std::vector<bool> settled;
  for (const ItemSummary& summary : file.summaries) settled.push_back(summary.verdict != Verdict::Unverified);
  return settled;
}

/// A fault in an option's value has the option for its file.
void refuse_faulty_options(const Diagnostics& diagnostics) {
  for (const Diagnostic& fault : diagnostics.all()) {
    for (const char* option : {"--template", "--paper", "--grid", "--notation"}) {
      if (fault.place.file == option)
        throw usage_error(fault.place.file + ": " + fault.message + "; " + fault.help);
    }
  }
}

}  // namespace

LoadedDocuments load_and_check(World& world, const LoadOptions& options, Keep keep) {
  const Verdict required = options.required.value_or(options.check.solve ? Verdict::Trusted : Verdict::Legal);
  if (!options.check.solve && required > Verdict::Legal)
    throw usage_error("--no-solve cannot meet --require " +
                      std::string(keyword_for(verdict_words, required)));
  DocumentOverrides overrides = options.overrides;
  if (!overrides.root.empty() && !world.status(overrides.root).is_folder())
    throw usage_error("--root takes a folder, and there is none at " + in_quotes(overrides.root));
  const CheckOptions checking = with_tablebase(world, options.check);
  overrides.checking = checking;
  if (required > Verdict::Legal)
    overrides.are_settled = [&](std::vector<Item> items) {
      return are_settled(world, std::move(items), checking);
    };
  LoadedDocuments loaded;
  // Standard input may be someone typing.
  if (std::ranges::count(options.paths, standard_stream) == 0) world.progress(Stage::Reading, 0, 0);
  for (auto& [path, reading] : read_documents(world, options.paths, overrides, checking.jobs)) {
    refuse_faulty_options(reading.diagnostics);
    loaded.inputs.push_back(path);
    loaded.inputs.insert(loaded.inputs.end(), reading.named_files.begin(), reading.named_files.end());
    loaded.documents.push_back({path, std::move(reading.document), std::move(reading.diagnostics)});
  }
  if (options.only) keep_named(loaded.documents, *options.only);
  if (const std::optional<Shard> shard = options.shard) {
    int dealt = 0;
    for (CheckedFile& file : loaded.documents)
      keep_only(file, [&](const Item&) { return dealt++ % shard->count == shard->index; });
  }
  check_documents(world, loaded.documents, checking, required, keep);
  return loaded;
}

std::vector<CheckedFile> check(World& world, const LoadOptions& options) {
  std::vector<CheckedFile> documents = load_and_check(world, options, Keep::Summaries).documents;
  Preflight fonts(world);
  for (CheckedFile& file : documents) {
    const Document& document = file.document;
    check_images(world, document, file.diagnostics);
    if (document.style && !document.blocks.empty())
      fonts.check(*document.style, rare_characters(document), document.sources, file.diagnostics);
  }
  return documents;
}

}  // namespace caxton

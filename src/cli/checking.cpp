#include "cli/checking.hpp"

#include <cstdlib>
#include <set>

#include "base/parallel.hpp"
#include "cli/document_search.hpp"
#include "cli/progress.hpp"
#include "document/arrangement.hpp"

namespace caxton {
namespace {

std::string cache_folder() {
  if (const char* own = std::getenv("CAXTON_CACHE")) return own;
  for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "/caxton"}, {"HOME", "/.cache/caxton"}}) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder != '\0')
      return folder + std::string(below);
  }
  return "";
}

DocumentOverrides overrides_of(const Arguments& arguments) {
  if (std::error_code ignored;
      arguments.has("--root") && !std::filesystem::is_directory(arguments.text("--root"), ignored)) {
    throw UsageError{"--root takes a folder, and there is none at " + in_quotes(arguments.text("--root"))};
  }
  return {arguments.text("--root"),     arguments.text("--template"),
          arguments.text("--paper"),    arguments.text("--grid"),
          arguments.text("--notation"), find_keyword(answer_placement_words, arguments.text("--answers"))};
}

void keep_only(Examined& examined, const std::function<bool(const Item&)>& wanted) {
  keep_items(examined.document, wanted);
  Diagnostics kept;
  for (const Diagnostic& diagnostic : examined.diagnostics.all()) {
    if (diagnostic.code == Code::DuplicateId || !examined.document.omitted.contains(diagnostic.item))
      kept.add(diagnostic);
  }
  examined.diagnostics = std::move(kept);
}

void keep_named(std::span<Examined> documents, const std::vector<std::string>& lists) {
  std::set<std::string, std::less<>> ids;
  for (const std::string& list : lists) {
    for (const std::string_view id : split_words(list, ",")) ids.emplace(id);
  }
  auto missing = ids;
  for (Examined& examined : documents) {
    if (examined.document.items.empty() && examined.diagnostics.has_errors()) missing.clear();
    keep_only(examined,
              [&](const Item& item) { return missing.erase(item.id) > 0 || ids.contains(item.id); });
    std::erase_if(examined.document.blocks,
                  [](const Block& block) { return !std::holds_alternative<ItemBlock>(block); });
    examined.document.scoring.clear();
  }
  if (!missing.empty()) throw UsageError{"--only: no item has the id " + in_quotes(*missing.begin())};
}

/// Items are dealt out in turn, so that a file of hard ones does not fall to one shard.
void keep_shard(std::span<Examined> documents, const std::string& shard) {
  const std::vector<std::string_view> parts = split(shard, '/');
  const int index = parse_int(parts.front()).value_or(0);
  const int count = parse_int(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count) {
    throw UsageError{"--shard takes I/N with I from 1 to N, such as 2/4, not " + in_quotes(shard)};
  }
  int dealt = 0;
  for (Examined& examined : documents)
    keep_only(examined, [&](const Item&) { return dealt++ % count == index - 1; });
}

}  // namespace

std::vector<Parameter> solver_parameters() {
  return {{"--engine", "ENGINE",
           "The UCI engine for claims that Caxton cannot settle itself: auto (Stockfish, the default), none "
           "or a path."},
          {"--effort", "N", "Multiply the node budgets by N."},
          {"--no-cache", "", "Neither read nor store results.", Arity::Flag}};
}

std::vector<Parameter> checking_parameters() {
  std::vector<Parameter> parameters{
      {"--report", "KIND", "The form of the report.", Arity::Optional, words_of(report_words)},
      {"--strict", "", "Fail on warnings too.", Arity::Flag},
      {"--require",
       "VERDICT",
       "The lowest verdict that passes for an item with a goal.",
       Arity::Optional,
       {"proved", "supported", "legal"}},
      {"--no-solve", "", "Check only that positions and moves are legal.", Arity::Flag},
      {"--only", "ID", "Take only this item; repeat it, or part several ids with commas.", Arity::Any},
      {"--shard", "I/N", "Take only the Ith of N equal shares of the items."},
      {"-j,--jobs", "N", "The number of threads; all cores by default."},
      {"--root", "DIR", "The folder that a document may take files from; its own by default."}};
  for (Parameter& parameter : solver_parameters()) parameters.push_back(std::move(parameter));
  return parameters;
}

std::vector<Parameter> style_parameters() {
  return {{"--template", "NAME", "A built-in template or a path, in place of the document's."},
          {"--notation", "NOTATION", "How moves are printed.", Arity::Optional,
           words_of(printed_notation_words)}};
}

CheckOptions check_options(const Arguments& arguments) {
  CheckOptions options;
  options.solve = !arguments.has("--no-solve");
  options.effort = arguments.number("--effort", 0.0001, 1'000'000).value_or(1);
  options.engine = arguments.text("--engine", "auto");
  options.cache_folder = cache_folder();
  options.cache_results = !arguments.has("--no-cache");
  options.jobs = arguments.whole_number("--jobs", 1, 1024).value_or(available_cores());
  return options;
}

LoadedDocuments load_documents(std::span<const std::string> paths, const Arguments& arguments) {
  LoadedDocuments loaded;
  for (auto& [path, reading] :
       read_documents(paths, overrides_of(arguments), check_options(arguments).jobs)) {
    for (const Diagnostic& diagnostic : reading.diagnostics.all()) {
      // A fault in an option's value has the option for its file.
      if (diagnostic.place.file.starts_with("--") && arguments.has(diagnostic.place.file))
        throw UsageError{diagnostic.place.file + ": " + diagnostic.message + "; " + diagnostic.help};
    }
    loaded.inputs.push_back(path);
    loaded.inputs.insert(loaded.inputs.end(), reading.named_files.begin(), reading.named_files.end());
    loaded.documents.push_back({path, std::move(reading.document), std::move(reading.diagnostics)});
  }
  if (arguments.has("--only")) keep_named(loaded.documents, arguments.all("--only"));
  if (arguments.has("--shard")) keep_shard(loaded.documents, arguments.text("--shard"));
  return loaded;
}

LoadedDocuments load_and_check(std::span<const std::string> paths, const Arguments& arguments,
                               Verdict required, Keep keep) {
  const CheckOptions options = check_options(arguments);
  const auto asked = find_keyword(verdict_words, arguments.text("--require"));
  if (!options.solve && asked > Verdict::Legal)
    throw UsageError{"--no-solve cannot meet --require " + arguments.text("--require")};
  LoadedDocuments loaded = load_documents(paths, arguments);
  Progress progress("Checking");
  check_documents(loaded.documents, options, options.solve ? asked.value_or(required) : Verdict::Legal, keep,
                  [&](std::size_t done, std::size_t total) { progress.update(done, total); });
  return loaded;
}

ExitStatus status_of(std::span<const Examined> documents, const Arguments& arguments) {
  ExitStatus status = ExitStatus::Success;
  for (const Examined& examined : documents)
    status = std::max(status, status_of(examined.diagnostics, arguments.has("--strict")));
  return status;
}

void print_report(std::span<Examined> documents, const Arguments& arguments, Stream text_to) {
  constexpr std::size_t buffer_bytes = 1 << 16;
  for (Examined& examined : documents) examined.diagnostics.sort();
  const ReportKind kind = find_keyword(report_words, arguments.text("--report")).value_or(ReportKind::Text);
  const Stream stream = kind == ReportKind::Text ? text_to : Stream::Out;
  const Findings findings{documents, arguments.has("--strict")};
  std::string buffer;
  const ReportSink sink = [&](std::string_view piece) {
    buffer += piece;
    if (buffer.size() > buffer_bytes) print(stream, std::exchange(buffer, {}));
  };
  switch (kind) {
    case ReportKind::Text: write_text_report(findings, wants_colour(stream), sink); break;
    case ReportKind::Json: write_json_report(findings, sink); break;
    case ReportKind::Junit: write_junit_report(findings, sink); break;
    case ReportKind::Github: write_github_report(findings, sink); break;
  }
  print(stream, buffer);
}

}  // namespace caxton

#include "read/yaml/filtered_includes.hpp"

#include <fmt/format.h>

#include <limits>

#include "base/limits.hpp"
#include "chess/fen.hpp"
#include "read/records/record_stream.hpp"
#include "read/records/records.hpp"
#include "read/yaml/document_keys.hpp"
#include "read/yaml/syntax/values.hpp"

namespace caxton {

const YamlEntry* include_option(const YamlNode& block, std::string_view name) {
  const YamlEntry* include = block.find("include");
  if (include == nullptr) return nullptr;
  if (name == "file" && include->value.kind != YamlNode::Kind::Map) return include;
  const YamlEntry* inside = include->value.find(name);
  return inside != nullptr ? inside : block.find(name);
}

FilteredIncludes::FilteredIncludes(const YamlNode& top, const ItemDefaults& defaults, FileAccess& files,
                                   Diagnostics& diagnostics)
    : files_(files), diagnostics_(diagnostics) {
  const YamlEntry* content = top.find("content");
  if (content == nullptr) return;
  const std::span options(key_named(block_keys(), "include")->options);
  std::map<std::string, std::vector<Request*>> by_file;
  for (const YamlNode& block : content->value.elements) {
    const YamlEntry* file = include_option(block, "file");
    if (file == nullptr || bare_value(*file).empty()) continue;
    for (const BlockOption& option : options.subspan(1)) {
      if (const YamlEntry* entry = include_option(block, option.about.name))
        read_option(*entry, requests_[&block]);
    }
    if (!requests_.contains(&block)) continue;
    Request& request = requests_[&block];
    request.file = without_curly_quotes(file->value.text);
    if (const auto path = files_.resolve(request.file, diagnostics_))
      by_file[std::filesystem::path(*path).lexically_normal().string()].push_back(&request);
  }
  if (!requests_.empty()) note_typed_positions(top);
  for (const auto& [path, requests] : by_file) read_file(path, requests, defaults);
}

void FilteredIncludes::read_option(const YamlEntry& entry, Request& request) {
  if (entry.name == "count") {
    if (const auto count = int_value(entry, 1, limits::items, diagnostics_))
      request.count = {*count, entry.value.span()};
  } else if (entry.name == "seed") {
    request.seed = int_value(entry, 0, std::numeric_limits<int>::max(), diagnostics_);
  } else if (entry.name == "sort") {
    request.order = keyword_value(entry, sort_order_words, diagnostics_).value_or(SortOrder::File);
  } else if (entry.name == "rating") {
    request.filter.rating = parse_rating_range(bare_value(entry));
    if (!request.filter.rating)
      report_bad_value(entry, "a range of ratings", "write it as 800-1200, or 2000-", diagnostics_);
  } else {
    auto& themes = entry.name.starts_with("without") ? request.filter.without_themes : request.filter.themes;
    for (const SourceText& list : text_list(entry, diagnostics_))
      std::ranges::move(theme_forms(list.value), std::back_inserter(themes));
  }
}

void FilteredIncludes::note_typed_positions(const YamlNode& node) {
  const YamlEntry* fen = node.find("fen");
  if (fen != nullptr && node.find("moves") == nullptr) {
    if (const auto read = parse_fen(bare_value(*fen))) typed_.insert(placement_key(read->setup));
  }
  for (const YamlNode& element : node.elements) note_typed_positions(element);
  for (const YamlEntry& entry : node.entries) note_typed_positions(entry.value);
}

void FilteredIncludes::read_file(const std::string& path, std::span<Request* const> requests,
                                 const ItemDefaults& defaults) {
  constexpr std::size_t least_spare = 32;
  constexpr std::size_t most_spare = 2000;
  const std::optional<RecordFormat> format = record_format_of_name(path);
  if (!format) {
    return diagnostics_.error(Code::BadValue, requests.front()->file.span(),
                              "only a PGN, EPD or CSV file can be chosen from",
                              "include this file whole, or export it first");
  }
  std::size_t spare = least_spare;
  for (const Request* request : requests) spare += request->count ? request->count->value : most_spare;
  for (Request* request : requests) {
    const std::optional<std::uint64_t> seed = request->count ? request->seed : std::nullopt;
    request->chosen.emplace(request->count ? request->count->value : limits::items + 1, seed);
    request->spare.emplace(request->count ? std::min(spare, most_spare) : 0,
                           seed ? std::optional(~*seed) : seed);
  }
  RecordStream stream(TextLines({files_.world(), path}, files_.encoding), format,
                      defaults.record_languages());
  const auto is_served = [](const Request* request) {
    return request->chosen->is_closed() && request->spare->is_closed();
  };
  while (!std::ranges::all_of(requests, is_served) && stream.next(diagnostics_)) {
    std::shared_ptr<Candidate> candidate;
    const auto offer = [&](Sample& sample) {
      const std::optional<std::size_t> place = sample.next_place();
      if (!place) return;
      if (!candidate) {
        candidate = std::make_shared<Candidate>(
            Candidate{stream.count(), std::make_shared<const Source>(stream.source())});
        candidate->open = open_item_of(stream.parse(*candidate->source, candidate->diagnostics), defaults,
                                       candidate->diagnostics);
        candidate->position = placement_key(candidate->open.item);
      }
      sample.put(*place, candidate);
    };
    for (Request* request : requests) {
      if (is_served(request) || !stream.passes(request->filter)) continue;
      ++request->matches;
      offer(*request->chosen);
      offer(*request->spare);
    }
  }
  for (Request* request : requests)
    request->nearest_theme = nearest_theme(request->filter.themes, stream.themes_seen());
}

void FilteredIncludes::report_shortage(const Request& request, std::size_t taken, std::size_t unsettled) {
  const std::size_t repeats = request.matches - taken - unsettled;
  diagnostics_.warning(
      Code::BadValue, request.count ? request.count->span : request.file.span(),
      fmt::format("{} has {} for this include{}{}", in_quotes(request.file.value),
                  taken == 1   ? "only 1 match"
                  : taken == 0 ? "0 matches"
                               : fmt::format("only {} matches", taken),
                  request.count ? fmt::format(", and {} are asked for", request.count->value) : "",
                  repeats > 0 ? fmt::format("; {} more are in the document already", repeats) : ""),
      request.matches == 0 && !request.nearest_theme.empty()
          ? "did you mean the theme " + in_quotes(request.nearest_theme) + "?"
          : "widen the rating, ask for fewer, or use a larger file");
}

std::vector<Item> FilteredIncludes::take(const YamlNode& block, std::unordered_set<PositionKey>& used) {
  const Request& request = requests_.at(&block);
  std::vector<Item> items;
  if (!request.chosen || !request.spare) return items;
  const std::size_t wanted = request.count ? request.count->value : SIZE_MAX;
  std::vector<const Candidate*> waiting;
  for (const Sample* sample : {&*request.chosen, &*request.spare}) {
    for (const auto& candidate : sample->elements) waiting.push_back(candidate.get());
  }
  std::map<std::size_t, std::pair<const Candidate*, Item>> taken;
  SolverChoice choice(files_.world(), files_.checking);
  std::size_t unsettled = 0;
  for (auto next = waiting.begin(); next != waiting.end() && taken.size() < wanted;) {
    // As many are checked at once as are still wanted.
    std::vector<const Candidate*> round;
    std::vector<OpenItem> copies;
    for (; next != waiting.end() && round.size() < wanted - taken.size(); ++next) {
      const std::optional<PositionKey> position = (*next)->position;
      if (position && (typed_.contains(*position) || !used.insert(*position).second)) continue;
      round.push_back(*next);
      copies.push_back((*next)->open);
    }
    std::vector<Item> chosen = choice.choose(std::move(copies), diagnostics_);
    const std::vector<bool> settled =
        files_.are_settled ? files_.are_settled(chosen) : std::vector(round.size(), true);
    for (std::size_t place = 0; place < round.size(); ++place) {
      if (settled[place]) taken.try_emplace(round[place]->index, round[place], std::move(chosen[place]));
      unsettled += settled[place] ? 0 : 1;
    }
  }
  if (unsettled > 0) {
    diagnostics_.note(
        Code::Unverified, request.file.span(),
        fmt::format("this passes over {} that could not be verified", counted(unsettled, "record")),
        "an engine such as Stockfish, or a higher --effort, settles more");
  }
  if (taken.size() < (request.count ? wanted : 1)) report_shortage(request, taken.size(), unsettled);
  for (auto& [index, chosen] : taken) {
    auto& [candidate, item] = chosen;
    files_.keep(candidate->source);
    diagnostics_.append(candidate->diagnostics, item.id);
    items.push_back(std::move(item));
  }
  if (request.order == SortOrder::Rating) std::ranges::stable_sort(items, {}, sorting_rating);
  return items;
}

}  // namespace caxton

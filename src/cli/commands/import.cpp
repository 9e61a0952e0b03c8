#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <random>

#include "base/unicode.hpp"
#include "cli/commands/commands.hpp"
#include "cli/encoding_option.hpp"
#include "cli/outputs.hpp"
#include "cli/progress.hpp"
#include "cli/terminal.hpp"
#include "formats/export/retyping.hpp"
#include "formats/records/record_stream.hpp"
#include "formats/yaml/yaml_writer.hpp"

namespace caxton {
namespace {

/// "800-1200", or with either end left open.
std::pair<int, int> rating_range(const std::string& text) {
  const std::string plain = replace_all(replace_all(replace_all(text, "–", "-"), "..", "-"), "+", "-");
  const std::vector<std::string_view> ends = split(plain, '-');
  const auto end_value = [](std::string_view end, int otherwise) {
    return trimmed(end).empty() ? otherwise : parse_int(trimmed(end));
  };
  const auto least = end_value(ends.front(), 0);
  const auto most = end_value(ends.back(), std::numeric_limits<int>::max());
  if (ends.size() != 2 || !least || !most || *least > *most)
    throw UsageError{"--rating takes a range such as 800-1200 or 2000-, not " + in_quotes(text)};
  return {*least, *most};
}

RecordFilter filter_of(const Arguments& arguments) {
  RecordFilter filter;
  for (const std::string& list : arguments.all("--theme")) {
    for (const std::string_view theme : split(list, ',')) {
      if (!trimmed(theme).empty()) filter.themes.push_back(theme_form(theme));
    }
  }
  if (arguments.has("--rating")) filter.rating = rating_range(arguments.text("--rating"));
  return filter;
}

struct ImportedItem {
  std::size_t index = 0;  ///< Of its record.
  ItemKind kind = ItemKind::Exercise;
  std::string yaml;
};

/// Gives the wanted records of a file as items, and reports each that has a fault when it comes to it.
class Importer {
 public:
  Importer(const std::string& path, const Arguments& arguments)
      : filter_(filter_of(arguments)),
        count_(arguments.whole_number("--count", 1, std::numeric_limits<int>::max())),
        seed_(arguments.whole_number("--seed", 0, std::numeric_limits<int>::max())),
        stream_(shown_name(path), TextLines(path, {}, encoding_hint(arguments)), record_format_of_name(path),
                {find_keyword(language_words, arguments.text("--input-language"))}) {
    if (seed_ && !count_) throw UsageError{"--seed picks --count records at random, so it needs --count"};
    if (filter_.rating && stream_.format().value_or(RecordFormat::Csv) != RecordFormat::Csv)
      throw UsageError{"--rating is for CSV files; PGN and EPD have no puzzle ratings"};
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    file_size_ = unknown ? 0 : size;
  }

  std::optional<ImportedItem> next() {
    if (seed_ && given_ == 0) draw_sample();
    std::optional<ImportedItem> item;
    if (seed_ && given_ < sample_.size()) item = std::move(sample_[given_]);
    while (!seed_ && !item && (!count_ || given_ < wanted()) && find_record()) item = convert();
    if (item) ++given_;
    return item;
  }

  [[nodiscard]] bool only_exercises() const { return stream_.format() == RecordFormat::Csv; }

  /// Says what the user would not expect, and gives the exit status.
  ExitStatus finish() {
    progress_.reset();
    if (given_ == 0 && status_ == ExitStatus::Success) {
      print(Stream::Err, fmt::format("error: none of the {} has the themes and rating asked for\n",
                                     counted(stream_.count(), "record")));
      for (const std::string& theme : filter_.themes) {
        if (const std::string nearest = nearest_theme(theme, stream_.themes_seen()); !nearest.empty())
          print(Stream::Err, "help: did you mean --theme " + printable(in_quotes(nearest)) + "?\n");
      }
      return ExitStatus::BadInput;
    }
    if (refused_ > 0)
      print(Stream::Err,
            fmt::format("{} imported; {} with errors left out\n", counted(given_, "item"), refused_));
    if (count_ && given_ > 0 && given_ < wanted())
      print(Stream::Err, fmt::format("warning: found only {} of the {} asked for\n", given_, wanted()));
    return status_;
  }

 private:
  [[nodiscard]] std::size_t wanted() const { return static_cast<std::size_t>(count_.value_or(0)); }

  void report(Diagnostics diagnostics) {
    if (diagnostics.all().empty()) return;
    progress_.emplace("Reading");
    status_ = std::max(status_, print_diagnostics(std::move(diagnostics)));
  }

  bool find_record() {
    constexpr std::size_t records_a_tick = 1024;
    Diagnostics diagnostics;
    bool found = false;
    while (!found && !ended_) {
      ended_ = !stream_.next(diagnostics);
      found = !ended_ && stream_.passes(filter_);
      const std::size_t done = stream_.count();
      if (done % records_a_tick == 0 && done > 0)
        progress_->update(
            done, static_cast<std::size_t>(static_cast<double>(file_size_) / stream_.bytes_read() * done));
    }
    report(std::move(diagnostics));
    return found;
  }

  std::optional<ImportedItem> convert() {
    const Source source = stream_.source();
    Diagnostics diagnostics;
    Record record = stream_.parse(source, diagnostics);
    const bool sound = retype(record, stream_.format().value_or(RecordFormat::Pgn), diagnostics);
    report(std::move(diagnostics));
    if (!sound) ++refused_;
    return sound ? std::optional(ImportedItem{stream_.count(), record.kind, yaml_item(record)})
                 : std::nullopt;
  }

  /// A reservoir: every record has the same chance, and only the few that enter it are parsed.
  void draw_sample() {
    std::mt19937_64 random(static_cast<std::uint64_t>(seed_.value_or(0)));
    for (std::size_t seen = 0; find_record(); ++seen) {
      const std::size_t slot = sample_.size() < wanted() ? sample_.size() : random() % (seen + 1);
      auto item = slot < wanted() ? convert() : std::nullopt;
      if (!item) continue;
      if (slot == sample_.size()) sample_.emplace_back();
      sample_[slot] = std::move(*item);
    }
    std::sort(sample_.begin(), sample_.end(), [](const auto& a, const auto& b) { return a.index < b.index; });
  }

  RecordFilter filter_;
  std::optional<int> count_;
  std::optional<int> seed_;
  RecordStream stream_;
  std::optional<Progress> progress_{"Reading"};
  std::vector<ImportedItem> sample_;
  std::size_t file_size_ = 0;
  std::size_t given_ = 0;
  std::size_t refused_ = 0;
  bool ended_ = false;
  ExitStatus status_ = ExitStatus::Success;
};

/// The themes asked for, or else the file's name.
std::string imported_title(const std::string& path, const Arguments& arguments) {
  std::string title = listed(arguments.all("--theme"), "and");
  if (title.empty()) title = path == standard_stream ? "Exercises" : input_stem(path);
  return capitalised(replace_all(replace_all(title, "_", " "), "-", " "));
}

ExitStatus run_import(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  const std::string output = arguments.text("--output", standard_stream);
  refuse_other_format(output, OutputKind::Text, "end it in .yaml");
  refuse_to_overwrite(output, {&path, 1});
  Importer importer(path, arguments);
  YamlDocumentWriter writer(imported_title(path, arguments), importer.only_exercises());
  std::optional<ImportedItem> item = importer.next();
  const auto next_part = [&] {
    for (; item && !writer.full(); item = importer.next()) writer.add(item->kind, std::move(item->yaml));
    return writer.take();
  };
  if (item) {
    if (const auto error = write_file_in_parts(output, next_part)) throw FileError(*error);
  }
  return importer.finish();
}

}  // namespace

Command import_command() {
  return {"import",
          "Write PGN, EPD, FEN lines or Lichess CSV as a YAML document.",
          {{"FILE", "", "The file, or - for standard input.", Arity::Required},
           {"-o,--output", "FILE", "Where to write; standard output by default."},
           {"--input-language", "CODE", "Whose piece letters the moves use; worked out by default.",
            Arity::Optional, words_of(language_words)},
           {"--theme", "THEME", "Take only puzzles with this theme; repeat it to ask for several at once.",
            Arity::Any},
           {"--rating", "RANGE", "Take only puzzles rated within it: 800-1200."},
           {"--count", "N", "Take the first N."},
           {"--seed", "S", "Take --count at random from the whole file, the same ones for the same S."},
           encoding_parameter()},
          {"caxton import study.pgn -o study.yaml",
           "caxton import lichess_db_puzzle.csv.zst --theme fork --rating 800-1200 --count 12"},
          run_import};
}

}  // namespace caxton

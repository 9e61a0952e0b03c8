#include "app/import.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/fatal_error.hpp"
#include "formats/export/retyping.hpp"
#include "formats/yaml/yaml_writer.hpp"

namespace caxton {
namespace {

struct ImportedItem {
  std::size_t index = 0;  ///< Of its record.
  ItemKind kind = ItemKind::Exercise;
  std::string yaml;
};

/// Gives the wanted records of a file as items.
class Importer {
 public:
  Importer(const ImportOptions& options, const ImportListener& listener)
      : options_(options),
        listener_(listener),
        stream_(shown_name(options.input), TextLines(options.input, {}, options.encoding),
                record_format_of_name(options.input), {options.move_language}) {
    if (options.filter.rating && stream_.format().value_or(RecordFormat::Csv) != RecordFormat::Csv)
      throw usage_error("--rating is for CSV files; PGN and EPD have no puzzle ratings");
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(options.input, unknown);
    file_size_ = unknown ? 0 : size;
  }

  std::optional<ImportedItem> next() {
    const bool sampling = options_.seed.has_value();
    if (sampling && summary_.imported == 0) draw_sample();
    std::optional<ImportedItem> item;
    if (sampling && summary_.imported < sample_.size()) item = std::move(sample_[summary_.imported]);
    while (!sampling && !item && summary_.imported < wanted() && find_record()) item = convert();
    if (item) ++summary_.imported;
    return item;
  }

  [[nodiscard]] bool only_exercises() const { return stream_.format() == RecordFormat::Csv; }

  ImportSummary finish() {
    summary_.records = stream_.count();
    for (const std::string& theme : options_.filter.themes) {
      if (std::string nearest = nearest_theme(theme, stream_.themes_seen()); !nearest.empty())
        summary_.nearest_themes.push_back(std::move(nearest));
    }
    return summary_;
  }

 private:
  [[nodiscard]] std::size_t wanted() const { return options_.count.value_or(SIZE_MAX); }

  void report(Diagnostics diagnostics) {
    if (!diagnostics.all().empty()) listener_.on_faults(std::move(diagnostics));
  }

  bool find_record() {
    constexpr std::size_t records_a_tick = 1024;
    Diagnostics diagnostics;
    bool found = false;
    while (!found && !ended_) {
      ended_ = !stream_.next(diagnostics);
      found = !ended_ && stream_.passes(options_.filter);
      const std::size_t done = stream_.count();
      if (done % records_a_tick == 0 && done > 0)
        listener_.on_progress(
            done, static_cast<std::size_t>(static_cast<double>(file_size_) / stream_.bytes_read() * done));
    }
    report(std::move(diagnostics));
    return found;
  }

  std::optional<ImportedItem> convert() {
    const Source source = stream_.source();
    Diagnostics diagnostics;
    Record record = stream_.parse(source, diagnostics);
    const bool valid = retype(record, stream_.format().value_or(RecordFormat::Pgn), diagnostics);
    report(std::move(diagnostics));
    if (!valid) ++summary_.refused;
    return valid ? std::optional(ImportedItem{stream_.count(), record.kind, yaml_item(record)})
                 : std::nullopt;
  }

  /// Reservoir sampling: every record has the same chance, and only the few that enter it are parsed.
  void draw_sample() {
    std::mt19937_64 random(options_.seed.value_or(0));
    for (std::size_t seen = 0; find_record(); ++seen) {
      const std::size_t slot = sample_.size() < wanted() ? sample_.size() : random() % (seen + 1);
      auto item = slot < wanted() ? convert() : std::nullopt;
      if (!item) continue;
      if (slot == sample_.size()) sample_.emplace_back();
      sample_[slot] = std::move(*item);
    }
    std::sort(sample_.begin(), sample_.end(), [](const auto& a, const auto& b) { return a.index < b.index; });
  }

  const ImportOptions& options_;
  const ImportListener& listener_;
  RecordStream stream_;
  std::vector<ImportedItem> sample_;
  std::size_t file_size_ = 0;
  bool ended_ = false;
  ImportSummary summary_;
};

}  // namespace

ImportSummary import_records(const ImportOptions& options, const ImportListener& listener) {
  Importer importer(options, listener);
  YamlDocumentWriter writer(options.title, importer.only_exercises());
  std::optional<ImportedItem> item = importer.next();
  const auto next_part = [&] {
    for (; item && !writer.full(); item = importer.next()) writer.add(item->kind, std::move(item->yaml));
    return writer.take();
  };
  if (item) {
    if (const auto error = write_file_in_parts(options.output, next_part))
      throw fatal_file_error(error->path, error->reason);
  }
  return importer.finish();
}

}  // namespace caxton

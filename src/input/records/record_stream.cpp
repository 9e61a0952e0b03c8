#include "input/records/record_stream.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "input/item_keys.hpp"

namespace caxton {

namespace {

void drop_oversized(Record& record, Diagnostics& diagnostics) {
  constexpr std::size_t longest_list = 1000;
  const auto oversized = [](const YamlEntry& entry) {
    return entry.value.text.value.size() > limits::text_bytes || entry.value.elements.size() > longest_list;
  };
  for (const YamlEntry& entry : record.keys.entries) {
    if (!oversized(entry)) continue;
    record.fail(Code::Limit, entry.key.span(),
                entry.value.elements.empty()
                    ? "one text may have at most 1 MB"
                    : fmt::format("a list may have at most {} entries", longest_list),
                "shorten what is read as " + in_quotes(entry.name), diagnostics);
  }
  std::erase_if(record.keys.entries, oversized);
}

}  // namespace

std::string theme_form(std::string_view theme) {
  std::string form = lower_case(theme);
  std::erase_if(form, [](char c) { return is_space(c) || c == '-' || c == '_'; });
  return form;
}

RecordStream::RecordStream(std::string name, TextLines lines, std::optional<RecordFormat> format)
    : name_(std::move(name)), lines_(std::move(lines)), format_(format) {
  if (!format_) format_ = record_format_of_text(lines_.preview(), false);
  if (format_ == RecordFormat::Pgn) reader_ = pgn_reader();
  if (format_ == RecordFormat::Epd) reader_ = epd_reader();
  if (format_ == RecordFormat::Csv) reader_ = csv_reader();
}

bool RecordStream::next(Diagnostics& diagnostics) {
  while (reader_ && reader_->next(lines_, current_)) {
    if (!current_.stray) {
      ++count_;
      return true;
    }
    report_stray(diagnostics);
  }
  report_end(diagnostics);
  return false;
}

std::string_view RecordStream::record_noun() const {
  if (!format_) return "PGN game, EPD line or CSV row";
  return format_ == RecordFormat::Pgn ? "game" : format_ == RecordFormat::Epd ? "position" : "row with a FEN";
}

void RecordStream::report_stray(Diagnostics& diagnostics) {
  constexpr std::size_t most_reported = 20;
  if (++strays_ > most_reported) return;
  const Source text = source();
  diagnostics.warning(Code::Syntax, text_in(text, trimmed(text.text())).span(),
                      fmt::format("this is not a {}, so it is skipped{}", record_noun(),
                                  strays_ == most_reported ? ", as is any more such text" : ""),
                      format_ == RecordFormat::Pgn ? "put it in braces, or remove it"
                                                   : "start the line with #, or remove it");
}

void RecordStream::report_end(Diagnostics& diagnostics) const {
  const auto report = [&](Code code, std::string message, std::string help) {
    diagnostics.file_error(code, name_, std::move(message), std::move(help));
  };
  if (const auto& error = lines_.error()) {
    report(Code::File, "cannot read " + in_quotes(name_) + ": " + error->reason,
           "check the file's name and its permissions");
  } else if (lines_.compressed()) {
    report(Code::Syntax, "the file is compressed, or is a spreadsheet's own format",
           "unpack it or save it as CSV; a pipe works too: zstdcat FILE | caxton import -");
  } else if (count_ == 0) {
    report(Code::Syntax, fmt::format("the file has no {}", record_noun()),
           "check that it is the right file, and of the kind that its name says");
  }
}

bool RecordStream::passes(const RecordFilter& filter) {
  if (filter.themes.empty() && !filter.rating) return true;
  if (const auto known = reader_->passes(filter)) return *known;
  const Source text = source();
  Diagnostics ignored;
  const Record record = reader_->parse(text, ignored);
  std::vector<std::string> themes;
  if (const YamlEntry* goal = record.keys.find("goal")) themes.push_back(theme_form(goal->value.text.value));
  if (const YamlEntry* list = record.keys.find("themes")) {
    for (const YamlNode& theme : list->value.elements) themes.push_back(theme_form(theme.text.value));
  }
  const auto present = [&](const std::string& theme) {
    return std::find(themes.begin(), themes.end(), theme) != themes.end();
  };
  return !filter.rating && std::all_of(filter.themes.begin(), filter.themes.end(), present);
}

Record RecordStream::parse(const Source& source, Diagnostics& diagnostics) {
  if (source.text().size() > TextLines::longest) {
    Record record(source);
    record.fail(Code::Limit, record.keys.span(), "one game, line or row may have at most 4 MB",
                "look for a bracket or a quote that is never closed", diagnostics);
    return record;
  }
  Record record = reader_->parse(source, diagnostics);
  drop_oversized(record, diagnostics);
  const YamlEntry* entry = record.keys.find("id");
  if (entry == nullptr) return record;

  // These formats allow any text as an id, which then serves as a title, and the same id twice.
  constexpr std::size_t most_remembered = 100'000;
  const SourceText id = entry->value.text;
  if (!is_valid_id(id.value) || ids_.contains(id.value)) {
    if (!record.has("title") && !is_valid_id(id.value)) record.set("title", id);
    record.remove("id");
  } else if (ids_.size() < most_remembered) {
    ids_.insert(id.value);
  }
  return record;
}

}  // namespace caxton

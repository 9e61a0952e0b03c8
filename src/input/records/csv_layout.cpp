#include "input/records/csv_layout.hpp"

#include <algorithm>

#include "base/keywords.hpp"
#include "chess/square.hpp"
#include "input/records/record_format.hpp"
#include "input/records/record_reader.hpp"

namespace caxton {
namespace {

/// Headings that are not item keys. In a table of games, `White` and `Black` are not lists of men.
constexpr auto column_headings = std::to_array<Keyword<std::string_view>>(
    {{"puzzleid", "id"}, {"position", "fen"}, {"theme", "themes"}, {"rating", "rating"}, {"white", ""}, {"black", ""}});

bool holds_fen(const CsvCell& cell) { return looks_like_placement(cell.text.substr(0, cell.text.find(' '))); }

std::optional<CsvLayout> layout_of_header(const std::vector<CsvCell>& cells, char separator) {
  CsvLayout layout{.separator = separator, .has_header = true};
  for (const CsvCell& cell : cells) {
    const std::string_view heading = trimmed(cell.text.substr(cell.text.starts_with('#') ? 1 : 0));
    std::string key = keyword_form(heading);
    if (!is_record_key(key)) key.clear();
    if (const auto known = find_keyword(column_headings, theme_form(heading))) key = *known;
    if (!key.empty() && layout.column(key)) key.clear();
    layout.keys.push_back(std::move(key));
    layout.lichess |= theme_form(heading) == "puzzleid" || layout.keys.back() == "rating";
  }
  layout.lichess &= layout.column("moves") && !layout.column("solution");
  return layout.column("fen") ? std::optional(layout) : std::nullopt;
}

/// Every Lichess layout has the id, FEN, moves and rating in a row, then some numbers, then the themes.
std::optional<CsvLayout> layout_of_data(const std::vector<CsvCell>& cells, char separator) {
  const auto uci = std::find_if(cells.begin(), cells.end(), [](const CsvCell& cell) { return is_uci_list(cell.text); });
  auto fen = std::find_if(cells.begin(), cells.end(), holds_fen);
  if (fen == cells.end() && uci != cells.end() && uci != cells.begin()) fen = uci - 1;
  if (fen == cells.end()) return std::nullopt;

  CsvLayout layout{separator, std::vector<std::string>(cells.size())};
  const auto name = [&](auto cell, const char* key) { layout.keys[static_cast<std::size_t>(cell - cells.begin())] = key; };
  name(fen, "fen");
  if (fen != cells.begin()) name(fen - 1, "id");
  if (fen + 1 != cells.end()) name(fen + 1, "moves");
  if (cells.end() - fen < 3 || !parse_rating(fen[2].text)) return layout;
  layout.lichess = true;
  name(fen + 2, "rating");
  const auto is_words = [](const CsvCell& cell) { return !cell.text.empty() && is_letter(cell.text.front()); };
  auto themes = std::find_if(fen + 3, cells.end(), is_words);
  if (themes != cells.end() && lower_case(themes->text).starts_with("http")) --themes;
  if (themes != cells.end() && themes > fen + 2) name(themes, "themes");
  return layout;
}

}  // namespace

std::optional<std::size_t> CsvLayout::column(std::string_view key) const {
  const auto found = std::find(keys.begin(), keys.end(), key);
  return found == keys.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - keys.begin()));
}

std::optional<CsvLayout> layout_of_row(std::string_view row) {
  constexpr std::size_t most_columns = 1000;
  std::optional<CsvLayout> best;
  std::vector<CsvCell> cells;
  for (const char separator : {',', ';', '\t', '|'}) {
    cut_row(row, separator, cells);
    if (cells.size() > most_columns) continue;
    auto layout = layout_of_data(cells, separator);
    if (!layout) layout = layout_of_header(cells, separator);
    if (layout && (!best || layout->keys.size() > best->keys.size())) best = std::move(layout);
  }
  return best;
}

bool is_uci_list(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return !words.empty() && std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return (word.size() == 4 || word.size() == 5) && parse_square(word.substr(0, 2)) && parse_square(word.substr(2, 2));
  });
}

std::optional<int> parse_rating(std::string_view text) {
  if (const auto plain = parse_int(text)) return plain;
  const std::size_t point = text.find_last_of(".,");
  if (point != std::string_view::npos && text.size() - point != 4) text = text.substr(0, point);
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == ',' || c == '.' || c == ' ' || c == '\'' || (c & 0x80) != 0; });
  return parse_int(digits);
}

}  // namespace caxton

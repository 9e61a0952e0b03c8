#include "input/records/csv_layout.hpp"

#include <algorithm>
#include <cmath>

#include "base/keywords.hpp"
#include "base/unicode.hpp"
#include "chess/square.hpp"
#include "input/records/record_format.hpp"
#include "input/records/record_reader.hpp"

namespace caxton {
namespace {

/// Headings that are not item keys. In a table of games, `White` and `Black` are not lists of men.
constexpr auto column_headings = std::to_array<Keyword<std::string_view>>({{"puzzleid", "id"},
                                                                           {"position", "fen"},
                                                                           {"theme", "themes"},
                                                                           {"rating", "rating"},
                                                                           {"white", ""},
                                                                           {"black", ""}});

/// From the FEN, in all Lichess layouts but the oldest.
constexpr std::ptrdiff_t usual_themes_offset = 6;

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
  const auto uci =
      std::find_if(cells.begin(), cells.end(), [](const CsvCell& cell) { return is_uci_list(cell.text); });
  auto fen = std::find_if(cells.begin(), cells.end(), holds_fen);
  if (fen == cells.end() && uci != cells.end() && uci != cells.begin()) fen = uci - 1;
  if (fen == cells.end()) return std::nullopt;

  CsvLayout layout{separator, std::vector<std::string>(cells.size())};
  const auto name = [&](auto cell, const char* key) {
    layout.keys[static_cast<std::size_t>(cell - cells.begin())] = key;
  };
  name(fen, "fen");
  if (fen != cells.begin()) name(fen - 1, "id");
  if (fen + 1 != cells.end()) name(fen + 1, "moves");
  const auto after_fen = cells.end() - fen - 1;
  if (after_fen < 2 || (after_fen < usual_themes_offset - 1 && !parse_cell_number(fen[2].text)))
    return layout;
  layout.lichess = true;
  name(fen + 2, "rating");
  const auto address =
      std::find_if(fen + 3, cells.end(), [](const CsvCell& cell) { return is_address(cell.text); });
  const auto words = std::find_if(fen + 3, cells.end(), [](const CsvCell& cell) {
    return !cell.text.empty() && is_letter(cell.text.front());
  });
  const auto themes = address != cells.end() ? address - 1 - fen
                      : words != cells.end() ? words - fen
                                             : usual_themes_offset;
  layout.keys.resize(std::max(cells.size(), static_cast<std::size_t>(fen - cells.begin() + themes + 1)));
  if (themes > 2) layout.keys[static_cast<std::size_t>(fen - cells.begin() + themes)] = "themes";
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

bool is_address(std::string_view text) { return text.find("://") != std::string_view::npos; }

bool is_uci_list(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  return !words.empty() && std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return (word.size() == 4 || word.size() == 5) && parse_square(word.substr(0, 2)) &&
           parse_square(word.substr(2, 2));
  });
}

std::optional<int> parse_cell_number(std::string_view text) {
  if (const auto plain = parse_int(text)) return plain;
  std::string figure;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t sign = next_character(text, at);
    if (sign >= U'０' && sign <= U'９') {
      figure += static_cast<char>(sign - U'０' + '0');
    } else if (std::u32string_view(U" '’\u00A0\u202F\u2009").find(sign) == std::u32string_view::npos) {
      figure += sign == ',' ? "." : to_utf8(sign);
    }
  }
  // The number is whole, so a point with three digits after it marks the thousands.
  const std::size_t point = figure.find('.');
  if (point != std::string::npos && std::min(figure.find('.', point + 1), figure.size()) == point + 4)
    figure.erase(point, 1);
  constexpr double largest = 1e9;
  const std::size_t exponent = std::min(figure.find_first_of("eE"), figure.size());
  const auto power =
      exponent == figure.size() ? 0 : parse_int(replace_all(figure.substr(exponent + 1), "+", ""));
  const auto digits = parse_decimal(std::string_view(figure).substr(0, exponent));
  if (!digits || !power) return std::nullopt;
  const double number = *digits * std::pow(10.0, *power);
  constexpr double rounding = 1e-6;
  const bool whole = std::abs(number) < largest && std::abs(number - std::round(number)) < rounding;
  return whole ? std::optional(static_cast<int>(std::lround(number))) : std::nullopt;
}

}  // namespace caxton

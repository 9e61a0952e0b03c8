#include "formats/csv/csv_cells.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace caxton {
namespace {

std::size_t closing_quote(std::string_view row, std::size_t opening) {
  std::size_t at = row.find('"', opening + 1);
  while (at != std::string_view::npos && at + 1 < row.size() && row[at + 1] == '"')
    at = row.find('"', at + 2);
  return at;
}

/// Most cells have nothing to trim, and there are millions of them.
std::string_view trimmed_cell(std::string_view cell) {
  const auto plain = [](char c) { return c > ' ' && c < 0x7F; };
  if (cell.empty() || (plain(cell.front()) && plain(cell.back()))) return cell;
  cell = trimmed(cell);
  if (cell.starts_with("“") && cell.ends_with("”") && cell.find("”") == cell.size() - 3)
    return cell.substr(3, cell.size() - 6);
  return cell;
}

}  // namespace

RowEnd cut_row(std::string_view row, char separator, std::vector<CsvCell>& cells) {
  cells.clear();
  RowEnd outcome = RowEnd::Whole;
  for (std::size_t begin = 0; begin <= row.size();) {
    std::size_t opening = begin;
    while (opening < row.size() && row[opening] == ' ') ++opening;
    if (row.substr(opening).starts_with("=\"")) ++opening;  // So a spreadsheet keeps leading zeros.
    const bool quoted = opening < row.size() && row[opening] == '"';
    const std::size_t closing = quoted ? closing_quote(row, opening) : begin;
    if (closing == std::string_view::npos) return RowEnd::InQuotes;

    const std::size_t end = std::min(row.find(separator, closing), row.size());
    if (quoted && trimmed(row.substr(closing + 1, end - closing - 1)).empty()) {
      cells.push_back({trimmed(row.substr(opening + 1, closing - opening - 1)), true});
    } else {
      cells.push_back({trimmed_cell(row.substr(begin, end - begin))});
      if (quoted) outcome = RowEnd::Malformed;
    }
    begin = end + 1;
  }
  return outcome;
}

}  // namespace caxton

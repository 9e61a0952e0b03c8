/// Which column of a CSV file holds what.
#pragma once

#include <optional>
#include <string>

#include "input/records/csv_cells.hpp"

namespace caxton {

struct CsvLayout {
  char separator = ',';
  /// For each column an item key, "rating", or nothing.
  std::vector<std::string> keys;
  bool has_header = false;
  /// The rows are Lichess puzzles, whose first move is the opponent's.
  bool lichess = false;

  [[nodiscard]] std::optional<std::size_t> column(std::string_view key) const;
};

/// From a header with a FEN column, or else from a first row of data. None for a title or a note.
[[nodiscard]] std::optional<CsvLayout> layout_of_row(std::string_view row);

[[nodiscard]] bool is_address(std::string_view text);
/// Whether the text is one or more moves such as `e2e4`.
[[nodiscard]] bool is_uci_list(std::string_view text);
/// "1852", or as a spreadsheet shows it: "1,852", "1 852", "1852.0", "1.852E+03".
[[nodiscard]] std::optional<int> parse_cell_number(std::string_view text);

}  // namespace caxton

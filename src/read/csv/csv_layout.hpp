/// The cells of a CSV row, and which column holds what.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

struct CsvCell {
  std::string_view text;  ///< A view into the row, without the quotes and the spaces around it.
  bool quoted = false;    ///< If so, each quote within it is doubled.
};

enum class RowEnd : unsigned char {
  Whole,
  InQuotes,   ///< A cell goes on in the next line, or its quote is never closed.
  Malformed,  ///< Text follows a cell's closing quote. That cell is taken as it stands.
};

RowEnd cut_row(std::string_view row, char separator, std::vector<CsvCell>& cells);

/// Something that the author should know about how a column is read.
struct ColumnNote {
  std::size_t column = 0;
  std::string message;
  std::string help;
};

struct CsvLayout {
  char separator = ',';
  /// For each column the key of its `Heading`, or nothing.
  std::vector<std::string> keys;
  bool has_header = false;
  /// The rows are Lichess puzzles, whose first move is the opponent's.
  bool lichess = false;
  /// Each column that repeats the name of another, after the one that has the key.
  std::vector<std::pair<std::size_t, std::size_t>> twins;
  std::vector<ColumnNote> notes;
  std::vector<std::size_t> ignored;  ///< The columns that should have a note if nothing comes of them.

  [[nodiscard]] std::optional<std::size_t> column(std::string_view key) const;
};

/// From a header with a FEN column, or else from a first row of data. None for a title or a note.
[[nodiscard]] std::optional<CsvLayout> layout_of_row(std::string_view row);
/// Gives the goal and the solution, if they have no column, an ignored one that holds them in the first row
/// of data. Then notes the columns that are still ignored. `headings` is empty if the file has no header.
void settle_columns(CsvLayout& layout, std::span<const CsvCell> headings, std::span<const CsvCell> cells);

[[nodiscard]] bool is_address(std::string_view text);
/// Whether the text is one or more moves such as `e2e4`.
[[nodiscard]] bool is_uci_list(std::string_view text);
/// "1852", or as a spreadsheet shows it: "1,852", "1 852", "1852.0", "1.852E+03".
[[nodiscard]] std::optional<int> parse_cell_number(std::string_view text);

}  // namespace caxton

/// A row of a CSV file cut into cells.
#pragma once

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

}  // namespace caxton

/// An EPD line cut into its position and its operations: `bm Qg6; id "WAC.001";`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caxton {

/// All its parts are views into the line.
struct EpdOperation {
  std::string_view code;
  std::string_view operands;  ///< Without the quotes, if it is one string.
  bool unclosed = false;      ///< A quote is never closed.
  std::string_view whole;     ///< With its code, for words that are no operation.
};

/// The cutting stops at the first operation past this number.
inline constexpr std::size_t most_epd_operations = 200;

struct EpdLine {
  std::string_view label;  ///< What stands before the position, such as a number.
  std::string_view fen;    ///< With its counters, if it has them. Empty if the line has no position.
  std::vector<EpdOperation> operations;
  std::string_view comment;  ///< After `//`, or from `#` on.
};

/// Whether the standard has this opcode, or a perft suite does. `code` is in lower case.
[[nodiscard]] bool is_epd_opcode(const std::string& code);

[[nodiscard]] EpdLine cut_epd_line(std::string_view line);

}  // namespace caxton

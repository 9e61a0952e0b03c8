#include "document/piece_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace caxton {
namespace {

struct DrawnCell {
  char32_t sign = 0;
  TextRange where;
};
using DrawnRow = std::vector<DrawnCell>;

bool is_empty_sign(char32_t sign) {
  return std::u32string_view(U".-_·*:").find(sign) != std::u32string_view::npos;
}

std::optional<Piece> drawn_piece(char32_t sign) {
  return sign < 0x80 ? piece_from_letter(static_cast<char>(sign)) : piece_from_figurine(sign);
}

bool is_count(const DrawnCell& cell) { return cell.sign >= '1' && cell.sign <= '8'; }

/// "+--------+" or "a b c d e f g h".
bool is_frame(const DrawnRow& row) {
  std::u32string signs;
  for (const DrawnCell& cell : row) signs += cell.sign;
  const bool rule = signs.find_first_not_of(U"+-") == std::u32string::npos && signs.size() != 8;
  return rule || signs == U"abcdefgh" || signs == U"ABCDEFGH";
}

std::vector<DrawnRow> drawn_rows(std::string_view text) {
  std::vector<DrawnRow> rows(1);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t sign = next_character(text, at);
    if (sign == '\n' || sign == '/') {
      rows.emplace_back();
    } else if (sign == U'…') {  // What a word processor makes of three dots.
      rows.back().insert(rows.back().end(), 3, {'.', {begin, at}});
    } else if (std::u32string_view(U" \t\u00A0|,\uFE0E\uFE0F").find(sign) == std::u32string_view::npos) {
      rows.back().push_back({sign, {begin, at}});
    }
  }
  std::erase_if(rows, is_frame);
  if (rows.size() != 1 || rows[0].size() != 64) return rows;
  std::vector<DrawnRow> cut;
  for (auto cell = rows[0].begin(); cell != rows[0].end(); cell += 8) cut.emplace_back(cell, cell + 8);
  return cut;
}

void read_row(DrawnRow row, int rank, Board& board, std::vector<Fault>& faults) {
  const TextRange whole{row.front().where.begin, row.back().where.end};
  const auto is_label = [&](const DrawnCell& cell) { return row.size() > 8 && cell.sign == U'1' + rank; };
  if (is_label(row.front())) row.erase(row.begin());
  if (is_label(row.back())) row.pop_back();
  int file = 0;
  for (const DrawnCell& cell : row) {
    const auto piece = drawn_piece(cell.sign);
    if (piece && file < 8) board.put(*piece, square_at(File{file}, Rank{rank}));
    if (!piece && !is_empty_sign(cell.sign) && !is_count(cell)) {
      faults.push_back({Code::BadValue, cell.where, in_quotes(to_utf8(cell.sign)) + " is not a man",
                        "use KQRBNP for White's men, kqrbnp for Black's, and a dot for an empty square"});
      return;
    }
    file += is_count(cell) ? static_cast<int>(cell.sign - '0') : 1;
  }
  if (file == 8) return;
  faults.push_back(
      {Code::BadValue, whole,
       fmt::format("the row for rank {} has {}", rank + 1, counted(static_cast<std::size_t>(file), "square")),
       "give each row eight letters or dots"});
}

}  // namespace

std::vector<Fault> read_rows(std::string_view text, Board& board) {
  const std::vector<DrawnRow> rows = drawn_rows(text);
  if (rows.size() != 8) {
    return {{Code::BadValue,
             {0, text.size()},
             "the board has " + counted(rows.size(), "row") + ", not eight",
             "write `pieces: |` and eight rows below it, or list the men under `white:` and `black:`"}};
  }
  std::vector<Fault> faults;
  for (int rank = 7; rank >= 0; --rank) read_row(rows[7 - rank], rank, board, faults);
  return faults;
}

}  // namespace caxton

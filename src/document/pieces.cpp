#include "document/pieces.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/unicode.hpp"
#include "locale/locale.hpp"
#include "notation/read/syntax/spellings.hpp"
#include "notation/write/writer.hpp"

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
      faults.push_back({Code::BadValue, cell.where, in_quotes(to_utf8(cell.sign)) + " is not a piece",
                        "use KQRBNP for White's pieces, kqrbnp for Black's, and a dot for an empty square"});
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

/// Puts the pieces on `board`. Rows are parted by line ends or slashes, or by spaces where YAML has folded
/// them into one line. Rank numbers, a row of file letters and a frame may stand around them.
std::vector<Fault> read_rows(std::string_view text, Board& board) {
  const std::vector<DrawnRow> rows = drawn_rows(text);
  if (rows.size() != 8) {
    return {{Code::BadValue,
             {0, text.size()},
             "the board has " + counted(rows.size(), "row") + ", not eight",
             "write `pieces: |` and eight rows below it, or list the pieces under `white:` and `black:`"}};
  }
  std::vector<Fault> faults;
  for (int rank = 7; rank >= 0; --rank) read_row(rows[7 - rank], rank, board, faults);
  return faults;
}

/// A piece in a list, and the squares that the words could mean.
struct Placement {
  Role role = Role::Pawn;
  Bitboard squares;
};

/// Reads one side's list onto the board.
class PieceListReader {
 public:
  PieceListReader(std::string_view text, Colour side, Language language)
      : at_(text), side_(side), language_(language) {}

  std::vector<Fault> read(Board& board) {
    constexpr std::size_t most_faults = 32;
    while (faults_.size() < most_faults && take_separators()) {
      const std::size_t begin = at_.offset();
      if (const auto placement = take_placement()) {
        place(*placement, {begin, at_.offset()}, board);
      } else if (!take_heading() && !take_count()) {
        refuse_word();
      }
    }
    return faults_;
  }

 private:
  /// Whether anything is left after them.
  bool take_separators() {
    while (at_.take_gap() || at_.take_any({",", ";", ".", "&"}) || at_.take_word("and")) {
    }
    return !at_.done();
  }

  std::optional<Bitboard> take_square() {
    return at_.attempt([&]() -> std::optional<Bitboard> {
      std::optional<Bitboard> squares;
      // After a descriptive square, "B3" is descriptive too.
      const auto square = parse_square(at_.rest().substr(0, 2));
      if (square && !(descriptive_ && at_.peek() == 'B')) {
        at_.advance(2);
        squares = *square;
      } else if (descriptive_) {
        squares = take_descriptive_squares(at_);
        if (squares && side_ == Colour::Black) squares = flipped_vertically(*squares);
      }
      return at_.at_word_end() ? squares : std::nullopt;
    });
  }

  /// "Kg1", "kg1", "♔g1".
  std::optional<Placement> take_algebraic() {
    return at_.attempt([&]() -> std::optional<Placement> {
      auto role = take_piece_letter(at_, language_);
      if (!role) role = take_small_piece_letter(at_, language_);
      if (!role && (at_.take('p') || at_.take(locale_of(language_).text("input", "pawn")))) role = Role::Pawn;
      const auto square = role ? parse_square(at_.rest().substr(0, 2)) : std::nullopt;
      if (!square) return std::nullopt;
      // "QB2" is a descriptive square, unless the list has been algebraic so far.
      if (descriptive_ && at_.peek() == 'B') return std::nullopt;
      at_.advance(2);
      if (!at_.at_word_end()) return std::nullopt;
      heading_ = Role::Pawn;
      descriptive_ = false;
      return Placement{*role, *square};
    });
  }

  std::optional<Placement> take_placement() {
    if (const auto placement = take_algebraic()) return placement;
    const auto squares = take_square();
    if (!squares) return std::nullopt;
    // "K g1 Q d1 a2 b2": a letter by itself names one piece, and a plural or "at" any number.
    const Role role = heading_;
    if (!lasting_ || role == Role::King) heading_ = Role::Pawn;
    return Placement{role, *squares};
  }

  /// "K at", "Rooks on", "Ps:", "K-", which names the pieces on the squares that follow.
  bool take_heading() {
    return at_.attempt([&] {
      std::optional<Role> role;
      bool plural = false;
      for (const Role named : all_roles) {
        if (!role && at_.take_word(lower_case(name_of(named)) + "s")) role = named;
      }
      plural = role.has_value();
      if (!role && language_ != Language::English)
        role = at_.attempt([&] {
          const auto letter = take_piece_letter(at_, language_);
          return at_.at_word_end() ? letter : std::nullopt;
        });
      if (!role) role = take_english_piece(at_);
      plural |= at_.take_any({"'s", "’s", "s"});
      if (!role || !at_.at_word_end()) return false;
      at_.take('.');
      at_.take_gap();
      const bool linked = at_.take_any_word({"at", "on"}) || at_.take(':') || at_.take_dash();
      at_.take_gap();
      const bool was_descriptive = std::exchange(descriptive_, true);
      const Scanner square = at_;
      if (!take_square()) {
        descriptive_ = was_descriptive;
        return false;
      }
      descriptive_ = is_upper(square.peek())
                         ? !parse_square(at_.since(square.offset())) || square.peek() == 'B'
                         : !parse_square(at_.since(square.offset()));
      at_ = square;
      heading_ = *role;
      lasting_ = plural || linked;
      return true;
    });
  }

  /// A problemist's count of the pieces: "(8)".
  bool take_count() {
    return at_.attempt([&] {
      if (!at_.take('(')) return false;
      while (is_digit(at_.peek())) at_.advance();
      return at_.take(')');
    });
  }

  void refuse_word() {
    const std::size_t begin = at_.offset();
    do {
      at_.advance();
    } while (!at_.done() && at_.peek() != ',' && at_.peek() != ';' &&
             !(is_space(at_.peek()) && ends_phrase(begin)));
    faults_.push_back({Code::BadValue,
                       {begin, at_.offset()},
                       in_quotes(at_.since(begin)) + " is not a piece on a square",
                       "write Kg1, a2 for a Pawn, or K at KKt1"});
  }

  /// "Z at K4" is one fault, not three.
  [[nodiscard]] bool ends_phrase(std::size_t begin) const {
    Scanner next = at_;
    next.take_gap();
    const std::string_view so_far = at_.since(begin);
    return !next.take_any_word({"at", "on"}) && !so_far.ends_with(" at") && !so_far.ends_with(" on");
  }

  void place(Placement placement, TextRange where, Board& board) {
    const std::string written = in_quotes(where.of(at_.text()));
    const Square square = placement.squares.first();
    if (placement.squares.several()) {
      const auto name = [&](Square one) { return write_square(one, side_, {Notation::Descriptive}); };
      faults_.push_back({Code::BadValue, where,
                         fmt::format("{} can be {} or {}", written,
                                     name((placement.squares - square).first()), name(square)),
                         "write the one you mean"});
    } else if (const auto holder = board.at(square)) {
      faults_.push_back({Code::BadValue, where,
                         fmt::format("{} names {}, where {}'s {} stands already", written, name_of(square),
                                     name_of(holder->colour), name_of(holder->role)),
                         descriptive_ ? "each side counts descriptive squares from its own edge"
                                      : "correct one of the two squares"});
    } else {
      board.put({side_, placement.role}, square);
    }
  }

  Scanner at_;
  Colour side_;
  Language language_;
  Role heading_ = Role::Pawn;  ///< The piece on a square that comes with no letter.
  bool lasting_ = false;
  bool descriptive_ = false;
  std::vector<Fault> faults_;
};

/// "`input-language: de`", for each language in which both lists can be read.
std::vector<std::string> languages_of_letters(const PieceLists& pieces) {
  std::vector<std::string> settings;
  for (const Keyword<Language>& language : language_words) {
    Board board;
    const auto is_read = [&](Colour side) {
      return PieceListReader(pieces.lists[side].value, side, language.value).read(board).empty();
    };
    if (std::ranges::all_of(both_colours, is_read))
      settings.push_back(fmt::format("`input-language: {}`", language.word));
  }
  return settings;
}

}  // namespace

std::optional<Board> read_pieces(const PieceLists& pieces, Language language, Diagnostics& diagnostics) {
  Board board;
  bool sound = true;
  const auto report = [&](const std::vector<Fault>& faults, const SourceText& text) {
    for (const Fault& fault : faults) diagnostics.add(fault, text);
    sound &= faults.empty();
  };
  if (!pieces.rows.empty()) report(read_rows(pieces.rows.value, board), pieces.rows);
  for (const Colour side : both_colours) {
    std::vector<Fault> faults = PieceListReader(pieces.lists[side].value, side, language).read(board);
    if (const auto others = faults.empty() ? std::vector<std::string>() : languages_of_letters(pieces);
        !others.empty()) {
      for (Fault& fault : faults)
        fault.help = "for the piece letters of another language, write " + listed(others, "or");
    }
    report(faults, pieces.lists[side]);
  }
  return sound ? std::optional(board) : std::nullopt;
}

}  // namespace caxton

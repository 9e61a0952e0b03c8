#include "chess/fen.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::string_view castling_letters = "KQkq";

constexpr Square castling_rook(std::size_t letter_index) {
  return rook_home(both_colours[letter_index / 2], both_wings[letter_index % 2]);
}

/// Word processors turn a lone hyphen into a dash.
bool is_dash(std::string_view field) { return field == "-" || field == "–" || field == "—"; }

class FenReader {
 public:
  explicit FenReader(std::string_view text) : text_(text), fields_(split_words(text)) {}

  Result<Fen, Fault> read() {
    using Field = std::optional<Fault> (FenReader::*)(std::string_view);
    constexpr std::array<Field, 6> steps{&FenReader::placement,  &FenReader::turn,  &FenReader::castling,
                                         &FenReader::en_passant, &FenReader::clock, &FenReader::move_number};
    if (fields_.empty())
      return fault(text_, "the FEN is empty", fmt::format("a FEN looks like {}", start_fen));
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      if (index == steps.size()) {
        return fault(fields_[index], in_quotes(fields_[index]) + " stands after the FEN's six fields",
                     "remove it");
      }
      if (auto failure = (this->*steps[index])(fields_[index])) return *failure;
    }
    if (!fen_.castling_field) fen_.setup.castling = possible_castling(fen_.setup.board);
    return fen_;
  }

 private:
  [[nodiscard]] Fault fault(std::string_view part, std::string message, std::string help) const {
    return {Code::BadFen, range_of(part, text_), std::move(message), std::move(help)};
  }

  std::optional<Fault> placement(std::string_view field) {
    std::vector<std::string_view> rows = split(field, '/');
    if (rows.size() == 9 && rows.back().empty()) rows.pop_back();
    if (rows.size() != 8) {
      return fault(field, fmt::format("the FEN has {}, not 8", counted(rows.size(), "rank")),
                   "write eight ranks from Black's side down, with / between them and no spaces");
    }
    for (int rank = 0; rank < 8; ++rank) {
      if (auto failure = row(rows[rank], 7 - rank)) return failure;
    }
    return std::nullopt;
  }

  std::optional<Fault> row(std::string_view text, int rank) {
    int file = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] >= '1' && text[at] <= '8') {
        file += text[at] - '0';
      } else if (const auto piece = piece_from_letter(text[at])) {
        if (file < 8) fen_.setup.board.put(*piece, square_at(File{file}, Rank{rank}));
        ++file;
      } else {
        const std::string_view stray = text.substr(at, offset_of_character(text.substr(at), 1));
        return fault(stray, in_quotes(stray) + " is not a piece or a count of empty squares",
                     "use K Q R B N P for White, k q r b n p for Black, and 1 to 8");
      }
    }
    if (file == 8) return std::nullopt;
    return fault(text, fmt::format("rank {} has {}, not 8", rank + 1, counted(file, "square")),
                 "the pieces and the digits of each rank must add up to eight");
  }

  std::optional<Fault> turn(std::string_view field) {
    const std::string word = lower_case(field);
    if (word != "w" && word != "b")
      return fault(field, in_quotes(field) + " is not a side to move", "write w or b");
    fen_.setup.turn = word == "w" ? Colour::White : Colour::Black;
    fen_.turn_field = range_of(field, text_);
    return std::nullopt;
  }

  std::optional<Fault> castling(std::string_view field) {
    fen_.castling_field = range_of(field, text_);
    if (is_dash(field)) return std::nullopt;
    for (const char letter : field) {
      const std::size_t index = castling_letters.find(letter);
      if (index == std::string_view::npos || fen_.setup.castling.has(castling_rook(index))) {
        return fault(field, in_quotes(field) + " is not a set of castling rights",
                     "write some of KQkq, or - for none");
      }
      fen_.setup.castling |= castling_rook(index);
    }
    return std::nullopt;
  }

  std::optional<Fault> en_passant(std::string_view field) {
    fen_.setup.en_passant = parse_square(field);
    if (fen_.setup.en_passant || is_dash(field)) return std::nullopt;
    return fault(field, in_quotes(field) + " is not an en passant square",
                 "write a square such as d6, or - for none");
  }

  std::optional<Fault> counter(std::string_view field, int& value, int least) {
    constexpr int most = 9999;
    const auto number = parse_int(field);
    if (!number || *number < 0 || *number > most) {
      return fault(field, in_quotes(field) + " is not a move counter",
                   "write a number from 0 to 9999, or leave it out");
    }
    value = std::max(*number, least);
    return std::nullopt;
  }
  std::optional<Fault> clock(std::string_view field) { return counter(field, fen_.setup.halfmove_clock, 0); }
  std::optional<Fault> move_number(std::string_view field) {
    return counter(field, fen_.setup.move_number, 1);
  }

  std::string_view text_;
  std::vector<std::string_view> fields_;
  Fen fen_;
};

}  // namespace

Result<Fen, Fault> parse_fen(std::string_view text) { return FenReader(text).read(); }

std::string to_fen(const Setup& setup) {
  std::string placement;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const auto piece = setup.board.at(square_at(File{file}, Rank{rank}))) {
        placement += letter_of(*piece);
      } else if (file > 0 && is_digit(placement.back())) {
        ++placement.back();
      } else {
        placement += '1';
      }
    }
    if (rank > 0) placement += '/';
  }
  std::string castling;
  for (std::size_t index = 0; index < castling_letters.size(); ++index) {
    if (setup.castling.has(castling_rook(index))) castling += castling_letters[index];
  }
  return fmt::format("{} {} {} {} {} {}", placement, setup.turn == Colour::White ? 'w' : 'b',
                     castling.empty() ? "-" : castling, setup.en_passant ? name_of(*setup.en_passant) : "-",
                     setup.halfmove_clock, setup.move_number);
}

}  // namespace caxton

#include "document/marks/mark_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/keywords.hpp"

namespace caxton {
namespace {

struct QuotePair {
  std::string_view open;
  std::string_view close;
};
constexpr auto quote_pairs =
    std::to_array<QuotePair>({{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}});

constexpr auto descriptive_file_words = std::to_array<Keyword<int>>({{"qr", 0},
                                                                     {"qn", 1},
                                                                     {"qkt", 1},
                                                                     {"qb", 2},
                                                                     {"q", 3},
                                                                     {"k", 4},
                                                                     {"kb", 5},
                                                                     {"kn", 6},
                                                                     {"kkt", 6},
                                                                     {"kr", 7}});

/// The length of the first of `signs` that `text` starts with, or 0.
std::size_t leading_sign(std::string_view text, std::initializer_list<std::string_view> signs) {
  for (const std::string_view sign : signs) {
    if (text.starts_with(sign)) return sign.size();
  }
  return 0;
}

std::size_t leading_blank(std::string_view text) {
  return leading_sign(text, {" ", "\t", "\n", "\r", "\u00a0"});
}

/// Each piece ends with its number, or else with the word.
std::vector<MarkWord> square_pieces(std::span<const MarkWord> words) {
  std::vector<MarkWord> pieces;
  for (const MarkWord& word : words) {
    for (std::size_t at = 0; at < word.text.size();) {
      if (const std::size_t skipped =
              leading_sign(word.text.substr(at), {"-", ">", ",", ";", "–", "—", "→"})) {
        at += skipped;
        continue;
      }
      const std::size_t start = at;
      while (at < word.text.size() && !is_digit(word.text[at])) ++at;
      while (at < word.text.size() && is_digit(word.text[at])) ++at;
      const TextRange where =
          word.quoted ? word.where : TextRange{word.where.begin + start, word.where.begin + at};
      pieces.push_back({word.text.substr(start, at - start), where});
    }
  }
  return pieces;
}

Result<Square, Fault> square_named(const MarkWord& piece, bool among_algebraic) {
  const std::string_view name = piece.text.substr(0, piece.text.size() - 1);
  const char rank = piece.text.back();
  if (rank >= '1' && rank <= '8') {
    const std::string file = lower_case(name);
    if (name == "B" && !among_algebraic) {
      return Fault{Code::BadValue, piece.where, fmt::format("\"B{0}\" can be b{0}, KB{0} or QB{0}", rank),
                   "write the one you mean"};
    }
    if (file == "r" || file == "n" || file == "kt") {
      return Fault{Code::BadValue, piece.where, fmt::format("\"{0}\" can be K{0} or Q{0}", piece.text),
                   "write the one you mean"};
    }
    if (const auto index = file_named(name)) return square_at(File{*index}, Rank{rank - '1'});
  }
  return Fault{Code::BadValue, piece.where, in_quotes(piece.text) + " is not a square",
               "write a square such as f3, or KB3 from White's side"};
}

}  // namespace

Result<std::vector<MarkWord>, Fault> mark_words(std::string_view text) {
  std::vector<MarkWord> words;
  for (std::size_t at = 0; at < text.size();) {
    if (const std::size_t blank = leading_blank(text.substr(at))) {
      at += blank;
      continue;
    }
    const std::size_t start = at;
    const auto quote = std::ranges::find_if(
        quote_pairs, [&](const QuotePair& pair) { return text.substr(start).starts_with(pair.open); });
    if (quote == quote_pairs.end()) {
      while (at < text.size() && leading_blank(text.substr(at)) == 0) ++at;
      words.push_back({text.substr(start, at - start), {start, at}});
      continue;
    }
    // The last closing quote ends the text, so that it may hold an apostrophe.
    const std::size_t inner = start + quote->open.size();
    const std::size_t close = text.rfind(quote->close);
    if (close == std::string_view::npos || close < inner) {
      return Fault{Code::BadValue,
                   {start, text.size()},
                   "this quote is never closed",
                   fmt::format("end the text with {}", quote->close)};
    }
    at = close + quote->close.size();
    words.push_back({text.substr(inner, close - inner), {start, at}, true});
  }
  return words;
}

Result<std::vector<Square>, Fault> squares_named(std::span<const MarkWord> words) {
  const std::vector<MarkWord> pieces = square_pieces(words);
  const bool among_algebraic = std::ranges::any_of(
      pieces, [](const MarkWord& piece) { return piece.text[0] != 'B' && parse_square(piece.text); });
  std::vector<Square> squares;
  for (const MarkWord& piece : pieces) {
    const auto square = square_named(piece, among_algebraic);
    if (!square) return square.error();
    squares.push_back(*square);
  }
  return squares;
}

std::optional<int> file_named(std::string_view name) {
  if (name.size() == 1 && to_lower(name[0]) >= 'a' && to_lower(name[0]) <= 'h')
    return to_lower(name[0]) - 'a';
  return find_keyword(descriptive_file_words, name);
}

}  // namespace caxton

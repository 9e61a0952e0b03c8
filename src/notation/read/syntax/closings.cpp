#include "notation/read/syntax/closings.hpp"

#include <algorithm>
#include <functional>

#include "base/unicode.hpp"
#include "chess/square.hpp"
#include "notation/read/syntax/evaluations.hpp"
#include "notation/read/syntax/spellings.hpp"
#include "words/phrase_match.hpp"

namespace caxton {
namespace {

/// "exd", "Qxz", "Rd", "Nff", "QR": a move that lacks a part is no word.
bool has_shape_of_move(std::string_view word) {
  if (word == "A" || !std::ranges::all_of(word, is_letter)) return false;
  if (word.size() > 1 && std::ranges::all_of(word, is_upper) && word.find('X') == std::string_view::npos)
    return word.size() <= 3 && word != "AND" && word != "THE" && word != "IN" && word != "TWO";
  if (std::any_of(word.begin() + 1, word.end(), is_upper)) return true;
  const std::size_t cross = word.find('x');
  if (word.size() <= 4 && cross < word.size() - 1 && (cross == 1 || is_upper(word.front()))) return true;
  if (word.size() > 1 && word.size() <= 3 && word.find_first_of("AEIOUaeiouy") == std::string_view::npos)
    return true;
  return is_upper(word.front()) && word.size() <= 3 &&
         word.find_first_not_of("abcdefgh", 1) == std::string_view::npos;
}

/// One word, which may be joined by an apostrophe or a hyphen. Gives it in small letters.
std::optional<std::string> take_plain_word(Scanner& at, std::string_view previous) {
  const Scanner start = at;
  if (at.take('&')) return "&";
  do {
    const std::size_t begin = at.offset();
    while (!at.at_word_end()) {
      if (is_digit(at.peek())) return std::nullopt;
      std::size_t next = at.offset();
      next_character(at.text(), next);
      at = Scanner(at.text(), next);
    }
    // After an article, "Q" and the Italian "Re" are pieces.
    const bool named = previous == "the" || previous == "a" || previous == "il" || previous == "di" ||
                       previous == "for" || at.rest().starts_with(" for ");
    const std::string_view part = at.since(begin);
    if (part.empty() || (has_shape_of_move(part) && !(named && part.size() <= 2))) return std::nullopt;
  } while (at.take_any({"'", "’", "-"}));
  const std::string_view word = at.since(start.offset());
  if (Scanner(at).take_dash() || Scanner(at).take_any({":", "×", "+", "#", "/", "="})) return std::nullopt;
  if (is_upper(word.front()) && !spellings_at(start, {.prose = true}).empty()) return std::nullopt;
  return in_small_letters(word);
}

/// The number of "mates in 2" or "wins 2 Pawns", which is not that of a move or a result.
bool take_count(Scanner& at, std::string_view previous) {
  if (Scanner result = at; !is_digit(at.peek()) || take_result(result)) return false;
  at.advance(is_digit(at.peek(1)) ? 2 : 1);
  if (!at.at_word_end()) return false;
  if (has_phrase("before-number", prose_words(previous))) return true;
  Scanner next = at;
  return next.take_gap() && spellings_at(next, {}).empty() &&
         take_plain_word(next, "").value_or("").size() > 3;
}

/// The square of "the Rook on a8" or "the d5 Pawn", which is no Pawn's move.
bool take_named_square(Scanner& at, std::string_view previous) {
  if (!parse_square(at.rest().substr(0, 2)) || !has_phrase("before-square", prose_words(previous)))
    return false;
  at.advance(2);
  return at.at_word_end();
}

}  // namespace

bool take_closing_words(Scanner& at) {
  constexpr int most_words = 24;
  Scanner next = at;
  auto word = take_plain_word(next, "");
  if (!word) return false;
  Scanner end = next;
  for (int count = 1; count < most_words; ++count) {
    next.take(',');
    if (!next.take_gap()) break;
    const std::string previous = *word;
    const bool figure = next.attempt([&] { return take_count(next, previous); }) ||
                        next.attempt([&] { return take_named_square(next, previous); });
    word = figure ? std::optional<std::string>("0") : take_plain_word(next, previous);
    if (!word) break;
    end = next;
  }
  std::vector<ProseWord> words;
  add_words(at.text(), {at.offset(), end.offset()}, words);
  std::erase_if(words, std::mem_fn(&ProseWord::is_sign));
  if (std::ranges::none_of(language_words, [&](const auto& language) {
        return match_from("closing", words, 0, language.value).has_value();
      }))
    return false;
  at = end;
  while (at.take('!')) {
  }
  return true;
}

}  // namespace caxton

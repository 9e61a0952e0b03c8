#include "notation/read/syntax/closings.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "chess/square.hpp"
#include "notation/read/syntax/evaluations.hpp"
#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

/// Lists of words in small letters. A `*` stands for any ending or beginning.
struct ClosingWords {
  std::string_view openers;   ///< May start a phrase.
  std::string_view outcomes;  ///< A phrase has one of these, which may also start it.
  std::string_view counting;  ///< A number may follow.
};

constexpr auto closing_vocabularies = std::to_array<ClosingWords>({
    {"and & with white black when then followed leading",
     "win wins winning won gain gains gaining loses losing lost mate mates mating mated checkmat* draw draws "
     "drawing drawn stalemat* perpetual advantage better equal equality equalis* equaliz* queens promotes "
     "forking ahead extra up attack resigns",
     "in within"},
    {"und mit nebst weiß weiss schwarz",
     "*gewinn* verlier* *verlust *matt mattsetzung remis patt dauerschach *vorteil ausgleich aufgabe "
     "aufgegeben "
     "gibt erobert mehrfigur",
     "in"},
    {"y con las blancas negras seguido",
     "gana* pierde* mate tablas empat* ahogado perpetuo ventaja igualdad abandona* rinden", "en"},
    {"et avec les suivi",
     "gagn* gain perd* mat mate matent nulle annul* pat perpétuel avantage égalité abandon*", "en"},
    {"e ed con il bianco nero", "vinc* guadagn* perde matto patta stallo perpetuo vantaggio parità abbandon*",
     "in"},
    {"en met wit zwart", "wint winnen *winst verliest mat remise pat eeuwig voordeel geeft opgegeven", "in"},
    {"e com as brancas pretas seguido",
     "ganh* venc* perde* mate xeque-mate empat* afogamento perpétuo vantagem igualdade abandon*", "em"},
    {"и с со белые чёрные черные",
     "выигр* побе* проигр* теря* мат матом мату* ничь* пат патом вечны* перевес* преимуществ* равенств* сда*",
     "в за"},
});

bool fits_entry(std::string_view word, std::string_view entry) {
  const bool any_start = entry.starts_with('*');
  const bool any_end = entry.ends_with('*');
  entry = entry.substr(any_start ? 1 : 0, entry.size() - (any_start ? 1 : 0) - (any_end ? 1 : 0));
  if (any_start && any_end) return word.find(entry) != std::string_view::npos;
  return any_start ? word.ends_with(entry) : any_end ? word.starts_with(entry) : word == entry;
}

bool is_closing_word(std::string_view word, std::string_view ClosingWords::*list) {
  return std::ranges::any_of(closing_vocabularies, [&](const ClosingWords& language) {
    return std::ranges::any_of(split(language.*list, ' '),
                               [&](std::string_view entry) { return fits_entry(word, entry); });
  });
}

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
  if (is_closing_word(previous, &ClosingWords::counting)) return true;
  Scanner next = at;
  return next.take_gap() && spellings_at(next, {}).empty() &&
         take_plain_word(next, "").value_or("").size() > 3;
}

/// The square of "the Rook on a8" or "the d5 Pawn", which is no Pawn's move.
bool take_named_square(Scanner& at, std::string_view previous) {
  constexpr auto leads =
      std::to_array<std::string_view>({"on", "at", "the", "auf", "en", "sur", "in", "su", "op", "em", "на"});
  if (std::ranges::count(leads, previous) == 0 || !parse_square(at.rest().substr(0, 2))) return false;
  at.advance(2);
  return at.at_word_end();
}

}  // namespace

bool take_closing_words(Scanner& at) {
  constexpr int most_words = 24;
  Scanner next = at;
  auto word = take_plain_word(next, "");
  if (!word) return false;
  bool has_outcome = is_closing_word(*word, &ClosingWords::outcomes);
  if (!has_outcome && !is_closing_word(*word, &ClosingWords::openers)) return false;
  Scanner end = next;
  for (int count = 1; count < most_words; ++count) {
    next.take(',');
    if (!next.take_gap()) break;
    const std::string previous = *word;
    const bool figure = next.attempt([&] { return take_count(next, previous); }) ||
                        next.attempt([&] { return take_named_square(next, previous); });
    word = figure ? std::optional<std::string>("0") : take_plain_word(next, previous);
    if (!word) break;
    has_outcome = has_outcome || is_closing_word(*word, &ClosingWords::outcomes);
    end = next;
  }
  if (!has_outcome) return false;
  at = end;
  while (at.take('!')) {
  }
  return true;
}

}  // namespace caxton

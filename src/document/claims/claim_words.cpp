#include "document/claims/claim_words.hpp"

#include <algorithm>
#include <map>

#include "base/enum_array.hpp"
#include "base/unicode.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

using WordKind = ProseWord::Kind;

constexpr auto meaning_names = std::to_array<Keyword<Meaning>>({
    {"filler", Meaning::Filler},
    {"white", Meaning::White},
    {"black", Meaning::Black},
    {"play", Meaning::Play},
    {"and", Meaning::And},
    {"or", Meaning::Or},
    {"in", Meaning::In},
    {"for", Meaning::For},
    {"do", Meaning::Do},
    {"topic", Meaning::Topic},
    {"mate", Meaning::Mate},
    {"mated", Meaning::Mated},
    {"win", Meaning::Win},
    {"gain", Meaning::Gain},
    {"lose", Meaning::Lose},
    {"draw", Meaning::Draw},
    {"stalemate", Meaning::Stalemate},
    {"perpetual", Meaning::Perpetual},
    {"material", Meaning::Material},
    {"pawn", Meaning::Pawn},
    {"exchange", Meaning::Exchange},
    {"piece", Meaning::Piece},
    {"rook", Meaning::Rook},
    {"queen", Meaning::Queen},
    {"with", Meaning::With},
});

constexpr auto word_list_names = std::to_array<Keyword<WordList>>({
    {"if", WordList::If},
    {"doubt", WordList::Doubt},
    {"wing", WordList::Wing},
    {"direction", WordList::Direction},
    {"shade", WordList::Shade},
    {"colour", WordList::Colour},
});

std::string without_accents(std::string_view word) {
  if (is_ascii(word)) return lower_case(word);
  constexpr std::u32string_view accented = U"àáâãäçèéêëìíîïñòóôõöùúûüё";
  constexpr std::u32string_view plain = U"aaaaaceeeeiiiinooooouuuuе";
  const std::string small = in_small_letters(word);
  std::string bare;
  for (std::size_t at = 0; at < small.size();) {
    const char32_t letter = next_character(small, at);
    const std::size_t index = accented.find(letter);
    bare += letter == U'ß' ? "ss" : to_utf8(index == std::u32string_view::npos ? letter : plain[index]);
  }
  return bare;
}

bool is_figurine_sign(char32_t character) { return character >= U'♔' && character <= U'♟'; }

/// Where the run of letters, digits and figurines from `at` ends. With `dashes`, those inside it count too.
std::size_t end_of_word(std::string_view text, std::size_t at, bool dashes) {
  const std::size_t begin = at;
  std::size_t end = at;
  while (at < text.size()) {
    const char32_t next = next_character(text, at);
    if (is_alphabetic(next) || (next >= U'0' && next <= U'9') || is_figurine_sign(next) || next == U'×') {
      end = at;
    } else if (!dashes || end == begin || end + to_utf8(next).size() != at ||
               (next != U'-' && next != U'–' && next != U'=')) {
      break;
    }
  }
  return end;
}

/// "Nf3", "exd5", "P-K4", "QxP", "O-O", "Фh5"
bool has_look_of_move(std::string_view word, bool numbered) {
  if (std::ranges::all_of(word, [](char c) { return is_lower(c) && c != 'x'; })) return false;
  if (word.starts_with("O-O") || word.starts_with("0-0") || word.starts_with("O–O")) return true;
  if (word.size() > 12 || is_digit(word.front())) return false;
  const std::size_t rank = word.find_last_of("12345678");
  if (rank != std::string_view::npos && (rank + 1 == word.size() || !is_digit(word[rank + 1]))) {
    const char before = word[rank - 1];
    if (before >= 'a' && before <= 'h') return numbered || word.size() > 2;
    return std::string_view("KQRBNt").find(before) != std::string_view::npos && word.size() > 3;
  }
  return word.size() > 2 && word.find_first_not_of("KQRBNPtx×") == std::string_view::npos &&
         word.find_first_of("x×") != std::string_view::npos;
}

/// Where the move starts, if a move number or dots stand at `at` and a move follows them.
std::optional<std::size_t> move_after_number(std::string_view text, std::size_t at) {
  if (is_letter(text[at])) return std::nullopt;
  const std::size_t digits = std::min(text.find_first_not_of("0123456789", at), text.size());
  std::size_t start = digits;
  while (start < text.size() && start < digits + 12) {
    const std::size_t step =
        text.substr(start).starts_with("…") ? 3 : text[start] == '.' || text[start] == ' ';
    if (step == 0) break;
    start += step;
  }
  const bool dots = text.substr(at).starts_with("..") || text.substr(at).starts_with("…");
  const std::size_t end = end_of_word(text, start, true);
  if ((digits == at && !dots) || digits > at + 3 || end == start) return std::nullopt;
  return has_look_of_move(text.substr(start, end - start), true) ? std::optional(start) : std::nullopt;
}

std::optional<WordKind> kind_of_sign(char32_t sign, std::string_view rest) {
  const auto among = [&](std::u32string_view signs) { return signs.find(sign) != std::u32string_view::npos; };
  if (sign == U',') return WordKind::Comma;
  if (among(U".!…")) return WordKind::Stop;
  if (sign == U'?') return WordKind::Question;
  if (among(U":;()[]{}—–|/") || (sign == U'-' && (rest.starts_with(' ') || rest.starts_with('-'))))
    return WordKind::Break;
  if (sign == U'\n') return rest.starts_with('\n') ? std::optional(WordKind::Paragraph) : std::nullopt;
  // Quotation marks are words of no language, since what is quoted is not claimed.
  if (among(U"#\"“”„«»")) return WordKind::Word;
  return std::nullopt;
}

std::string phrase_of(std::span<const ProseWord> words) {
  std::string phrase;
  for (const ProseWord& word : words) phrase += (phrase.empty() ? "" : " ") + word.text;
  return phrase;
}

struct Vocabulary {
  std::map<std::string, std::vector<Term>, std::less<>> terms;
  EnumArray<WordList, std::vector<std::string>, word_list_names.size()> lists;
};

Vocabulary read_vocabulary(Language language) {
  Vocabulary vocabulary;
  for (const auto& [head, phrases] : locale_of(language).entries("claims")) {
    const auto* const list = std::ranges::find(word_list_names, head, &Keyword<WordList>::word);
    std::vector<Term> terms;
    for (const std::string_view name : split_words(head)) {
      const auto* const known = std::ranges::find(meaning_names, name, &Keyword<Meaning>::word);
      terms.push_back(
          {known == meaning_names.end() ? Meaning::Number : known->value, parse_int(name).value_or(0)});
    }
    for (const std::string_view written : list_of(phrases)) {
      std::string phrase = phrase_of(prose_words(written));
      if (head == "numbers") ++terms.front().number;
      if (list != word_list_names.end()) {
        vocabulary.lists[list->value].push_back(std::move(phrase));
      } else {
        vocabulary.terms[phrase] = terms;
      }
    }
  }
  return vocabulary;
}

const Vocabulary& vocabulary_of(Language language) {
  static const auto all = [] {
    EnumArray<Language, Vocabulary, language_words.size()> read;
    for (const auto& named : language_words) read[named.value] = read_vocabulary(named.value);
    return read;
  }();
  return all[language];
}

}  // namespace

std::vector<ProseWord> prose_words(std::string_view text) {
  std::vector<ProseWord> words;
  words.reserve(text.size() / 4);
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == ' ') {
      ++at;
      continue;
    }
    const std::size_t begin = at;
    const auto last_is = [&](WordKind kind) { return !words.empty() && words.back().kind == kind; };
    const bool counts_moves = !words.empty() && (words.back().text == "in" || words.back().text == "#");
    if (const auto move = counts_moves ? std::nullopt : move_after_number(text, at)) {
      words.push_back({WordKind::MoveNumber, "", {begin, at = *move}});
    } else if (const std::size_t end = end_of_word(text, at, true);
               end > at && has_look_of_move(text.substr(at, end - at),
                                            last_is(WordKind::MoveNumber) || last_is(WordKind::Move))) {
      at = std::min(text.find_first_not_of("+#!?", end), text.size());
      words.push_back({WordKind::Move, "", {begin, at}});
    } else if (end > at) {
      at = end_of_word(text, at, false);
      // "mateIn2"
      const std::size_t digit = text.substr(begin, at - begin).find_first_of("0123456789");
      if (digit != std::string_view::npos && digit > 2) at = begin + digit;
      const std::string_view word = text.substr(begin, at - begin);
      const std::string_view first = word.substr(0, offset_of_character(word, 1));
      const bool small = is_ascii(first) ? is_lower(first.front()) : in_capitals(first) != first;
      // The "?" or "!" of a move may end the sentence too.
      const char mark = last_is(WordKind::Move) ? text[words.back().range.end - 1] : ' ';
      if (!small && (mark == '?' || mark == '!'))
        words.push_back({WordKind::Stop, ".", {begin - 1, begin - 1}});
      words.push_back({WordKind::Word, without_accents(word), {begin, at}, small});
    } else {
      const char32_t sign = next_character(text, at);
      if (const auto kind = kind_of_sign(sign, text.substr(at)))
        words.push_back({*kind, to_utf8(sign), {begin, at}});
    }
  }
  return words;
}

std::vector<Term> terms_of(std::span<const ProseWord> words, Language language) {
  constexpr std::size_t longest_phrase = 4;
  const auto& known = vocabulary_of(language).terms;
  std::vector<Term> terms;
  for (std::size_t at = 0; at < words.size();) {
    std::size_t length = std::min(longest_phrase, words.size() - at);
    // The phrases are sorted, so one look shows whether any starts with this word.
    auto found = known.lower_bound(words[at].text);
    if (found == known.end() || !found->first.starts_with(words[at].text)) length = 0;
    while (length > 0 && (found = known.find(phrase_of(words.subspan(at, length)))) == known.end()) --length;
    if (length > 0) {
      for (const Term& term : found->second) {
        if (term.meaning != Meaning::Filler) terms.push_back({term.meaning, term.number, at});
      }
    } else if (words[at].kind != WordKind::Comma) {
      const auto number = parse_int(words[at].text);
      terms.push_back({number ? Meaning::Number : Meaning::Unknown, number.value_or(0), at});
      if (!number) break;
    }
    at += std::max<std::size_t>(length, 1);
  }
  return terms;
}

bool has_word_of(WordList list, std::span<const ProseWord> words, Language language) {
  const std::string text = " " + phrase_of(words) + " ";
  const bool whole = list == WordList::If || list == WordList::Doubt;
  return std::ranges::any_of(vocabulary_of(language).lists[list], [&](const std::string& phrase) {
    return text.find(" " + phrase + (whole ? " " : "")) != std::string::npos;
  });
}

}  // namespace caxton

#include "base/io/code_page_guess.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/strings.hpp"

namespace caxton {
namespace {

constexpr bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

constexpr bool is_cyrillic_letter(char byte) {
  return static_cast<unsigned char>(byte) >= 0xC0 || is_one_of(byte, "\xA8\xB8");
}

constexpr bool is_high_letter(char byte) {
  return is_cyrillic_letter(byte) ||
         is_one_of(byte, "\x8A\x8C\x8D\x8E\x8F\x9A\x9C\x9D\x9E\x9F\xA3\xA5\xAA\xAF\xB3\xB9\xBA\xBC\xBE\xBF");
}

/// From 0xC0 up, all three code pages have the small letter 32 after its capital.
constexpr char small_form(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return code >= 0xC0 && code < 0xDF ? static_cast<char>(code + 32) : to_lower(byte);
}

/// A letter's neighbours, each as a list of small letters: `V` is any vowel, `C` any other letter, `.` the
/// edge of the word, and an empty list anything.
struct LetterRule {
  std::string_view before;
  std::string_view letters;
  std::string_view after;
  int weight;  ///< For 1250 if positive, for 1252 if negative.
};

/// The first that fits counts. Each comment gives the readings in 1250 and 1252, and a word that shows it.
constexpr auto letter_rules = std::to_array<LetterRule>({
    {"", "\x8C\x9C", "ui", -1},                   // ś œ: cœur
    {"", "\x8C\x9C\x8D\x9D\x8F\x9F", "", 3},      // ś ť ź, which 1252 lacks or hardly uses
    {"", "\xAA\xBA", ".", -1},                    // ş º: nº
    {"VC", "\xB3\xB9\xBF\xAF", "VC", 3},          // ł ³, ą ¹, ż ¿: biały
    {"", "\xB3\xB9\xBF\xAF", "", 1},              // grał, żaden
    {"", "\xA3", "V", 1},                         // Ł £: Łukasz
    {"", "\xAA\xBA\xBC\xBE", "VC", 1},            // ş º, ľ ¾: kráľovná
    {"lr", "\xF8", "", -1},                       // ř ø: Færøerne
    {"h", "\xF8", "iy", 0},                       // hřiště, Høi
    {"", "\xE8\xE6\xF8", "aiou\xE1\xED\xFD", 1},  // č è, ć æ, ř ø: Dvořák
    {"", "\xE8\xF8", "e", 1},                     // černý, před
    {"", "\xE8", "kj", 1},                        // Kočka
    {"o", "\xE8", "tm", 0},                       // počet, poète
    {"aeo.", "\xE8", "nlvt", 1},                  // točno, čtyři
    {"aeo", "\xE8\xF8", "", 1},                   // meč, hořký
    {"aeiouy", "\xE6", "", 1},                    // Gligorić
    {"\x9C", "\xE6", "", 1},                      // dość
    {"iu", "\xE8", "n.", 0},                      // obično, hygiène
    {"", "\xE8\xE6\xF8", "", -1},                 // pièce, Sæther, Jørgen
    {"", "\xEC\xF9", "VC", 1},                    // ě ì, ů ù: věž
    {"V\xF9", "\xF2", "VC", 1},                   // ň ò: Plzeňský
    {"C", "\xF2\xEC", ".", 0},                    // però, ještě
    {"u", "\xF2", ".", -1},                       // può
    {"oi", "\xF9", ".", -1},                      // où, più
    {"", "\xF1", "C.", 1},                        // ń ñ: koń
    {"", "\xF1", "V", -1},                        // España
    {"", "\xE3", "oe", -1},                       // ă ã: peão
    {"", "\xE3", "bcdfglmnprtz", 1},              // tăcut
    {"cdvz", "\xE3", ".", 1},                     // atacă
    {"", "\xF5", "V", -1},                        // ő õ: peões, või
    {"", "\xF5", ".", 1},                         // döntő
    {"", "\xFB", "kvz", 1},                       // ű û: tűz
    {"", "\xFB", "rt", -1},                       // sûr
    {"eu", "\xEF", ".", 1},                       // ď ï: teď
    {"V", "\xEF", "", -1},                        // naïf
    {"", "\xE0\xE5", "", -1},                     // ŕ à, ĺ å: déjà, på
    {"", "\xEA", "bdgkpz\xB3\xBF", 1},            // ę ê: błędy
    {"i", "\xEA", "", 1},                         // się
    {"", "\xEA", "mtnrsv", -1},                   // même
    {"VC", "\xFE", "i", 1},                       // ţ þ: poziţie
    {".", "\xFE", "", -1},                        // Þór
});

/// Letters that never share a word in 1252, such as ý and ø or á and û: in 1250 they are Czech or Hungarian.
bool mixes_western_alphabets(std::string_view word) {
  const auto has = [&](std::string_view letters) {
    return std::ranges::any_of(word, [&](char byte) { return is_one_of(small_form(byte), letters); });
  };
  return (has("\xE1\xED\xFD\x8A\x8E\x9A\x9E") && has("\xE8\xEC\xF2\xF8\xF9\xFB")) ||
         (has("\xE1\xE9\xF6") && has("\xF5") && !has("\xE7"));
}

bool fits(char neighbour, std::string_view allowed) {
  const bool vowel = is_one_of(neighbour, "aeiouy\xE1\xE9\xED\xF3\xFA\xFD\xE4\xF6\xFC");
  return allowed.empty() || is_one_of(neighbour, allowed) ||
         (neighbour != '.' && is_one_of(vowel ? 'V' : 'C', allowed));
}

void weigh_latin_letters(std::string_view word, CodePageEvidence& evidence) {
  if (word.size() == 2 && is_one_of(word[1], "\xB3\xB9")) return;  // m³
  if (mixes_western_alphabets(word)) {
    evidence.central += 2;
    return;
  }
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (is_letter(word[at])) continue;
    const char before = at > 0 ? small_form(word[at - 1]) : '.';
    const char after = at + 1 < word.size() ? small_form(word[at + 1]) : '.';
    const auto* rule = std::ranges::find_if(letter_rules, [&](const LetterRule& candidate) {
      return is_one_of(small_form(word[at]), candidate.letters) && fits(before, candidate.before) &&
             fits(after, candidate.after);
    });
    if (rule == letter_rules.end()) continue;
    (rule->weight > 0 ? evidence.central : evidence.western) +=
        static_cast<std::size_t>(std::abs(rule->weight));
  }
}

/// In 1251 it has a vowel, and й only after one. This keeps out rows of accented letters such as "äöü".
bool could_be_russian(std::string_view word) {
  bool has_vowel = false;
  bool after_vowel = false;
  for (const char byte : word) {
    if (small_form(byte) == '\xE9' && !after_vowel) return false;
    after_vowel = is_one_of(small_form(byte),
                            "\xE0\xE5\xE8\xEE\xF3\xFB\xFD\xFE\xFF\xA8\xB8\xB3\xBF\xBA"
                            "aeo");
    has_vowel |= after_vowel;
  }
  return has_vowel;
}

/// Ф, Л, С or К, as in "Фd8" and "Крg1".
bool starts_with_russian_piece(std::string_view word) { return is_one_of(word.front(), "\xD4\xCB\xD1\xCA"); }

void weigh_word(std::string_view word, CodePageEvidence& evidence) {
  const auto high = static_cast<std::size_t>(std::ranges::count_if(word, is_cyrillic_letter));
  const auto ascii = static_cast<std::size_t>(std::ranges::count_if(word, is_letter));
  if (word.size() == 1) {
    // в, к, с, о and я are words, and so are à and è.
    if (is_one_of(small_form(word[0]), "\xE2\xEA\xF1\xEE\xFF")) ++evidence.cyrillic;
    if (is_one_of(small_form(word[0]), "\xE0\xE8")) ++evidence.western;
  } else if (high > 3 * ascii && 2 * high > word.size() && could_be_russian(word)) {
    evidence.cyrillic += std::min<std::size_t>(high - 1, 4);
  } else if (ascii > 0) {
    evidence.latin += 2;
    weigh_latin_letters(word, evidence);
  }
}

}  // namespace

CodePageEvidence& CodePageEvidence::operator+=(const CodePageEvidence& more) {
  cyrillic += more.cyrillic;
  latin += more.latin;
  central += more.central;
  western += more.western;
  return *this;
}

std::optional<TextRange> next_high_word(std::string_view line, std::size_t offset) {
  const auto in_word = [](char byte) { return is_letter(byte) || is_high_letter(byte); };
  const auto* high = std::find_if(line.begin() + offset, line.end(), [](char byte) {
    return static_cast<unsigned char>(byte) >= 0x80 && is_high_letter(byte);
  });
  if (high == line.end()) return std::nullopt;
  const auto* begin = high;
  while (begin > line.begin() + offset && is_letter(begin[-1])) --begin;
  return range_of({begin, std::find_if_not(high, line.end(), in_word)}, line);
}

CodePageEvidence code_page_evidence(std::string_view line) {
  CodePageEvidence evidence;
  for (auto range = next_high_word(line, 0); range; range = next_high_word(line, range->end)) {
    std::string_view word = range->of(line);
    const std::string_view rest = line.substr(range->end);
    // In a move, a high byte may also be a figurine of a chess font or the sign ×.
    const bool is_move =
        (!rest.empty() && is_digit(rest[0])) || (rest.size() > 2 && rest[0] == ':' && is_digit(rest[2]));
    if (is_move) {
      if (word.size() <= 5 && starts_with_russian_piece(word)) evidence.cyrillic += 2;
      continue;
    }
    // The ¿ that opens a question is ż in 1250.
    if (word.starts_with('\xBF') && word.size() > 1 &&
        (is_upper(word[1]) || is_one_of('?', rest.substr(0, 200)))) {
      ++evidence.western;
      word.remove_prefix(1);
    }
    weigh_word(word, evidence);
  }
  return evidence;
}

}  // namespace caxton

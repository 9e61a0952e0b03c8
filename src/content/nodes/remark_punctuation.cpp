#include "content/nodes/remark_punctuation.hpp"

#include "base/unicode.hpp"
#include "words/phrase_match.hpp"

namespace caxton {
namespace {

/// A rule looks no further into a remark, from either end.
constexpr std::size_t most_bytes = 120;

std::vector<ProseWord> words_of(std::string_view text, TextRange part) {
  for (std::size_t* end : {&part.begin, &part.end}) {
    while (*end < text.size() && count_characters(text.substr(*end, 1)) == 0) ++*end;
  }
  std::vector<ProseWord> words;
  add_words(text, part, words);
  return words;
}

/// None if a sign stands before them.
std::vector<ProseWord> first_words(std::string_view text) {
  std::size_t next = 0;
  if (text.empty() || !is_alphabetic(next_character(text, next))) return {};
  return words_of(text, {0, std::min(most_bytes, text.size())});
}

bool starts_with_capital(ProseWords first) { return !first.empty() && !first.front().small; }

}  // namespace

RemarkPunctuation::Signs RemarkPunctuation::around(const Text& remark, std::string_view move,
                                                   bool opens_variation, std::span<const ScoreToken> rest) {
  std::string text;
  for (const Inline& part : remark) text += part.note ? "" : part.text;
  const std::vector<ProseWord> last =
      words_of(text, {text.size() - std::min(most_bytes, text.size()), text.size()});
  if (last.empty()) return {};
  const bool has_sign = last.back().is_sign() || last.back().range.end < text.size();
  const bool meets_move = !rest.empty() && rest[0].kind == ScoreToken::Kind::Move;
  const std::vector<ProseWord> first = first_words(text);
  // "The only move 5. Bxf7+ does not help"
  const bool has_verb_ahead = meets_move && rest.size() > 1 && goes_on_from_move(rest[1]);
  auto opener = first.empty() ? std::nullopt : match_from("remark-opener", first, 0, language_);
  if (!opener && !first.empty()) opener = match_from("remark-opener", first, 0, Language::English);
  const bool lacks_clause = opener && text.find_first_of(",;:.") == std::string::npos;
  const auto closes = [&](Language in) {
    return match_ending("remark-end", last, 0, in) && !match_ending("remark-lead", last, 0, in);
  };
  const bool is_closed =
      !has_sign && !opens_variation && !has_verb_ahead && !lacks_clause &&
      (closes(language_) || closes(Language::English) || (remark.back().is_move && !move.empty()));
  Signs signs;
  if (!move.empty() && !remark.front().is_move)
    signs.before = before(text, first, move, has_sign || is_closed || !meets_move);
  if (meets_move && is_closed) signs.after = starts_with_capital(first) || in_sentence_ ? "." : ";";
  in_sentence_ = !is_closed && !last.back().ends_sentence();
  awaits_clause_ =
      in_sentence_ && ((lacks_clause && opener->sense() == "condition") || last.back().text == "if");
  moves_since_ = 0;
  return signs;
}

void RemarkPunctuation::pass(const ScoreToken& token) {
  if (token.kind == ScoreToken::Kind::Move) ++moves_since_;
  if (token.kind == ScoreToken::Kind::CloseVariation) in_sentence_ = awaits_clause_ = false;
  if (moves_since_ > 1 && !awaits_clause_) in_sentence_ = false;
}

bool RemarkPunctuation::goes_on_from_move(const ScoreToken& next) const {
  if (next.kind != ScoreToken::Kind::Remark) return false;
  const std::vector<ProseWord> first = first_words(next.text);
  return !first.empty() && first.front().small && !is_apposition(first);
}

bool RemarkPunctuation::is_apposition(ProseWords first) const {
  return !first.empty() && (match_from("apposition", first, 0, language_) ||
                            match_from("apposition", first, 0, Language::English));
}

std::string_view RemarkPunctuation::before(std::string_view words, ProseWords first, std::string_view move,
                                           bool is_complete) const {
  const bool stands_apart = is_apposition(first);
  if (!starts_with_capital(first)) return stands_apart ? "," : "";
  if (in_sentence_ && !stands_apart)
    return awaits_clause_ && (words.starts_with("White") || words.starts_with("Black")) ? "," : "";
  return is_complete && !move.ends_with('!') && !move.ends_with('?') && !move.ends_with('.') ? "." : "";
}

}  // namespace caxton

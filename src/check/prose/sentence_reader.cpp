#include "check/prose/sentence_reader.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

std::string_view take_letters(std::string_view text, std::size_t& offset) {
  const std::size_t begin = offset;
  while (offset < text.size() && !Scanner(text, offset).at_word_end()) next_character(text, offset);
  return text.substr(begin, offset - begin);
}

void keep_last_words(std::vector<std::string>& words, std::string_view word) {
  if (words.size() == 3) words.erase(words.begin());
  words.push_back(in_small_letters(word));
}

}  // namespace

const MoveContext& SentenceReader::read_to(std::size_t offset) {
  const std::string_view text = text_.substr(0, offset);
  while (at_ < offset) {
    if (const std::string_view word = take_letters(text, at_); !word.empty()) {
      read_word(word);
    } else {
      read_sign(next_character(text, at_));
    }
  }
  // "White plays" is settled by the verb, and "White's P-K4" by the move.
  read_side({});
  return context_;
}

void SentenceReader::pass(const ProseMove& move, std::size_t index) {
  context_ = {.previous = index,
              .separation = Separation::Space,
              .conditional = context_.conditional,
              .subject = clause_side_};
  words_.clear();
  object_.reset();
  after_assessment_ = !move.spellings.front().assessment.empty();
  at_ = move.where.end;
}

void SentenceReader::skip(TextRange markup) {
  read_to(markup.begin);
  at_ = std::max(at_, markup.end);
}

Cues SentenceReader::cues_ahead(std::size_t offset, std::size_t limit) const {
  constexpr std::size_t most_bytes = 60;
  std::string_view clause = TextRange{offset, std::min(limit, offset + most_bytes)}.of(text_);
  clause = clause.substr(0, clause.find_first_of(",;:.!?()"));
  std::vector<std::string> words;
  Cues cues;
  for (const std::string_view word : split_words(clause, "*")) {
    keep_last_words(words, word);
    Cues own = word_cues(words);
    if (own.has_any({Cue::And, Cue::Then, Cue::White, Cue::Black})) break;
    // "Nf3 threatens" is about another move, and "Nf3 is threatened" about this one.
    if (words.size() == 1 || (words.size() == 3 && words[1] != "the")) own.remove({Cue::Threat});
    cues.add(own);
  }
  return cues;
}

/// English is tried too, since many documents take only their piece letters from `language`.
Cues SentenceReader::word_cues(std::span<const std::string> words) const {
  Cues cues = cues_of(words, language_);
  if (language_ != Language::English) {
    Cues english = cues_of(words, Language::English);
    english.remove({Cue::AfterObject, Cue::Counted, Cue::Piece, Cue::Article});
    cues.add(english);
  }
  return cues;
}

void SentenceReader::read_word(std::string_view word) {
  if (std::exchange(after_assessment_, false) && in_small_letters(word) != word)
    start_sentence(Separation::Sentence);
  if (word == "s" && named_) return;  // Of "White's".
  if (context_.last_word.has(Cue::Move)) context_.number = parse_int(word);
  keep_last_words(words_, word);
  const Cues cues = word_cues(words_);
  read_side(cues);
  widen(Separation::Words);
  ++context_.words;
  context_.last_word = cues;
  context_.conditional |= cues.has(Cue::If);
  if (cues.has_any({Cue::White, Cue::Black})) named_ = cues.has(Cue::White) ? Colour::White : Colour::Black;
  if (cues.has(Cue::Infinitive) && object_) {
    context_.side = object_;
  } else if (cues.has(Cue::Prevent)) {
    if (context_.side) context_.side = ~clause_side_.value_or(*context_.side);
  } else if (cues.has_any({Cue::Play, Cue::Means})) {
    // In "White prevents this with P-K4" the move is White's after all.
    if (context_.cues.has_any({Cue::Prevent, Cue::Unsure}) &&
        (context_.side || context_.cues.has_any({Cue::White, Cue::Black})))
      context_.side = clause_side_;
    context_.cues.remove({Cue::Prevent, Cue::Unsure});
  } else if (cues.has(Cue::Unsure) && !cues.has_any({Cue::Follow, Cue::Reply})) {
    context_.side.reset();
  }
  context_.cues.add(cues);
}

/// Decides by `cues`, those of the next word, whether the side just named is the subject.
void SentenceReader::read_side(Cues cues) {
  const std::optional<Colour> named = std::exchange(named_, std::nullopt);
  if (!named || cues.has(Cue::Piece)) return;
  if (cues.has(Cue::AfterObject) && context_.words > 1) {
    object_ = named;
    return;
  }
  context_.side = clause_side_ = named;
  context_.cues.remove({Cue::Prevent, Cue::Unsure});
}

void SentenceReader::read_sign(char32_t sign) {
  const Scanner next(text_, at_);
  switch (sign) {
    case '\n': {
      const std::size_t line_end = text_.find_first_not_of(" \t\r", at_);
      if (line_end == std::string_view::npos || text_[line_end] != '\n') return;
      outside_.clear();
      return start_sentence(Separation::Paragraph);
    }
    case '.':
    case '!':
    case '?': {
      // The stop of "e.g." or "No." ends no sentence.
      const bool abbreviated = sign == '.' && !words_.empty() &&
                               ((words_.back().size() == 1 && is_letter(words_.back()[0])) ||
                                context_.last_word.has(Cue::Counted));
      if (abbreviated || !next.at_word_end() || next.peek() == ',') return;
      return start_sentence(Separation::Sentence);
    }
    case '(':
    case '[':
      if (outside_.size() < limits::nesting) outside_.push_back(context_);
      context_.conditional = false;
      widen(Separation::Words);
      break;
    case ')':
    case ']':
      if (outside_.empty()) return;
      context_ = outside_.back();
      outside_.pop_back();
      named_.reset();
      return;
    case ';':
      widen(Separation::Semicolon);
      context_.side.reset();
      break;
    case ',': widen(Separation::Comma); break;
    case ':':
    case U'—':
    case U'–':
    case '/': widen(Separation::Words); break;
    default: return;
  }
  // "For White, P-K4" names the mover, and "good for White, P-K4" does not.
  if (context_.words > 2) named_.reset();
  words_.clear();
  context_.last_word = {};
  after_assessment_ = false;
}

void SentenceReader::start_sentence(Separation separation) {
  context_ = {.previous = context_.previous, .separation = std::max(context_.separation, separation)};
  words_.clear();
  named_.reset();
  object_.reset();
  clause_side_.reset();
  after_assessment_ = false;
}

}  // namespace caxton

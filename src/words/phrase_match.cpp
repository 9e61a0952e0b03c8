#include "words/phrase_match.hpp"

#include <algorithm>

#include "words/grammar.hpp"

namespace caxton {
namespace {

/// These bound the stack and the time, whatever the text is.
constexpr std::size_t longest_match = 48;
constexpr int most_match_steps = 50'000;

/// "e4", "kb3", "nd4". Which square it names, if any, depends on the notation.
bool has_look_of_square(std::string_view word) {
  return word.size() >= 2 && word.size() <= 7 && word.find_first_of("0123456789") == word.size() - 1 &&
         word.back() >= '1' && word.back() <= '8' && word.find(' ') == std::string_view::npos;
}

bool opens(const Phrase::Openings& openings, const ProseWord& word) {
  return openings[word.keys.whole] || openings[word.keys.start] || openings[word.keys.end];
}

bool takes_word(const Phrase& phrase, const ProseWord& word) {
  const std::string_view text = word.text;
  switch (phrase.kind) {
    case Phrase::Kind::Word: return word.kind == ProseWord::Kind::Word;
    case Phrase::Kind::Digits: return word.kind == ProseWord::Kind::Word && parse_int(text);
    case Phrase::Kind::Capital:
      return word.kind == ProseWord::Kind::Word && !word.small && is_letter(text.front());
    case Phrase::Kind::Spot: return has_look_of_square(text);
    case Phrase::Kind::Move: return word.kind == ProseWord::Kind::Move;
    case Phrase::Kind::Reference: return word.kind == ProseWord::Kind::Reference;
    case Phrase::Kind::Pause: return word.is_sign() && !word.ends_sentence();
    default:
      if (word.kind == ProseWord::Kind::Reference) return false;
      if (phrase.any_start && phrase.any_end) return text.find(phrase.text) != std::string_view::npos;
      return phrase.any_start ? text.ends_with(phrase.text)
             : phrase.any_end ? text.starts_with(phrase.text)
                              : text == phrase.text;
  }
}

/// Backtracking over the phrases, with what is left to match as a list on the stack.
class PhraseMatcher {
 public:
  enum class Goal : std::uint8_t { Whole, Longest, Any };

  PhraseMatcher(ProseWords words, Goal goal) : words_(words), goal_(goal) {}

  std::optional<PhraseMatch> match(const PhraseRule& rule, std::size_t at) && {
    limit_ = std::min(words_.size(), at + longest_match);
    for (const ProseWord& word : words_.subspan(at, limit_ - at))
      ahead_.set(word.keys.whole).set(word.keys.start).set(word.keys.end);
    enter(rule, {}, nullptr, at);
    return best_.empty() || steps_ > most_match_steps ? std::nullopt
                                                      : std::optional(PhraseMatch(std::move(best_)));
  }

  bool starts_with(std::span<const Phrase> phrases, std::size_t at) && {
    limit_ = std::min(words_.size(), at + longest_match);
    ahead_.set();
    return go_on({phrases}, at);
  }

 private:
  struct Rest {
    std::span<const Phrase> phrases;
    const Rest* outer = nullptr;
    const PhraseRule::Line* line = nullptr;  ///< It is matched once `phrases` are, and fills `slot`.
    std::string_view slot;
    std::size_t begin = 0;
    std::size_t filled = 0;
  };

  [[nodiscard]] bool may_start(const Phrase& phrase, std::size_t at) const {
    return phrase.may_be_empty ||
           (at < limit_ && opens(phrase.openings, words_[at]) && (phrase.needed_words & ahead_).any());
  }

  /// Most sequences need some word that the sentence lacks.
  [[nodiscard]] bool has_words_for(const Phrase& sequence) const {
    return std::ranges::all_of(sequence.parts, [&](const Phrase& part) {
      return part.may_be_empty || ((part.openings & ahead_).any() && (part.needed_words & ahead_).any());
    });
  }

  // Each of these gives true once the search is over.
  bool enter(const PhraseRule& rule, std::string_view slot, const Rest* outer, std::size_t at) {
    return std::ranges::any_of(rule.lines, [&](const PhraseRule::Line& line) {
      return may_start(line.phrase, at) &&
             go_on({{&line.phrase, 1}, outer, &line, slot, at, filled_.size()}, at);
    });
  }

  bool leave(const Rest& rest, std::size_t at) {
    const std::size_t before = filled_.size();
    if (rest.line != nullptr) {
      const bool inherits = rest.line->sense.empty() && before > rest.filled;
      const std::string_view sense = inherits ? filled_.back().sense : rest.line->sense;
      for (const std::string_view flag : rest.line->flags) filled_.push_back({flag, {}, rest.begin, at});
      filled_.push_back({rest.slot, sense, rest.begin, at, filled_.size() - rest.filled});
    }
    const bool over = rest.outer != nullptr ? go_on(*rest.outer, at) : accept(at);
    filled_.resize(before);
    return over;
  }

  bool accept(std::size_t at) {
    if (goal_ == Goal::Any) return true;
    if (goal_ == Goal::Whole && at < words_.size()) return false;
    if (best_.empty() || at > best_.back().end) best_ = filled_;
    return goal_ == Goal::Whole;
  }

  bool go_on(Rest rest, std::size_t at) {
    if (++steps_ > most_match_steps) return true;
    if (rest.phrases.empty()) return leave(rest, at);
    const Phrase& phrase = rest.phrases.front();
    if (!may_start(phrase, at)) return false;
    rest.phrases = rest.phrases.subspan(1);
    switch (phrase.kind) {
      case Phrase::Kind::Sequence: return has_words_for(phrase) && go_on({phrase.parts, &rest}, at);
      case Phrase::Kind::Choice:
        return std::ranges::any_of(phrase.parts, [&](const Phrase& part) {
          return may_start(part, at) && go_on({{&part, 1}, &rest}, at);
        });
      case Phrase::Kind::Slot: return enter(*phrase.rule, phrase.text, &rest, at);
      case Phrase::Kind::Unless:
        return !PhraseMatcher(words_, Goal::Any).starts_with(phrase.parts, at) && go_on(rest, at);
      case Phrase::Kind::Start: return (at == 0 || words_[at - 1].is_sign()) && go_on(rest, at);
      case Phrase::Kind::End: return (at == words_.size() || words_[at].is_sign()) && go_on(rest, at);
      case Phrase::Kind::Text: return takes_word(phrase, words_[at]) && go_on(rest, at + 1);
      default: break;
    }
    if (!takes_word(phrase, words_[at])) return false;
    filled_.push_back({phrase.text, words_[at].text, at, at + 1});
    const bool over = go_on(rest, at + 1);
    filled_.pop_back();
    return over;
  }

  ProseWords words_;
  Goal goal_;
  std::size_t limit_ = 0;
  Phrase::Openings ahead_;
  int steps_ = 0;
  std::vector<PhraseMatch::Filled> filled_;
  std::vector<PhraseMatch::Filled> best_;
};

const PhraseRule& rule_named(std::string_view name, Language language) {
  const auto& rules = grammar_of(language).rules;
  const auto found = rules.find(name);
  if (found == rules.end()) throw std::out_of_range("the patterns have no rule " + std::string(name));
  return found->second;
}

std::optional<PhraseMatch> first_match(const PhraseRule& rule, ProseWords words, std::size_t begin,
                                       std::size_t end, PhraseMatcher::Goal goal) {
  for (std::size_t at = begin; at < end; ++at) {
    if (!opens(rule.openings, words[at])) continue;
    if (auto match = PhraseMatcher(words, goal).match(rule, at)) return match;
  }
  return std::nullopt;
}

}  // namespace

const PhraseMatch::Filled* PhraseMatch::find(std::string_view slot) const {
  const auto found = std::ranges::find(filled_, slot, &Filled::slot);
  return found == filled_.end() ? nullptr : &*found;
}

std::string_view PhraseMatch::sense(std::string_view slot) const {
  const Filled* const found = find(slot);
  return found == nullptr ? std::string_view() : found->sense;
}

std::optional<Colour> PhraseMatch::colour(std::string_view slot) const {
  if (!has(slot)) return std::nullopt;
  return sense(slot) == "white" ? Colour::White : Colour::Black;
}

std::optional<Role> PhraseMatch::role(std::string_view slot) const {
  for (const Role role : all_roles) {
    if (sense(slot) == lower_case(name_of(role))) return role;
  }
  return std::nullopt;
}

std::optional<int> PhraseMatch::number(std::string_view slot) const { return parse_int(sense(slot)); }

std::vector<PhraseMatch> PhraseMatch::all(std::initializer_list<std::string_view> slots) const {
  std::vector<PhraseMatch> found;
  for (auto entry = filled_.begin(); entry != filled_.end(); ++entry) {
    if (std::ranges::count(slots, entry->slot) > 0)
      found.emplace_back(std::vector(entry - static_cast<std::ptrdiff_t>(entry->inner), entry + 1));
  }
  return found;
}

std::optional<PhraseMatch> match_whole(std::string_view rule, ProseWords words, Language language) {
  return first_match(rule_named(rule, language), words, 0, words.empty() ? 0 : 1, PhraseMatcher::Goal::Whole);
}

std::optional<PhraseMatch> match_from(std::string_view rule, ProseWords words, std::size_t at,
                                      Language language) {
  return first_match(rule_named(rule, language), words, at, std::min(at + 1, words.size()),
                     PhraseMatcher::Goal::Longest);
}

std::optional<PhraseMatch> match_ending(std::string_view rule, ProseWords words, std::size_t from,
                                        Language language) {
  constexpr std::size_t longest_ending = 20;
  return first_match(rule_named(rule, language), words,
                     std::max(from, words.size() - std::min(words.size(), longest_ending)), words.size(),
                     PhraseMatcher::Goal::Whole);
}

std::optional<PhraseMatch> match_within(std::string_view rule, ProseWords words, std::size_t begin,
                                        std::size_t end, Language language) {
  return first_match(rule_named(rule, language), words, begin, end, PhraseMatcher::Goal::Longest);
}

std::vector<Language> languages_of(ProseWords words) {
  if (match_within("english", words, 0, words.size(), Language::English)) return {Language::English};
  std::vector<Language> all;
  all.reserve(language_words.size());
  for (const auto& [code, language] : language_words) all.push_back(language);
  return all;
}

bool has_phrase(std::string_view rule, ProseWords words) {
  return !words.empty() && std::ranges::any_of(languages_of(words), [&](Language language) {
    return match_within(rule, words, 0, words.size(), language).has_value();
  });
}

}  // namespace caxton

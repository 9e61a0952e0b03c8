#include "words/grammar.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <stdexcept>

#include "base/embedded.hpp"
#include "base/enum_array.hpp"

namespace caxton {
namespace {

using PhraseKind = Phrase::Kind;

constexpr auto built_in_slots = std::to_array<Keyword<PhraseKind>>({
    {"word", PhraseKind::Word},
    {"digits", PhraseKind::Digits},
    {"spot", PhraseKind::Spot},
    {"capital", PhraseKind::Capital},
    {"move", PhraseKind::Move},
    {"ref", PhraseKind::Reference},
    {"pause", PhraseKind::Pause},
    {"start", PhraseKind::Start},
    {"end", PhraseKind::End},
});

Phrase slot_phrase(std::string_view name, Grammar& grammar) {
  const auto* const built_in = std::ranges::find(built_in_slots, name, &Keyword<PhraseKind>::word);
  if (built_in != built_in_slots.end()) return {built_in->value, std::string(name)};
  if (name.starts_with('!'))
    return {.kind = PhraseKind::Unless, .parts = {slot_phrase(name.substr(1), grammar)}};
  return {.kind = PhraseKind::Slot, .text = std::string(name), .rule = &grammar.rules[std::string(name)]};
}

Phrase text_phrase(std::string_view word) {
  Phrase phrase{.kind = PhraseKind::Text, .any_start = word.starts_with('*'), .any_end = word.ends_with('*')};
  word.remove_prefix(phrase.any_start ? 1 : 0);
  word.remove_suffix(phrase.any_end ? 1 : 0);
  phrase.text = plain_form(word);
  return phrase;
}

/// Reads alternatives up to the end of `rest`, or past the bracket that closes them. The phrases that are
/// still open wait on `stack`, so that each list is allocated once.
Phrase read_choice(std::string_view& rest, bool is_optional, std::vector<Phrase>& stack, Grammar& grammar) {
  const auto gather = [&](PhraseKind kind, std::size_t first) {
    if (stack.size() == first + 1) return;
    const auto begin = stack.begin() + static_cast<std::ptrdiff_t>(first);
    Phrase whole{.kind = kind,
                 .parts = {std::make_move_iterator(begin), std::make_move_iterator(stack.end())}};
    stack.resize(first);
    stack.push_back(std::move(whole));
  };
  const std::size_t choice = stack.size();
  std::size_t sequence = choice;
  while (!rest.empty()) {
    const char sign = rest.front();
    const std::size_t length = sign == '{'
                                   ? rest.find('}') + 1
                                   : std::clamp<std::size_t>(rest.find_first_of(" ()[]|{"), 1, rest.size());
    const std::string_view word = rest.substr(0, length);
    rest.remove_prefix(length);
    if (sign == ')' || sign == ']') break;
    if (sign == '|') {
      gather(PhraseKind::Sequence, sequence++);
    } else if (sign == '(' || sign == '[') {
      stack.push_back(read_choice(rest, sign == '[', stack, grammar));
    } else if (sign != ' ') {
      stack.push_back(sign == '{' ? slot_phrase(word.substr(1, length - 2), grammar) : text_phrase(word));
    }
  }
  gather(PhraseKind::Sequence, sequence);
  if (is_optional) stack.emplace_back();
  gather(PhraseKind::Choice, choice);
  Phrase phrase = std::move(stack.back());
  stack.pop_back();
  return phrase;
}

void read_rules(std::string_view file, Grammar& grammar) {
  std::vector<Phrase> stack;
  for (const std::string_view line : split(file, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> head = split_words(line.substr(0, line.find(':')));
    std::string_view pattern = trimmed(line.substr(line.find(':') + 1));
    PhraseRule& rule = grammar.rules[std::string(head.front())];
    rule.is_declared = true;
    if (pattern.empty()) continue;
    PhraseRule::Line& added =
        rule.lines.emplace_back(PhraseRule::Line{read_choice(pattern, false, stack, grammar)});
    for (const std::string_view word : std::span(head).subspan(1)) {
      if (word.starts_with('+')) {
        added.flags.push_back(word.substr(1));
      } else {
        added.sense = word;
      }
    }
  }
}

Phrase::Openings openings_of_text(const Phrase& phrase) {
  const WordKeys keys(phrase.text);
  Phrase::Openings openings;
  if (!phrase.any_end) return openings.set(phrase.any_start ? keys.end : keys.whole);
  return phrase.any_start || phrase.text.size() < WordKeys::start_bytes ? openings.set()
                                                                        : openings.set(keys.start);
}

/// It follows only what can come first, and no rule starts with itself, so it ends.
void find_openings(Phrase& phrase) {
  if (phrase.openings.any() || phrase.may_be_empty) return;
  const auto add = [&](Phrase& part) {
    find_openings(part);
    phrase.openings |= part.openings;
    return part.may_be_empty;
  };
  switch (phrase.kind) {
    case PhraseKind::Sequence: phrase.may_be_empty = std::ranges::all_of(phrase.parts, add); break;
    case PhraseKind::Choice:
      for (Phrase& part : phrase.parts) phrase.may_be_empty |= add(part);
      break;
    case PhraseKind::Slot:
      for (PhraseRule::Line& line : phrase.rule->lines) phrase.may_be_empty |= add(line.phrase);
      break;
    case PhraseKind::Unless:
    case PhraseKind::Start:
    case PhraseKind::End: phrase.may_be_empty = true; break;
    case PhraseKind::Digits:
    case PhraseKind::Spot: phrase.openings.set(WordKeys("0").end); break;
    case PhraseKind::Text: phrase.openings = openings_of_text(phrase); break;
    default: phrase.openings.set();
  }
}

void add_vocabulary(const Phrase& phrase, std::set<std::string>& words) {
  if (phrase.kind == PhraseKind::Text && !phrase.any_start && !phrase.any_end) words.insert(phrase.text);
  for (const Phrase& part : phrase.parts) add_vocabulary(part, words);
}

void find_all_openings(Phrase& phrase) {
  find_openings(phrase);
  std::ranges::for_each(phrase.parts, find_all_openings);
}

/// The openings must be known. They stand in while a rule is met again within itself.
const Phrase::Openings& find_needed_words(Phrase& phrase) {
  if (phrase.needed_words.any()) return phrase.needed_words;
  phrase.needed_words = phrase.openings;
  if (phrase.may_be_empty) phrase.needed_words.set();
  Phrase::Openings needed_words;
  for (Phrase& part : phrase.parts) {
    const Phrase::Openings& own = find_needed_words(part);
    if (phrase.kind == PhraseKind::Choice) needed_words |= own;
    if (phrase.kind == PhraseKind::Sequence && !own.all()) needed_words = own;
  }
  if (phrase.kind == PhraseKind::Slot) {
    for (PhraseRule::Line& line : phrase.rule->lines) needed_words |= find_needed_words(line.phrase);
  }
  if (needed_words.any() && !phrase.may_be_empty && !needed_words.all()) phrase.needed_words = needed_words;
  return phrase.needed_words;
}

}  // namespace

std::vector<std::string> vocabulary_of(const Grammar& grammar) {
  std::set<std::string> words;
  for (const auto& [name, rule] : grammar.rules) {
    for (const PhraseRule::Line& line : rule.lines) add_vocabulary(line.phrase, words);
  }
  return {words.begin(), words.end()};
}

const Grammar& grammar_of(Language language) {
  // Never freed, since that would take as long as a small document does.
  static auto& grammars = *new EnumArray<Language, Grammar, language_words.size()>;
  static EnumArray<Language, std::once_flag, language_words.size()> read;
  Grammar& grammar = grammars[language];
  std::call_once(read[language], [&] {
    for (const std::string_view name : {keyword_for(language_words, language), std::string_view("common")})
      read_rules(embedded_text("locales/patterns/" + std::string(name) + ".txt").value(), grammar);
    for (auto& [name, rule] : grammar.rules) {
      if (!rule.is_declared) throw std::out_of_range("the patterns have no rule " + name);
      for (PhraseRule::Line& line : rule.lines) {
        find_all_openings(line.phrase);
        rule.openings |= line.phrase.openings;
      }
    }
    for (auto& [name, rule] : grammar.rules) {
      for (PhraseRule::Line& line : rule.lines) find_needed_words(line.phrase);
    }
  });
  return grammar;
}

}  // namespace caxton

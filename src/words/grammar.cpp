#include "words/grammar.hpp"

#include <algorithm>
#include <mutex>

#include "base/embedded.hpp"
#include "base/enum_array.hpp"

namespace caxton {
namespace {

using PhraseKind = Phrase::Kind;

constexpr std::size_t opening_bytes = 3;

constexpr auto built_in_slots = std::to_array<Keyword<PhraseKind>>({
    {"word", PhraseKind::Word},
    {"digits", PhraseKind::Digits},
    {"spot", PhraseKind::Spot},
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

Phrase text_phrase(std::string_view word, Grammar& grammar) {
  Phrase phrase{.kind = PhraseKind::Text, .any_start = word.starts_with('*'), .any_end = word.ends_with('*')};
  word.remove_prefix(phrase.any_start ? 1 : 0);
  word.remove_suffix(phrase.any_end ? 1 : 0);
  phrase.text = plain_form(word);
  if (!phrase.any_start && !phrase.any_end) grammar.vocabulary.push_back(phrase.text);
  return phrase;
}

/// Reads alternatives up to the end of `rest`, or past the bracket that closes them.
Phrase read_choice(std::string_view& rest, Grammar& grammar) {
  Phrase choice{.kind = PhraseKind::Choice, .parts = {{}}};
  while (!rest.empty()) {
    const char sign = rest.front();
    const std::size_t length = sign == '{'
                                   ? rest.find('}') + 1
                                   : std::clamp<std::size_t>(rest.find_first_of(" ()[]|{"), 1, rest.size());
    const std::string_view word = rest.substr(0, length);
    rest.remove_prefix(length);
    if (sign == ')' || sign == ']') break;
    std::vector<Phrase>& sequence = choice.parts.back().parts;
    if (sign == '|') {
      choice.parts.emplace_back();
    } else if (sign == '(' || sign == '[') {
      sequence.push_back(read_choice(rest, grammar));
      if (sign == '[') sequence.back().parts.emplace_back();
    } else if (sign == '{') {
      sequence.push_back(slot_phrase(word.substr(1, length - 2), grammar));
    } else if (sign != ' ') {
      sequence.push_back(text_phrase(word, grammar));
    }
  }
  return choice;
}

void read_rules(std::string_view file, Grammar& grammar) {
  for (const std::string_view line : split(file, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> head = split_words(line.substr(0, line.find(':')));
    std::string_view pattern = trimmed(line.substr(line.find(':') + 1));
    PhraseRule& rule = grammar.rules[std::string(head.front())];
    rule.is_declared = true;
    if (pattern.empty()) continue;
    PhraseRule::Line& added = rule.lines.emplace_back(PhraseRule::Line{read_choice(pattern, grammar)});
    for (const std::string_view word : std::span(head).subspan(1)) {
      if (word.starts_with('+')) {
        added.flags.push_back(word.substr(1));
      } else {
        added.sense = word;
      }
    }
  }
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
    default:
      if (phrase.kind != PhraseKind::Text || phrase.any_start ||
          (phrase.any_end && phrase.text.size() < opening_bytes)) {
        phrase.openings.set();
      } else {
        phrase.openings.set(opening_of(phrase.text));
      }
  }
}

void find_all_openings(Phrase& phrase) {
  find_openings(phrase);
  std::ranges::for_each(phrase.parts, find_all_openings);
}

}  // namespace

std::size_t opening_of(std::string_view word) {
  std::uint32_t hash = 0;
  for (const char byte : word.substr(0, opening_bytes)) hash = hash << 8 | static_cast<unsigned char>(byte);
  return hash * 0x9E3779B1U >> 24;  // Fibonacci hashing
}

const Grammar& grammar_of(Language language) {
  static EnumArray<Language, Grammar, language_words.size()> grammars;
  static EnumArray<Language, std::once_flag, language_words.size()> read;
  Grammar& grammar = grammars[language];
  std::call_once(read[language], [&] {
    for (const std::string_view name : {keyword_for(language_words, language), std::string_view("common")})
      read_rules(embedded_text("locales/patterns/" + std::string(name) + ".txt").value(), grammar);
    for (auto& [name, rule] : grammar.rules) {
      for (PhraseRule::Line& line : rule.lines) find_all_openings(line.phrase);
    }
  });
  return grammar;
}

}  // namespace caxton

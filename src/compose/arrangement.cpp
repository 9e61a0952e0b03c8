#include "compose/arrangement.hpp"
#include "base/unicode.hpp"
#include "locale/locale.hpp"
#include "words/prose_words.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace caxton {

namespace {

/// Items that move together: one exercise, or all its parts.
struct Unit {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// The runs of exercises within which they may change places. Questions with no board are set apart from
/// those with one, so each kind stays with its own.
std::vector<std::vector<Unit>> runs_to_shuffle(const Document& document) {
  std::vector<std::vector<Unit>> runs;
  for (const Block& block : document.blocks) {
    const auto* run = std::get_if<ItemBlock>(&block);
    if (run == nullptr || run->kind != ItemKind::Exercise) continue;
    for (std::size_t index = run->items.first; index < run->items.end; ++index) {
      const Item& item = document.items[index];
      if (index == run->items.first || item.has_board() != document.items[index - 1].has_board())
        runs.emplace_back();
      if (runs.back().empty() || !document.goes_on(index)) runs.back().push_back({index});
      runs.back().back().end = index + 1;
    }
  }
  return runs;
}

/// "(b)", "both a and b", "none of the above"
bool names_a_choice(const SourceText& text, std::size_t choices, bool is_choice) {
  for (const ProseWord& word : prose_words(text.value)) {
    if (word.kind != ProseWord::Kind::Word) continue;
    const auto letter = static_cast<std::size_t>(word.text[0] - 'a');
    const char next = text.value[word.range.end];
    const bool is_capital_in_sentence =
        !word.small && word.range.begin > 1 && is_lower(text.value[word.range.begin - 2]);
    // "a" is a word too, and "the b-pawn" is no choice.
    if (word.text.size() == 1 && letter < choices && next != '-' &&
        (letter > 0 || !is_space(next) || is_capital_in_sentence))
      return true;
    if (is_choice &&
        std::ranges::any_of(list_in_all_languages("input", "other-choices"), [&](std::string_view known) {
          return sorting_form(known) == sorting_form(word.text);
        }))
      return true;
  }
  return false;
}

}  // namespace

void keep_items(Document& document, const std::function<bool(const Item&)>& wanted) {
  std::size_t kept = 0;
  for (Block& block : document.blocks) {
    auto* run = std::get_if<ItemBlock>(&block);
    if (run == nullptr) continue;
    const std::size_t first = kept;
    for (std::size_t index = run->items.first; index < run->items.end; ++index) {
      Item& item = document.items[index];
      if (!wanted(item)) {
        document.omitted.emplace(item.id, item.number);
        if (item.part != 0) document.omitted.emplace(item.whole_id(), item.number);
        for (const std::string_view id : diagram_ids(item.moves.value)) document.omitted.emplace(id, 0);
      } else if (kept++ != index) {
        document.items[kept - 1] = std::move(item);
      }
    }
    run->items = {ItemIndex{first}, ItemIndex{kept}};
  }
  document.items.resize(kept);
  std::erase_if(document.blocks, [](const Block& block) {
    const auto* run = std::get_if<ItemBlock>(&block);
    return run != nullptr && run->items.first == run->items.end;
  });
}

std::vector<std::vector<std::size_t>> shuffled_orders(const Document& document, std::size_t versions,
                                                      std::uint64_t seed) {
  constexpr int most_tries = 200;
  std::mt19937_64 random(seed);  // std::shuffle would differ between standard libraries.
  std::vector<std::vector<std::size_t>> orders;
  std::vector<std::size_t> order(document.items.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::vector<Unit>> runs = runs_to_shuffle(document);
  while (orders.size() < versions) {
    int tries = 0;
    do {
      for (std::vector<Unit>& run : runs) {
        std::size_t place = std::ranges::min(run, {}, &Unit::first).first;
        for (std::size_t left = run.size(); left > 1; --left) std::swap(run[left - 1], run[random() % left]);
        for (const Unit& unit : run) {
          for (std::size_t item = unit.first; item < unit.end; ++item) order[place++] = item;
        }
      }
    } while (std::find(orders.begin(), orders.end(), order) != orders.end() && ++tries < most_tries);
    orders.push_back(order);
  }
  return orders;
}

Document reordered(const Document& document, std::span<const std::size_t> order) {
  Document edition = document;
  std::size_t numbered = 0;  // The item whose number comes next.
  for (std::size_t place = 0; place < order.size(); ++place) {
    edition.items[place] = document.items[order[place]];
    if (document.goes_on(order[place])) {
      edition.items[place].number = edition.items[place - 1].number;
      continue;
    }
    edition.items[place].number = document.items[numbered++].number;
    while (numbered < order.size() && document.goes_on(numbered)) ++numbered;
  }
  return edition;
}

void shuffle_choices(Item& item, const CheckedQuestion& checked, std::mt19937_64& random) {
  if (is_played_through(item.kind())) return;
  auto& question = item.edit<Question>();
  const std::size_t count = question.choices.size();
  const auto is_named = [&](const SourceText& text, bool is_choice) {
    return names_a_choice(text, count, is_choice);
  };
  if (count < 2 || checked.yes || std::ranges::any_of(question.choices, [&](const SourceText& text) {
        return checked.has_word_choices && is_named(text, true);
      }))
    return;
  for (const SourceText* text :
       {&item.title, &item.caption, &question.text, &question.hint, &question.answer}) {
    if (is_named(*text, false)) return;
  }
  const auto right = std::ranges::find(checked.choices, true, &Choice::right);
  std::optional<std::size_t> marked = question.named_choice();
  if (checked.has_word_choices && right != checked.choices.end()) marked = right - checked.choices.begin();
  if (marked) question.solution = {};
  for (std::size_t left = count; left > 1; --left) {
    const std::size_t other = random() % left;
    std::swap(question.choices[left - 1], question.choices[other]);
    if (marked == left - 1 || marked == other) marked = marked == other ? left - 1 : other;
  }
  question.marked_choice = marked;
}

}  // namespace caxton

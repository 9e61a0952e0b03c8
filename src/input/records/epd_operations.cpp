#include "input/records/epd_operations.hpp"

#include <algorithm>

#include "input/records/record_format.hpp"
#include "notation/syntax/scanner.hpp"

namespace caxton {
namespace {

std::string_view take_epd_word(Scanner& at) {
  at.take_gap();
  const std::size_t begin = at.offset();
  while (!at.done() && at.peek() != ';' && at.peek() != ',' && at.peek() != '"' && !Scanner(at).take_gap())
    at.advance();
  return at.since(begin);
}

bool ends_the_fen(std::string_view word, int field) {
  constexpr int counters_from = 4;
  if (word.empty() || word.front() == '#') return true;
  if (field >= counters_from) return !is_digit(word.front());
  const std::string code = lower_case(word);
  return code == "bm" || code == "am" || code == "dm" || code == "id" || code == "pv" || code == "c0";
}

/// The text between two quotes, the first of which has been taken.
std::optional<std::string_view> take_epd_string(Scanner& at, bool curly) {
  const std::size_t begin = at.offset();
  while (!at.done()) {
    const std::string_view text = at.since(begin);
    if (at.take('"') || (curly && at.take_any({"”", "“"}))) return text;
    at.advance(at.peek() == '\\' && at.peek(1) != '\0' ? 2 : 1);
  }
  return std::nullopt;
}

EpdOperation take_operation(Scanner& at) {
  EpdOperation operation{take_epd_word(at)};
  at.take_gap();
  const std::size_t begin = at.offset();
  std::optional<std::string_view> string;
  while (!at.done() && at.peek() != ';') {
    const bool first = at.offset() == begin;
    const bool curly = at.take_any({"“", "„", "”"});
    if (!curly && !at.take('"')) {
      if (!is_space(at.peek())) string.reset();
      at.advance();
      continue;
    }
    const auto text = take_epd_string(at, curly);
    operation.unclosed = !text;
    string = first ? text : std::nullopt;
  }
  operation.operands = string.value_or(trimmed(at.since(begin)));
  return operation;
}

}  // namespace

EpdLine cut_epd_line(std::string_view line) {
  Scanner at(line);
  std::string_view placement;
  while (!at.done() && !looks_like_placement(placement = take_epd_word(at))) {
    if (placement.empty() && !at.done()) at.advance();
  }
  if (!looks_like_placement(placement)) return {};

  constexpr int fen_fields = 6;
  const std::size_t begin = at.offset() - placement.size();
  for (int field = 1;
       field < fen_fields && at.attempt([&] { return !ends_the_fen(take_epd_word(at), field); });)
    ++field;
  EpdLine cut{trimmed(line.substr(0, begin)), at.since(begin)};
  if (cut.label.ends_with('"') && at.take('"')) cut.label.remove_suffix(1);
  while (true) {
    while (at.take_gap() || at.take(';') || at.take(',')) {
    }
    if (at.done() || at.peek() == '#' || at.rest().starts_with("//") ||
        cut.operations.size() > most_epd_operations)
      return cut;
    cut.operations.push_back(take_operation(at));
  }
}

}  // namespace caxton

#include "formats/epd/epd_operations.hpp"

#include <algorithm>

#include "formats/records/record_format.hpp"
#include "notation/read/syntax/scanner.hpp"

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
  if (code == "c0" || (code.size() == 2 && is_letter(code[1]) && is_epd_opcode(code))) return true;
  // Words may follow a FEN that lacks its last fields. Castling rights are all that is as long.
  return word.size() > 3 && word.find_first_not_of("KQkqAHah-") != std::string_view::npos &&
         (field > 1 || (code != "white" && code != "black"));
}

/// Whether another operation starts here, though no semicolon has ended the one of `code`.
bool starts_operation(Scanner at, const std::string& code, bool after_string) {
  const std::string word = lower_case(take_epd_word(at));
  at.take_gap();
  if (!is_epd_opcode(word) || at.done() || at.peek() == ';') return false;
  if (after_string || at.peek() == '"') return true;
  // "c4" may be a move, and "am" or "id" a word of a text that has no quotes.
  if (is_digit(word[1])) return word == "c0";
  const bool prose = !is_epd_opcode(code) || (code[0] == 'c' && is_digit(code[1]));
  return !prose || word == "bm" || word == "dm" || word == "pv";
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
  const std::size_t start = at.offset();
  EpdOperation operation{take_epd_word(at)};
  at.take_gap();
  const std::size_t begin = at.offset();
  std::optional<std::string_view> string;
  const std::string code = lower_case(operation.code);
  while (!at.done() && at.peek() != ';') {
    const bool first = at.offset() == begin;
    if (!first && !is_space(at.peek()) && is_space(at.text()[at.offset() - 1]) &&
        starts_operation(at, code, string.has_value()))
      break;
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
  operation.whole = trimmed(at.since(start));
  return operation;
}

}  // namespace

bool is_epd_opcode(const std::string& code) {
  constexpr std::string_view known =
      " bm am dm pv id hmvc fmvn acd acn acs ce eco nic noop pm rc resign sm tcgs tcri tcsi draw_accept "
      "draw_claim draw_offer draw_reject ";
  const bool numbered =
      code.size() > 1 && (code[0] == 'c' || code[0] == 'v' || code[0] == 'd') && is_digit(code[1]);
  return numbered || known.find(" " + code + " ") != std::string_view::npos;
}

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
    if (at.peek() == '#' || at.take("//")) cut.comment = trimmed(at.rest());
    if (at.done() || !cut.comment.empty() || cut.operations.size() > most_epd_operations) return cut;
    cut.operations.push_back(take_operation(at));
  }
}

}  // namespace caxton

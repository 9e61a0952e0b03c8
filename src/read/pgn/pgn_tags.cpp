#include "read/pgn/pgn_tags.hpp"

#include "notation/read/syntax/scanner.hpp"

namespace caxton {
namespace {

bool take_tag_quote(Scanner& at) { return at.take('"') || at.take_any({"“", "”", "„"}); }

/// All up to the value.
std::optional<std::string_view> take_tag_opening(Scanner& at) {
  if (!at.take('[')) return std::nullopt;
  at.take_gap();
  const std::size_t begin = at.offset();
  while (is_alphanumeric(at.peek()) || at.peek() == '_' || at.peek() == '-') at.advance();
  const std::string_view name = at.since(begin);
  at.take_gap();
  return !name.empty() && take_tag_quote(at) ? std::optional(name) : std::nullopt;
}

}  // namespace

bool starts_tag(std::string_view text) {
  Scanner at(text);
  return take_tag_opening(at).has_value();
}

std::optional<PgnTag> take_tag(std::string_view& text) {
  Scanner at(text);
  const auto name = take_tag_opening(at);
  const std::size_t begin = at.offset();
  while (name && !at.done() && at.peek() != '\n') {
    const std::string_view value = at.since(begin);
    if (!take_tag_quote(at)) {
      // A backslash before the line's last quote is a folder's, not an escape.
      const bool escape = at.peek() == '\\' && (at.peek(1) == '\\' || at.peek(1) == '"');
      const bool at_end =
          at.peek(1) == '"' && at.peek(2) == ']' && (at.peek(3) == '\n' || at.peek(3) == '\0');
      at.advance(escape && !at_end ? 2 : 1);
      continue;
    }
    // A curly quote inside straight ones is only text.
    if (text[begin - 1] == '"' && text[at.offset() - 1] != '"') continue;
    while (at.take(' ') || at.take('\t')) {
    }
    if (at.take(']')) {
      text = at.rest();
      return PgnTag{*name, value};
    }
  }
  return std::nullopt;
}

}  // namespace caxton

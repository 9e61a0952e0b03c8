#include "notation/read/syntax/scanner.hpp"

#include "base/unicode.hpp"

namespace caxton {

bool Scanner::at_word_end() const {
  if (at_ascii()) return !is_alphanumeric(peek());
  std::size_t next = offset_;
  return !is_alphabetic(next_character(text_, next));
}

bool Scanner::take_any(std::initializer_list<std::string_view> choices) {
  for (const std::string_view choice : choices) {
    if (take(choice)) return true;
  }
  return false;
}

bool Scanner::take_word(std::string_view word) {
  if (to_lower(peek()) != word.front()) return false;
  return attempt([&] {
    for (const char letter : word) {
      if (letter == ' ') {
        take('.');
        take_gap();
      } else if (to_lower(peek()) == letter) {
        advance();
      } else {
        return false;
      }
    }
    return at_word_end();
  });
}

bool Scanner::take_any_word(std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (take_word(word)) return true;
  }
  return false;
}

bool Scanner::take_wide_gap() {
  const std::size_t start = offset_;
  while (!done()) {
    std::size_t next = offset_ + 1;
    if (at_ascii()) {
      if (!is_space(peek())) break;
    } else {
      next = offset_;
      const char32_t c = next_character(text_, next);
      const bool blank = c == 0xA0 || (c >= 0x2000 && c <= 0x200F) || c == 0x2028 || c == 0x202F ||
                         c == 0x2060 || c == 0x3000 || c == 0xFEFF;
      if (!blank) break;
    }
    offset_ = next;
  }
  return offset_ != start;
}

std::optional<Rank> Scanner::take_rank() {
  const char digit = peek();
  if (digit < '1' || digit > '8' || is_digit(peek(1))) return std::nullopt;
  advance();
  return Rank{digit - '1'};
}

}  // namespace caxton

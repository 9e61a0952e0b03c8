#include "write/wrapping.hpp"

#include "base/strings.hpp"

namespace caxton {

std::string wrapped(std::string_view text, std::size_t width, std::string_view line_break) {
  if (text.find("\n\n") != std::string_view::npos) {
    std::vector<std::string> paragraphs;
    for (const std::string_view line : split(text, '\n')) {
      if (!line.empty()) paragraphs.push_back(wrapped(line, width, line_break));
    }
    return join(paragraphs, "\n" + std::string(line_break));
  }
  std::vector<std::string> units;
  bool after_number = false;
  for (const std::string_view word : split_words(text)) {
    if (!units.empty() && (after_number || word.front() == '%' || word.front() == '[')) {
      units.back().append(" ").append(word);
    } else {
      units.emplace_back(word);
    }
    after_number = word.back() == '.' && word.find_first_not_of("(0123456789.") == std::string_view::npos;
  }
  std::string lines;
  std::size_t length = 0;
  for (const std::string& unit : units) {
    if (length > 0 && length + 1 + unit.size() > width) {
      lines += line_break;
      length = 0;
    } else if (length > 0) {
      lines += ' ';
      ++length;
    }
    lines += unit;
    length += unit.size();
  }
  return lines;
}

std::string escaped_for_quotes(std::string_view text) {
  std::string escaped;
  for (const char sign : text) {
    if (sign == '"' || sign == '\\' || sign == '\n') escaped += '\\';
    escaped += sign == '\n' ? 'n' : sign;
  }
  return escaped;
}

}  // namespace caxton

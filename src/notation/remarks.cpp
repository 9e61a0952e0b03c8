#include "notation/remarks.hpp"

#include "chess/square.hpp"

namespace caxton {
namespace {

/// "%cal Gg1f3,\nRd1h5" as "[%cal Gg1f3,Rd1h5]". Empty for any other command.
std::string drawing_command(std::string_view command) {
  const std::vector<std::string_view> words = split_words(command, ",");
  if (words.size() < 2 || (words[0] != "%cal" && words[0] != "%csl")) return {};
  return "[" + std::string(words[0]) + " " +
         join(std::vector<std::string>(words.begin() + 1, words.end()), ",") + "]";
}

std::string_view colour_of_letter(char letter) {
  switch (to_upper(letter)) {
    case 'G': return " green";
    case 'R': return " red";
    case 'B': return " blue";
    case 'Y': return " yellow";
    default: return "";
  }
}

}  // namespace

void append_words(std::string& text, std::string_view more) {
  for (const std::string_view word : split_words(more)) {
    if (!text.empty()) text += ' ';
    text += word;
  }
}

void Remarks::add(std::string_view remark) {
  if (lower_case(trimmed(remark)) == "diagram") {
    diagram = true;
    return;
  }
  std::string words;
  while (!remark.empty()) {
    const bool command = remark.starts_with("[%") || remark.starts_with("[#]");
    const std::size_t end = command ? remark.find(']') : remark.find('[', 1);
    if (!command || end == std::string_view::npos) {
      words += remark.substr(0, end);
      remark.remove_prefix(std::min(end, remark.size()));
      continue;
    }
    diagram |= remark.starts_with("[#]");
    drawing += drawing_command(remark.substr(1, end - 1));
    words += ' ';
    remark.remove_prefix(end + 1);
  }
  append_words(text, words);
}

std::vector<std::string> drawn_marks(std::string_view drawing) {
  std::vector<std::string> marks;
  for (const std::string_view word : split_words(drawing, "[],")) {
    if (word.size() != 3 && word.size() != 5) continue;
    const auto from = parse_square(word.substr(1, 2));
    const auto to = parse_square(word.substr(word.size() - 2));
    if (!from || !to) continue;
    marks.push_back(from == to ? "circle " + name_of(*from) : "arrow " + name_of(*from) + " " + name_of(*to));
    marks.back() += colour_of_letter(word.front());
  }
  return marks;
}

}  // namespace caxton

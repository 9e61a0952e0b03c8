#include "layout/blocks/running_text.hpp"

#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::size_t initial_lines = 2;
/// An opening in capitals takes whole words until it has so many letters.
constexpr std::size_t opening_letters = 11;

/// Splits the first part after its first few words, and puts those in capitals.
void open_in_capitals(RichText& text) {
  StyledText& first = text.front();
  if (first.whole || !first.link.empty()) return;
  const std::size_t enough = offset_of_character(first.text, opening_letters);
  const std::size_t end =
      std::min({first.text.find(' ', enough), first.text.find_first_of(".,:;!?"), first.text.size()});
  const std::string_view words = std::string_view(first.text).substr(0, end);
  // Capitals would change the meaning of a square or a move.
  if (std::any_of(words.begin(), words.end(), is_digit) || count_characters(words) > 3 * opening_letters)
    return;
  StyledText capitals{in_capitals(words), first.style};
  capitals.style.size *= 0.9;
  capitals.style.tracking += 0.05;
  first.text.erase(0, end);
  text.insert(text.begin(), std::move(capitals));
}

/// Nothing if the text does not begin with a capital, or is too short to run round it.
std::optional<Galley> set_with_initial(RichText text, TypeRole role, Points width, Typography& type) {
  std::size_t length = 0;
  if (text.front().text.empty() || text.front().whole) return std::nullopt;
  const char32_t letter = next_character(text.front().text, length);
  const std::string first = to_utf8(letter);
  if (in_small_letters(first) == first ||
      (length < text.front().text.size() && is_digit(text.front().text[length])))
    return std::nullopt;

  StyledText initial = type.text(first, TypeRole::Number);
  const Points drop = static_cast<Points>(initial_lines - 1) * type[role].leading();
  initial.style.size = (drop + type.style(role).cap_height()) / initial.style.face->cap_height();
  initial.silent = true;
  text.front().text.erase(0, length);
  const bool is_word = text.front().text.starts_with(' ');
  Measure measure = type.measure(role, width);
  measure.indent = Paragraph({initial}).natural_width() + (is_word ? 0.35 : 0.12) * type[role].size;
  measure.indented_lines = initial_lines;
  if (measure.alignment == Alignment::Centre || measure.alignment == Alignment::Right ||
      measure.indent > width / 3)
    return std::nullopt;
  Galley lines = type.lines(Paragraph(std::move(text), is_word ? first + " " : first), role, measure);
  if (lines.size() < initial_lines) return std::nullopt;

  Slab top{0, 0, 0, lines[1].keep};
  put_text(top, {initial}, {0, type.ascent(role) + drop}, width);
  top.stack(std::move(lines[0]));
  top.stack(std::move(lines[1]));
  lines.erase(lines.begin());
  lines.front() = std::move(top);
  return lines;
}

}  // namespace

Galley set_paragraph(RichText text, TypeRole role, TextPlace place, Points width, const Edition& edition) {
  if (text.empty()) return {};
  Typography& type = edition.type;
  const TextSettings& settings = edition.style.text;
  if (place == TextPlace::Opens && settings.opening == Opening::Initial) {
    if (auto lines = set_with_initial(text, role, width, type)) return std::move(*lines);
  }
  // An author's own emphasis is opening enough.
  if (place == TextPlace::Opens && settings.opening == Opening::Capitals &&
      text.front().style.face == type.style(role).face)
    open_in_capitals(text);
  Measure measure = type.measure(role, width);
  const bool indents = settings.indent > 0 && measure.alignment != Alignment::Centre;
  if (place == TextPlace::Continues && indents) measure.indent = std::min(settings.indent, width / 4);
  const Points space = place == TextPlace::Continues && !indents ? 0.5 * type[role].leading() : 0;
  Galley galley;
  append(galley, type.lines(Paragraph(std::move(text)), role, measure), space, space / 2);
  return galley;
}

Galley set_prose(const Prose& prose, TypeRole role, TextPlace place, Points width, const Edition& edition) {
  Galley galley;
  for (const ProseParagraph& paragraph : prose.paragraphs) {
    append(galley, set_paragraph(edition.type.prose(paragraph, role), role, place, width, edition));
    place = TextPlace::Continues;
  }
  return galley;
}

Galley framed(Galley lines, Points width, Points padding, const Edition& edition) {
  const Ink ink = edition.type.accent();
  const Points heavy = 0.13 * edition.line();
  const Points light = 0.04 * edition.line();
  if (height_of(lines) < 0.5 * edition.body.height) lines = galley_of(stacked(std::move(lines)));
  Galley galley;
  for (Slab& line : lines) {
    const bool first = &line == lines.data();
    const bool last = &line == &lines.back();
    Slab& slab = galley.emplace_back(Slab{0, 0, 0, line.keep && !last});
    const Points top = first ? 0.85 * padding : line.space;
    slab.place(std::move(line), {padding, top});
    if (last) slab.height += 0.85 * padding;
    slab.fill({0, 0, light, slab.height}, ink);
    slab.fill({width - light, 0, width, slab.height}, ink);
    if (first) slab.fill({0, 0, width, heavy}, ink);
    if (last) slab.fill({0, slab.height - heavy, width, slab.height}, ink);
  }
  return galley;
}

Galley set_box(const Prose& prose, Points width, const Edition& edition) {
  if (prose.empty()) return {};
  const Points padding = std::min(0.85 * edition.line(), width / 8);
  return framed(set_prose(prose, TypeRole::Box, TextPlace::Starts, width - 2 * padding, edition), width,
                padding, edition);
}

}  // namespace caxton

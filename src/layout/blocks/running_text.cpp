#include "layout/blocks/running_text.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace caxton {
namespace {

constexpr std::size_t initial_lines = 2;
/// An opening in capitals takes whole words until it has so many letters.
constexpr std::size_t opening_letters = 11;
// In sizes of the text's type.
constexpr double opening_capitals_size = 0.9;
constexpr double opening_capitals_tracking = 0.05;
constexpr double after_initial_word = 0.35;
constexpr double after_initial_letter = 0.12;
// In lines.
constexpr double between_unindented = 0.5;
constexpr double box_padding = 0.85;
constexpr double box_top_rule = 0.13;
constexpr double box_side_rule = 0.04;
/// Shares: of a box's padding that it has above and below, and of a page's height up to which it is not cut.
constexpr double vertical_padding = 0.85;
constexpr double tallest_whole_box = 0.5;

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
  capitals.style.size *= opening_capitals_size;
  capitals.style.tracking += opening_capitals_tracking;
  first.text.erase(0, end);
  text.insert(text.begin(), std::move(capitals));
}

/// With a drop cap. Nothing if the text does not begin with a capital, or is too short to run round it.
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
  measure.indent = Paragraph({initial}).natural_width() +
                   (is_word ? after_initial_word : after_initial_letter) * type[role].size;
  measure.indented_lines = initial_lines;
  if (measure.alignment == Alignment::Centre || measure.alignment == Alignment::Right ||
      measure.indent > width / 3)
    return std::nullopt;
  Galley lines = type.lines(Paragraph(std::move(text), is_word ? first + " " : first), role, measure);
  if (lines.size() < initial_lines) return std::nullopt;

  VBox top{0, 0, 0, lines[1].keep_with_next};
  put_text(top, {initial}, {0, type.ascent(role) + drop}, width);
  top.stack(std::move(lines[0]));
  top.stack(std::move(lines[1]));
  lines.erase(lines.begin());
  lines.front() = std::move(top);
  return lines;
}

/// Set off from the one before if it `Continues`.
Galley set_paragraph(RichText text, TypeRole role, TextPlace place, Points width,
                     const LayoutContext& context) {
  if (text.empty()) return {};
  Typography& type = context.type;
  const TextSettings& settings = context.style.text;
  if (place == TextPlace::Opens && settings.opening == Opening::Initial) {
    if (auto lines = set_with_initial(text, role, width, type)) return std::move(*lines);
  }
  // A paragraph that starts with the author's own emphasis gets no other opening.
  if (place == TextPlace::Opens && settings.opening == Opening::Capitals &&
      text.front().style.face == type.style(role).face)
    open_in_capitals(text);
  Measure measure = type.measure(role, width);
  const bool indents = settings.indent > 0 && measure.alignment != Alignment::Centre;
  if (place == TextPlace::Continues && indents) measure.indent = std::min(settings.indent, width / 4);
  const Points space =
      place == TextPlace::Continues && !indents ? between_unindented * type[role].leading() : 0;
  Galley galley;
  append(galley, type.lines(Paragraph(std::move(text)), role, measure), space, space / 2);
  return galley;
}

/// A frame round lines that were set `2 * padding` narrower than `width`. It can be cut like them.
Galley framed(Galley lines, Points width, Points padding, const LayoutContext& context) {
  const Ink ink = context.type.accent();
  const Points heavy = box_top_rule * context.line();
  const Points light = box_side_rule * context.line();
  if (height_of(lines) < tallest_whole_box * context.body.height)
    lines = galley_of(stacked(std::move(lines)));
  Galley galley;
  for (VBox& line : lines) {
    const bool first = &line == lines.data();
    const bool last = &line == &lines.back();
    VBox& box = galley.emplace_back(VBox{0, 0, 0, line.keep_with_next && !last});
    const Points top = first ? vertical_padding * padding : line.space;
    box.place(std::move(line), {padding, top});
    if (last) box.height += vertical_padding * padding;
    box.fill({0, 0, light, box.height}, ink);
    box.fill({width - light, 0, width, box.height}, ink);
    if (first) box.fill({0, 0, width, heavy}, ink);
    if (last) box.fill({0, box.height - heavy, width, box.height}, ink);
  }
  return galley;
}

}  // namespace

Galley set_prose(const Paragraphs& paragraphs, TypeRole role, TextPlace place, Points width,
                 const LayoutContext& context) {
  Galley galley;
  for (const ParagraphNode& paragraph : paragraphs) {
    append(galley,
           tagged(set_paragraph(context.type.styled(paragraph.text, role), role, place, width, context),
                  paragraph.tag));
    place = TextPlace::Continues;
  }
  return galley;
}

Galley set_box(const BoxNode& node, Points width, const LayoutContext& context) {
  const Points padding = std::min(box_padding * context.line(), width / 8);
  return framed(set_prose(node.paragraphs, TypeRole::Box, TextPlace::Starts, width - 2 * padding, context),
                width, padding, context);
}

}  // namespace caxton

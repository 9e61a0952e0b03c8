#include "document/template.hpp"

namespace caxton {
namespace {

constexpr auto paper_names = std::to_array<Keyword<Paper>>({
    {"letter", {8.5 * inch, 11 * inch}},
    {"usletter", {8.5 * inch, 11 * inch}},
    {"legal", {8.5 * inch, 14 * inch}},
    {"tabloid", {11 * inch, 17 * inch}},
    {"a3", {297 * millimetre, 420 * millimetre}},
    {"a4", {210 * millimetre, 297 * millimetre}},
    {"a5", {148 * millimetre, 210 * millimetre}},
    {"a6", {105 * millimetre, 148 * millimetre}},
    {"b5", {176 * millimetre, 250 * millimetre}},
});

/// In lower case, with `x` for `×` and without spaces or hyphens.
std::string packed_dimensions(std::string_view text) {
  return replace_all(replace_all(keyword_form(text), "-", ""), "×", "x");
}

/// The unit may stand once, at the end.
std::optional<Paper> measured_paper(std::string_view text) {
  const auto sides = split(text, 'x');
  if (sides.size() != 2) return std::nullopt;
  const auto unit = sides[1].substr(std::min(sides[1].find_first_not_of("0123456789.,"), sides[1].size()));
  auto width = parse_length(sides[0]);
  if (!width) width = parse_length(std::string(sides[0]) + std::string(unit));
  const auto height = parse_length(sides[1]);
  const auto usable = [](std::optional<Points> side) {
    return side && *side > 69.9 * millimetre && *side < 1200.1 * millimetre;
  };
  if (!usable(width) || !usable(height)) return std::nullopt;
  return Paper{width.value_or(0), height.value_or(0)};
}

}  // namespace

std::optional<Paper> parse_paper(std::string_view text) {
  std::string size;
  std::string way;
  const std::string lower = replace_all(replace_all(lower_case(text), "-landscape", " landscape"), ", ", " ");
  if (lower.starts_with('-')) return std::nullopt;
  for (const std::string_view word : split_words(lower)) {
    (word == "landscape" || word == "portrait" ? way : size) += word;
  }
  size = packed_dimensions(size);
  auto paper = find_keyword(paper_names, size);
  if (!paper) paper = measured_paper(size);
  if (paper && !way.empty() && (way == "landscape") != (paper->width > paper->height))
    std::swap(paper->width, paper->height);
  return paper;
}

std::optional<Grid> parse_grid(std::string_view text) {
  const std::string packed = replace_all(lower_case(text), "×", "x");
  const auto sides = split(packed, 'x');
  if (sides.size() != 2) return std::nullopt;
  const Grid grid{parse_int(trimmed(sides[0])).value_or(0), parse_int(trimmed(sides[1])).value_or(0)};
  if (std::min(grid.columns, grid.rows) < 1 || std::max(grid.columns, grid.rows) > 12) return std::nullopt;
  return grid;
}

}  // namespace caxton

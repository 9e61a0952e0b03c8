#include "layout/blocks/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"

namespace caxton {
namespace {

/// A template's own fields are stock phrases, where it has one of that name.
std::vector<std::string> field_names(const Edition& edition) {
  std::vector<std::string> names;
  for (const SourceText& field : edition.document.fields)
    names.push_back(plain_text(field, edition.document.language));
  if (!names.empty() || edition.answers == AnswerPlacement::Inline) return names;
  const auto is_exercise = [](const Item& item) { return item.kind == ItemKind::Exercise; };
  if (std::none_of(edition.document.items.begin(), edition.document.items.end(), is_exercise)) return names;
  for (const std::string& field : edition.style.fields) {
    const std::string stock = "field-" + keyword_form(field);
    names.push_back(edition.style.phrases.contains(stock) ? edition.type.phrase(stock) : field);
  }
  return names;
}

/// The first field of the first row is the name, and gets twice the room.
Slab field_row(std::span<const std::string> names, bool first_row, Points width, Typography& type) {
  const Points size = type[TypeRole::Stipulation].size;
  const Points baseline = 1.35 * size;
  const Points unit = width / static_cast<Points>(names.size() + (first_row ? 1 : 0));
  Slab row{baseline + 0.3 * size, 0.6 * size};
  Points left = 0;
  for (const std::string& name : names) {
    const Points right = left + unit * (first_row && left == 0 ? 2 : 1);
    const Points label =
        put_text(row, {type.text(name, TypeRole::Stipulation)}, {left, baseline}, 0.7 * (right - left));
    row.dots(left + label + 0.3 * size, right - (&name == &names.back() ? 0.5 : size), baseline,
             0.28 * type[TypeRole::Caption].size, type.ink());
    left = right;
  }
  return row;
}

}  // namespace

std::string version_label(const Document& document, const Typography& type) {
  const std::string& letter = document.version_letter;
  return letter.empty() ? "" : type.phrase("version") + " " + letter;
}

Galley set_fields(const Edition& edition) {
  Typography& type = edition.type;
  const std::vector<std::string> names = field_names(edition);
  const std::string version = version_label(edition.document, type);
  if (names.empty() && version.empty()) return {};
  const Points size = type[TypeRole::Stipulation].size;
  Slab badge{1.65 * size};
  Points width = edition.body.width;
  if (!version.empty()) {
    const Points label = put_text(badge, {type.text(version, TypeRole::Stipulation)},
                                  {width - 0.5 * size, 1.2 * size}, width / 3, Alignment::Right);
    badge.frame({width - label - size, 0, width, badge.height}, 0.1 * size, type.accent());
    width -= label + 2 * size;
  }
  const auto in_a_row = static_cast<std::size_t>(std::clamp(static_cast<int>(width / (9 * size)) - 1, 1, 4));
  Galley galley;
  for (std::size_t first = 0; first < names.size(); first += in_a_row)
    galley.push_back(field_row(std::span(names).subspan(first, std::min(in_a_row, names.size() - first)),
                               first == 0, width, type));
  if (galley.empty()) galley.emplace_back();
  galley.front().place(std::move(badge), {});
  return kept(std::move(galley));
}

Slab set_scoring(const Edition& edition) {
  if (edition.document.scoring.empty()) return {};
  Typography& type = edition.type;
  RichText text{type.text(type.phrase("score") + "\u00A0", TypeRole::Stipulation),
                type.move(fmt::format("……… / {}", edition.document.total_points()), TypeRole::Caption)};
  for (const ScoringBand& band : edition.document.scoring) {
    text += type.wide_space(7);
    text += type.move(band.least == band.most ? fmt::format("{} ", band.least)
                                              : fmt::format("{}–{} ", band.least, band.most),
                      TypeRole::Caption, in_bold);
    for (StyledText& part :
         type.prose(parse_prose(band.label.value, edition.document.language), TypeRole::Caption, in_italic)) {
      part.whole = part.text.size() < 30;
      text += std::move(part);
    }
  }
  const Points padding = 0.4 * type[TypeRole::Caption].size;
  Slab lines = stacked(
      type.lines(Paragraph(std::move(text)), TypeRole::Caption,
                 type.measure(TypeRole::Caption, edition.body.width - 2 * padding, Alignment::Centre)));
  Slab box{lines.height + 2 * padding, 2.5 * padding};
  box.place(std::move(lines), {padding, padding});
  box.frame({0, 0, edition.body.width, box.height}, 0.6, type.accent());
  return box;
}

}  // namespace caxton

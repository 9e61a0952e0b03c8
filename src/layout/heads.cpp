#include "layout/heads.hpp"

#include <fmt/format.h>

namespace caxton {
namespace {

/// The share of its size to which a title shrinks so as to stay on one line.
constexpr double smallest_title = 0.62;

/// Its lines have no leading above the first or below the last, so that rules can be spaced by the ink.
Galley title_lines(const Prose& title, TypeRole role, double smallest, const Edition& edition) {
  Typography& type = edition.type;
  const Points width = edition.body.width;
  RichText text = type.prose(title, role);
  const Paragraph natural(text);
  if (natural.empty()) return {};
  double scale = std::min(1.0, 0.999 * width / natural.natural_width());
  if (scale < smallest)
    scale = std::max(0.3, std::min({smallest, 2.4 * scale, 0.999 * width / natural.longest_word()}));
  for (StyledText& part : text) part.style.size *= scale;

  const Points size = type[role].size * scale;
  const Points cap_height = type.style(role).cap_height() * scale;
  const Points descent = type[role].capitals ? 0 : 0.12 * size;
  Galley galley;
  for (TextLine& line : Paragraph(std::move(text)).set(type.measure(role, width))) {
    Slab& slab = galley.emplace_back(Slab{
        cap_height + descent, std::max(type[role].spacing, 1.05) * size - cap_height - descent, 0, true});
    slab.items.emplace_back(grouped(std::move(line.items), {0, cap_height}));
  }
  galley.front().space = 0;
  return galley;
}

Galley credit_lines(const Edition& edition, Points space) {
  const Document& document = edition.document;
  Typography& type = edition.type;
  Galley galley = type.lines(type.prose(parse_prose(document.subtitle.value), TypeRole::Subtitle),
                             TypeRole::Subtitle, edition.body.width);
  if (!document.author.empty()) {
    const std::string byline =
        type.phrase("by", {{"author", plain_text(parse_prose(document.author.value))}});
    append(galley, type.lines({type.text(byline, TypeRole::Byline)}, TypeRole::Byline, edition.body.width),
           galley.empty() ? 0 : space);
  }
  return galley;
}

/// A template's own fields are stock phrases, where it has one of that name.
std::vector<std::string> field_names(const Edition& edition) {
  std::vector<std::string> names;
  for (const SourceText& field : edition.document.fields)
    names.push_back(plain_text(parse_prose(field.value)));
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

Prose literal_prose(std::string text) { return {{{Run{std::move(text)}}}}; }

Galley set_title(const Prose& title, TypeRole role, Galley under, const Edition& edition) {
  const Points width = edition.body.width;
  const Ink ink = edition.type.accent();
  const Points gap = 0.23 * edition.type[role].size + 1;
  const Masthead masthead = edition.style.page.masthead;
  Galley lines = title_lines(title, role, smallest_title, edition);
  const Points closing_gap = under.empty() ? gap : 0.55 * gap;
  append(lines, std::move(under), 0.7 * gap);
  if (lines.empty()) return {};

  Galley galley;
  if (masthead == Masthead::Rules) {
    galley.push_back(rule(width, 3, ink));
    galley.push_back(rule(width, 0.6, ink, 2));
  }
  // A plain title is sunk below the top of its page.
  if (masthead == Masthead::Plain) galley.push_back({1.2 * edition.line()});
  append(galley, std::move(lines), galley.empty() ? 0 : gap);
  if (masthead == Masthead::Rules) galley.push_back(rule(width, 0.6, ink, closing_gap));
  if (masthead == Masthead::Underline) galley.push_back(rule(width, 2.2, ink, closing_gap));
  if (masthead == Masthead::Plain) galley.push_back({0.9 * edition.line()});
  return kept(std::move(galley));
}

Galley set_head(const Prose& head, TypeRole role, Points width, const Edition& edition) {
  Galley galley;
  const Points space = (role == TypeRole::Heading ? 1.5 : 1) * edition.line();
  append(galley, edition.type.lines(edition.type.prose(head, role), role, width), space, 0.6 * space);
  if (galley.empty()) return galley;
  if (role == TypeRole::Heading && edition.style.page.masthead != Masthead::Plain)
    galley.push_back(rule(width, 0.6, edition.type.accent(), 0.25 * edition.line()));
  return kept(std::move(galley));
}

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

Galley set_masthead(const Edition& edition) {
  Galley galley = set_title(parse_prose(edition.document.title.value), TypeRole::Title,
                            credit_lines(edition, 0.25 * edition.line()), edition);
  append(galley, set_fields(edition), 0.65 * edition.line());
  return galley;
}

Slab set_title_page(const Edition& edition) {
  const Size body = edition.body;
  const Points line = edition.line();
  Typography& type = edition.type;
  Galley galley{rule(body.width, 3, type.accent()), rule(body.width, 0.6, type.accent(), 2)};
  append(galley, title_lines(parse_prose(edition.document.title.value), TypeRole::Title, 1, edition),
         2 * line);
  append(galley, galley_of(rule(body.width, 0.6, type.accent())), 2 * line);
  append(galley, credit_lines(edition, 2.5 * line), 1.5 * line);
  const RichText date = type.prose(parse_prose(edition.document.date.value), TypeRole::Byline);
  append(galley, type.lines(date, TypeRole::Byline, body.width), 0.6 * line);
  append(galley, set_fields(edition), 4 * line);
  Slab matter = shrunk_to(stacked(std::move(galley)), body.width, body.height);
  Slab page;
  const Points top = 0.3 * (body.height - matter.height);
  page.place(std::move(matter), {0, top});
  page.mark(Marker::Kind::Unnumbered, "");
  return page;
}

Slab set_scoring(const Edition& edition) {
  if (edition.document.scoring.empty()) return {};
  Typography& type = edition.type;
  int total = 0;
  for (const Item& item : edition.document.items)
    total += item.kind == ItemKind::Exercise ? item.points.value_or(1) : 0;
  RichText text{type.text(type.phrase("score") + "\u00A0", TypeRole::Stipulation),
                type.move(fmt::format("……… / {}", total), TypeRole::Caption)};
  for (const ScoringBand& band : edition.document.scoring) {
    text += type.wide_space(7);
    text += type.move(band.least == band.most ? fmt::format("{} ", band.least)
                                              : fmt::format("{}–{} ", band.least, band.most),
                      TypeRole::Caption, in_bold);
    for (StyledText& part : type.prose(parse_prose(band.label.value), TypeRole::Caption, in_italic)) {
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

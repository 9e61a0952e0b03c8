#include "layout/blocks/heads.hpp"

#include <fmt/format.h>

#include "layout/blocks/worksheet.hpp"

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
  Galley galley =
      type.lines(type.prose(parse_prose(document.subtitle.value, document.language), TypeRole::Subtitle),
                 TypeRole::Subtitle, edition.body.width);
  if (!document.author.empty()) {
    const std::string byline =
        type.phrase("by", {{"author", plain_text(document.author, document.language)}});
    append(galley, type.lines({type.text(byline, TypeRole::Byline)}, TypeRole::Byline, edition.body.width),
           galley.empty() ? 0 : space);
  }
  return galley;
}

}  // namespace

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

Galley set_masthead(const Edition& edition) {
  Galley galley = set_title(parse_prose(edition.document.title.value, edition.document.language),
                            TypeRole::Title, credit_lines(edition, 0.25 * edition.line()), edition);
  append(galley, set_fields(edition), 0.65 * edition.line());
  return galley;
}

Slab set_title_page(const Edition& edition) {
  const Size body = edition.body;
  const Points line = edition.line();
  Typography& type = edition.type;
  Galley galley{rule(body.width, 3, type.accent()), rule(body.width, 0.6, type.accent(), 2)};
  append(galley,
         title_lines(parse_prose(edition.document.title.value, edition.document.language), TypeRole::Title, 1,
                     edition),
         2 * line);
  append(galley, galley_of(rule(body.width, 0.6, type.accent())), 2 * line);
  append(galley, credit_lines(edition, 2.5 * line), 1.5 * line);
  const RichText date =
      type.prose(parse_prose(edition.document.date.value, edition.document.language), TypeRole::Byline);
  append(galley, type.lines(date, TypeRole::Byline, body.width), 0.6 * line);
  append(galley, set_fields(edition), 4 * line);
  Slab matter = shrunk_to(stacked(std::move(galley)), body.width, body.height);
  Slab page;
  const Points top = 0.3 * (body.height - matter.height);
  page.place(std::move(matter), {0, top});
  page.mark(Marker::Kind::Unnumbered, "");
  return page;
}

}  // namespace caxton

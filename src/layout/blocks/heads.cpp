#include "layout/blocks/heads.hpp"

#include "layout/blocks/worksheet.hpp"

namespace caxton {
namespace {

/// The share of its size to which a title shrinks so as to stay on one line.
constexpr double smallest_title = 0.62;
constexpr Points heavy_title_rule = 3;
constexpr Points light_title_rule = 0.6;
constexpr Points between_rules = 2;
constexpr Points title_underline = 2.2;

/// Its lines have no leading above the first or below the last, so that rules can be spaced by the ink.
Galley title_lines(const Text& title, TypeRole role, double smallest, const LayoutContext& context) {
  constexpr double fullest_line = 0.999;
  constexpr double smallest_long_title = 0.3;
  constexpr double lines_of_long_title = 2.4;
  constexpr double descender = 0.12;  // This and the next are in sizes of the type.
  constexpr double tightest_spacing = 1.05;
  Typography& type = context.type;
  const Points width = context.body.width;
  RichText text = type.styled(title, role);
  const Paragraph natural(text);
  if (natural.empty()) return {};
  double scale = std::min(1.0, fullest_line * width / natural.natural_width());
  if (scale < smallest)
    scale = std::max(smallest_long_title, std::min({smallest, lines_of_long_title * scale,
                                                    fullest_line * width / natural.longest_word()}));
  for (StyledText& part : text) part.style.size *= scale;

  const Points size = type[role].size * scale;
  const Points cap_height = type.style(role).cap_height() * scale;
  const Points descent = type[role].capitals ? 0 : descender * size;
  Galley galley;
  for (TextLine& line : Paragraph(std::move(text)).set(type.measure(role, width))) {
    VBox& box = galley.emplace_back(
        VBox{cap_height + descent,
             std::max(type[role].spacing, tightest_spacing) * size - cap_height - descent, 0, true});
    box.items.emplace_back(grouped(std::move(line.items), {0, cap_height}));
  }
  galley.front().space = 0;
  return galley;
}

Galley credit_lines(const TitleNode& title, Points space, const LayoutContext& context) {
  Typography& type = context.type;
  const Points width = context.body.width;
  Galley galley = type.lines(type.styled(title.subtitle, TypeRole::Subtitle), TypeRole::Subtitle, width);
  if (!title.byline.empty())
    append(galley, type.lines({type.text(title.byline, TypeRole::Byline)}, TypeRole::Byline, width),
           galley.empty() ? 0 : space);
  return galley;
}

}  // namespace

Galley set_title(const Text& title, TypeRole role, Galley under, const LayoutContext& context) {
  constexpr double rule_gap = 0.23;  // In sizes of the title; the next two are shares of it.
  constexpr double above_subtitle = 0.7;
  constexpr double below_subtitle = 0.55;
  constexpr double plain_sinkage = 1.2;  // This and the next are in lines of running text.
  constexpr double below_plain_title = 0.9;
  const Points width = context.body.width;
  const Ink ink = context.type.accent();
  const Points gap = rule_gap * context.type[role].size + 1;
  const Masthead masthead = context.style.page.masthead;
  Galley lines = title_lines(title, role, smallest_title, context);
  const Points closing_gap = under.empty() ? gap : below_subtitle * gap;
  append(lines, std::move(under), above_subtitle * gap);
  if (lines.empty()) return {};

  Galley galley;
  if (masthead == Masthead::Rules) {
    galley.push_back(rule(width, heavy_title_rule, ink));
    galley.push_back(rule(width, light_title_rule, ink, between_rules));
  }

  if (masthead == Masthead::Plain) galley.push_back({plain_sinkage * context.line()});
  append(galley, std::move(lines), galley.empty() ? 0 : gap);
  if (masthead == Masthead::Rules) galley.push_back(rule(width, light_title_rule, ink, closing_gap));
  if (masthead == Masthead::Underline) galley.push_back(rule(width, title_underline, ink, closing_gap));
  if (masthead == Masthead::Plain) galley.push_back({below_plain_title * context.line()});
  return kept_together(std::move(galley));
}

Galley set_heading(const HeadingNode& heading, Points width, const LayoutContext& context) {
  constexpr double above_section = 1.5;  // This and the next are in lines of running text.
  constexpr double above_rule = 0.25;
  constexpr double stretch = 0.6;  // A share of the space.
  const TypeRole role = heading.level == HeadingLevel::Subsection ? TypeRole::Subheading : TypeRole::Heading;
  const Points space = (role == TypeRole::Heading ? above_section : 1) * context.line();
  Galley galley;
  append(galley, context.type.lines(context.type.styled(heading.text, role), role, width), space,
         stretch * space);
  if (galley.empty()) return galley;
  if (role == TypeRole::Heading && context.style.page.masthead != Masthead::Plain)
    galley.push_back(rule(width, light_title_rule, context.type.accent(), above_rule * context.line()));
  if (!heading.anchor.empty()) galley.front().mark(Marker::Kind::Anchor, heading.anchor);
  return tagged(kept_together(std::move(galley)), heading.tag);
}

Galley set_masthead(const TitleNode& title, const LayoutContext& context) {
  constexpr double above_byline = 0.25;  // In lines of running text.
  constexpr double above_fields = 0.65;
  Galley galley = set_title(title.title, TypeRole::Title,
                            credit_lines(title, above_byline * context.line(), context), context);
  append(galley, set_fields(title, context), above_fields * context.line());
  return galley;
}

VBox set_title_page(const TitleNode& title, const LayoutContext& context) {
  // In lines of running text.
  constexpr double around_title = 2;
  constexpr double above_subtitle = 1.5;
  constexpr double above_byline = 2.5;
  constexpr double above_date = 0.6;
  constexpr double above_fields = 4;
  constexpr double sinkage = 0.3;  // The share of the spare height that is above the title.
  const Size body = context.body;
  const Points line = context.line();
  Typography& type = context.type;
  Galley galley{rule(body.width, heavy_title_rule, type.accent()),
                rule(body.width, light_title_rule, type.accent(), between_rules)};
  append(galley, title_lines(title.title, TypeRole::Title, 1, context), around_title * line);
  append(galley, galley_of(rule(body.width, light_title_rule, type.accent())), around_title * line);
  append(galley, credit_lines(title, above_byline * line, context), above_subtitle * line);
  append(galley, type.lines(type.styled(title.date, TypeRole::Byline), TypeRole::Byline, body.width),
         above_date * line);
  append(galley, set_fields(title, context), above_fields * line);
  VBox block = shrunk_to(stacked(std::move(galley)), body.width, body.height);
  VBox page;
  const Points top = sinkage * (body.height - block.height);
  page.place(std::move(block), {0, top});
  page.mark(Marker::Kind::Unnumbered, "");
  return page;
}

}  // namespace caxton

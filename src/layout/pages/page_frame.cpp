#include "layout/pages/page_frame.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "layout/blocks/worksheet.hpp"

namespace caxton {
namespace {

/// In sizes of the running type: from the text to the rule, and from the rule to the baseline.
constexpr double above_foot_rule = 1.0;
constexpr double foot_baseline = 2.65;
constexpr double running_head_height = 3.7;
/// The most of a page's height that the document's `footer` takes.
constexpr double tallest_footer = 0.15;
/// The share of the foot that it may take in place of the title.
constexpr double widest_running_footer = 0.5;
constexpr std::size_t longest_running_title = 160;

}  // namespace

PageFrame::PageFrame(const Document& document, const Template& style, Typography& type)
    : style_(style), type_(type), title_(plain_text(document.title, document.language)) {
  const Margins& margins = style.margins;
  body_ = {style.paper.width - margins.left - margins.right,
           style.paper.height - margins.top - margins.bottom};
  date_and_version_ =
      with_commas({plain_text(document.date, document.language), version_label(document, type)});

  const Prose footer_text = parse_prose(document.footer.value, document.language);
  const std::string plain = plain_text(footer_text);
  // Capitals would spoil an address.
  const bool runs = style.page.running == RunningPlace::Foot &&
                    plain.find_first_of("/@") == std::string::npos &&
                    Paragraph({type.text(plain + date_and_version_, TypeRole::Running)}).natural_width() <=
                        widest_running_footer * body_.width;
  const bool left_blank = document.footer.quoting != Quoting::Plain;  // footer: ""
  foot_title_ = runs && (!plain.empty() || left_blank) ? plain : title_;
  const Paragraph footer(runs ? RichText{} : type.prose(footer_text, TypeRole::Source));
  footer_ = shrunk_to(stacked(type.lines(footer, TypeRole::Source,
                                         type.measure(TypeRole::Source, body_.width, Alignment::Centre))),
                      body_.width, tallest_footer * body_.height);
  const Points size = type[TypeRole::Running].size;
  head_height_ = style.page.running == RunningPlace::Head ? running_head_height * size : 0;
  foot_height_ = (foot_baseline + (footer.empty() ? 0.2 : 0.6)) * size + footer_.height;
  body_.height = std::max(body_.height - head_height_ - foot_height_, 0.25 * body_.height);
}

RichText PageFrame::solutions_note(const Running& running) const {
  if (running.solutions.empty()) return {};
  StyledText note =
      type_.text(type_.phrase("solutions-on-page", {{"page", std::to_string(running.solutions_page)}}),
                 TypeRole::Source);
  note.link = running.solutions;
  note.style.size = type_[TypeRole::Caption].size;
  return {note};
}

RichText PageFrame::folio(int number) const {
  StyledText text = type_.text(std::to_string(number), TypeRole::Running);
  text.style.size *= 1.25;
  text.style.tracking = 0;
  return {text};
}

RichText PageFrame::running_title(std::string title, const std::string& ending, Points room) const {
  title.resize(offset_of_character(title, longest_running_title));
  for (std::string_view cut;; cut = "…") {
    RichText text{
        type_.text(fmt::format("{}{}{}{}", title, cut, title.empty() || ending.empty() ? "" : ", ", ending),
                   TypeRole::Running)};
    const std::size_t space = title.rfind(' ');
    if (space == std::string::npos || Paragraph(text).natural_width() <= 1.1 * room) return text;
    title.resize(space);
  }
}

Slab PageFrame::head(const Running& running) const {
  Slab slab;
  if (style_.page.running != RunningPlace::Head || running.opens) return slab;
  const Points size = type_[TypeRole::Running].size;
  const bool left = is_left_page(running.number);
  const Points number = put_text(slab, folio(running.number), {left ? 0 : body_.width, size}, body_.width / 4,
                                 left ? Alignment::Left : Alignment::Right);
  const Points room = body_.width - 2 * (number + size);
  const bool names_book = left || running.chapter.empty();
  put_text(slab,
           running_title(names_book ? title_ : running.chapter, names_book ? date_and_version_ : "", room),
           {body_.width / 2, size}, room, Alignment::Centre);
  slab.fill({0, 1.75 * size, body_.width, 1.75 * size + 0.4}, type_.accent());
  return slab;
}

Slab PageFrame::foot(const Running& running) const {
  const Points size = type_[TypeRole::Running].size;
  const Points y = foot_baseline * size;
  const Points width = body_.width;
  Slab slab;
  if (style_.page.running == RunningPlace::Foot) {
    slab.fill({0, above_foot_rule * size, width, above_foot_rule * size + 0.6}, type_.accent());
    // The page number is on the outer side, which is the left where pages are not mirrored.
    const bool left = !style_.margins.mirrored || is_left_page(running.number);
    const Alignment outer = left ? Alignment::Left : Alignment::Right;
    Points used = put_text(slab, folio(running.number), {left ? 0 : width, y}, width / 6, outer) + 1.6 * size;
    if (const Points note =
            put_text(slab, solutions_note(running), {left ? used : width - used, y}, 0.34 * width, outer);
        note > 0)
      used += note + 1.6 * size;
    put_text(slab, running_title(foot_title_, date_and_version_, width - used), {left ? width : 0, y},
             width - used, left ? Alignment::Right : Alignment::Left);
  } else {
    const bool numbered = style_.page.running == RunningPlace::Head && running.opens;
    if (numbered) put_text(slab, folio(running.number), {width / 2, y}, width / 8, Alignment::Centre);
    put_text(slab, solutions_note(running), {width, y}, 0.42 * width, Alignment::Right);
  }
  slab.place(footer_, {0, foot_height_ - footer_.height});
  return slab;
}

void PageFrame::settle_markers(Slab& body, const PageNumbers& numbers, Running& running) const {
  for (Marker& marker : body.markers) {
    const auto page = numbers.find(marker.name);
    switch (marker.kind) {
      case Marker::Kind::Anchor: body.items.emplace_back(Anchor{marker.name, marker.at}); break;
      case Marker::Kind::PageNumber:
        if (page != numbers.end())
          put_text(body, {type_.text(std::to_string(page->second), TypeRole::Text)}, marker.at,
                   2.3 * type_[TypeRole::Text].size, Alignment::Right);
        break;
      case Marker::Kind::Solutions:
        if (page == numbers.end() || !running.solutions.empty()) break;
        running.solutions = marker.name;
        running.solutions_page = page->second;
        break;
      case Marker::Kind::Opening:
        running.chapter = marker.name;
        running.opens = true;
        break;
      case Marker::Kind::Description:
        running.description += (running.description.empty() ? "" : "\n") + marker.name;
        break;
      case Marker::Kind::Unnumbered: running.shown = false; break;
    }
  }
}

std::vector<Page> PageFrame::finish(Galley bodies) const {
  const PageNumbers numbers = page_numbers(bodies, style_.page.first_number);
  std::vector<Page> pages;
  pages.reserve(bodies.size());
  Running running{style_.page.first_number};
  for (Slab& body : bodies) {
    settle_markers(body, numbers, running);
    const Points left = is_left_page(running.number) ? style_.margins.right : style_.margins.left;
    const Points top = style_.margins.top + head_height_;
    Slab sheet;
    if (running.shown) sheet.place(head(running), {left, style_.margins.top});
    body.markers.clear();
    sheet.place(std::move(body), {left, top});
    if (running.shown) sheet.place(foot(running), {left, top + body_.height});
    pages.push_back({{style_.paper.width, style_.paper.height},
                     std::move(sheet.items),
                     title_,
                     std::move(running.description)});
    running = {running.number + 1, std::move(running.chapter)};
  }
  return pages;
}

}  // namespace caxton

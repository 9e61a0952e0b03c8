#include "screen/text_markup.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "locale/locale.hpp"
#include "screen/markup.hpp"

namespace caxton {
namespace {

std::string alignment_class(std::optional<Alignment> alignment) {
  return alignment ? std::string(keyword_for(alignment_words, *alignment)) : "";
}

/// A screen has no page numbers, so the place is named.
std::string in_place_of_page(const std::string& name) { return "[" + name + "]"; }

/// Of the words such as "on page " with which the text ends, or 0. A place's name cannot follow them.
std::size_t size_of_page_words(std::string_view text, Language language) {
  for (const std::string_view words : locale_of(language).list("screen", "page-words")) {
    for (const char* space : {" ", "\u00A0"}) {
      const std::string ending = std::string(words) + space;
      if (!text.ends_with(ending)) continue;
      const std::string_view before = text.substr(0, text.size() - ending.size());
      if (before.empty() || before.ends_with(' ') || before.ends_with('(')) return ending.size();
    }
  }
  return 0;
}

PageText place_names(const LinkTargets& targets) {
  return [&targets](const Inline& reference) {
    const auto target = targets.find(reference.page_of);
    return target == targets.end() ? page_left_out(reference) : in_place_of_page(target->second.name);
  };
}

LinkTargets named_targets(std::span<const BlocksInFile> files, Language language, const PageText& page) {
  LinkTargets targets;
  for (const auto& [blocks, file] : files) {
    for (const NamedAnchor& each : anchors_in(blocks, language, page))
      targets.try_emplace(each.anchor, LinkTarget{file, each.name});
  }
  return targets;
}

}  // namespace

LinkTargets targets_in(std::span<const BlocksInFile> files, Language language) {
  // The name of one place may hold that of another.
  const LinkTargets first = named_targets(files, language, page_left_out);
  return named_targets(files, language, place_names(first));
}

std::string fields_markup(const NameFields& fields) {
  std::string blanks;
  for (const std::string& name : fields.names) blanks += element("span", "", xml_escaped(name));
  return block_element("p", "fields", blanks) + block_element("p", "byline", xml_escaped(fields.version));
}

std::string step_markup(std::optional<StepIndex> step, const std::string& move) {
  return step ? element("span", attribute("data-step", std::to_string(*step)), move) : move;
}

std::string TextMarkup::id(const std::string& anchor) {
  return used_ids_.insert(anchor).second ? attribute("id", anchor) : "";
}

std::string TextMarkup::link(const std::string& anchor, const std::string& inside) const {
  if (is_web_address(anchor)) return element("a", attribute("href", anchor), inside);
  const auto target = targets_.find(anchor);
  return target == targets_.end()
             ? inside
             : element("a", attribute("href", target->second.file + "#" + anchor), inside);
}

std::string TextMarkup::named_link(const std::string& anchor, const std::string& place) const {
  const auto target = targets_.find(anchor);
  if (target == targets_.end()) return {};
  return element("a", attribute("href", target->second.file + "#" + (place.empty() ? anchor : place)),
                 xml_escaped(target->second.name));
}

std::string TextMarkup::alt_text(const ImageNode& image) const {
  return alt_text_of(image, place_names(targets_));
}

std::string TextMarkup::words(const Inline& part) {
  if (part.note) {
    const auto index = static_cast<std::size_t>(*part.note);
    called_notes_.insert(index);
    const std::string attributes =
        id(fmt::format("call{}", index)) + attribute("href", fmt::format("#note{}", index)) +
        attribute("role", "doc-noteref") + attribute("epub:type", medium_ == Medium::Ebook ? "noteref" : "");
    return element("sup", "", element("a", attributes, xml_escaped(part.text)));
  }
  if (!part.page_of.empty() && targets_.contains(part.page_of))
    return in_place_of_page(named_link(part.page_of));
  if (const auto name = content_.names_elsewhere.find(part.page_of); name != content_.names_elsewhere.end())
    return in_place_of_page(xml_escaped(name->second));
  std::string inside = replace_all(xml_escaped(part.text), line_break, "<br/>");
  if (inside.empty()) return inside;
  if (part.emphasis.italic) inside = element("i", "", inside);
  if (part.emphasis.bold || part.is_move)
    inside =
        element(part.emphasis.bold ? "b" : "span", attribute("class", part.is_move ? "move" : ""), inside);
  return link(part.link, step_markup(part.step, inside));
}

std::string TextMarkup::words(const Text& text) {
  std::string all;
  for (const Inline& part : text) {
    const bool names_place = medium_ == Medium::Web && targets_.contains(part.page_of);
    const std::size_t size = names_place ? size_of_page_words(all, content_.metadata.language) : 0;
    all.resize(all.size() - size);
    all += size > 0 ? "→\u00A0" + named_link(part.page_of) : words(part);
  }
  return all;
}

std::string TextMarkup::paragraph(const Text& text, const std::string& style_class) {
  const std::string alignment = alignment_class(alignment_of(text));
  return block_element("p", alignment.empty() ? style_class : style_class + " " + alignment, words(text));
}

std::string TextMarkup::paragraphs(std::span<const ParagraphNode> paragraphs) {
  constexpr int deepest = 3;
  std::string all;
  for (const ParagraphNode& each : paragraphs) {
    Text text = each.text;
    if (!each.label.empty()) text.insert(text.begin(), {each.label + " "});
    all += paragraph(text,
                     each.depth == 0 ? "text" : fmt::format("text depth{}", std::min(each.depth, deepest)));
  }
  return all;
}

std::string TextMarkup::heading(const HeadingNode& heading) {
  const std::string anchor = id(heading.anchor);
  if (heading.text.empty() && heading.label.empty()) return anchor.empty() ? "" : element("div", anchor, "");
  const bool is_major = heading.level <= HeadingLevel::Chapter;
  std::string inside = words(heading.text);
  if (!heading.label.empty()) {
    const std::string label = xml_escaped(heading.label);
    inside = (is_major ? element("span", attribute("class", "byline over"), label) + " "
                       : label + (inside.empty() ? "" : ". ")) +
             inside;
  }
  const char* style_class = is_major                                 ? "chapter"
                            : heading.level == HeadingLevel::Section ? "heading"
                                                                     : "subheading";
  std::string all =
      block_element(fmt::format("h{}", depths_.next(heading.level)), style_class, inside, anchor);
  all += paragraph(heading.byline, "subtitle");
  return medium_ == Medium::Web ? all + fields_markup(heading.fields) : all;
}

std::string TextMarkup::list(const NestedList& list) {
  std::string inside;
  int start = list.first_number;
  for (const NestedList::Entry& entry : list.entries) {
    std::string own;
    for (const ParagraphNode& each : entry.paragraphs) own += paragraph(each.text, "entry");
    own += this->list(entry.inner);
    inside += element("li", attribute("class", entry.paragraphs.empty() ? "unlabelled" : ""), own);
    // A browser counts the entry whose label it hides.
    if (entry.paragraphs.empty()) --start;
  }
  if (list.numbering == ListNumbering::Bullets) return block_element("ul", "", inside);
  const char* type = list.numbering == ListNumbering::Letters ? "a"
                     : list.numbering == ListNumbering::Roman ? "i"
                                                              : "";
  return block_element("ol", "", inside,
                       attribute("type", type) + attribute("start", start == 1 ? "" : std::to_string(start)));
}

std::string TextMarkup::labelled(const std::string& label, const Text& caption) {
  const std::string name =
      label.empty() ? "" : element("b", "", xml_escaped(label) + (caption.empty() ? "" : ".")) + " ";
  return name + words(caption);
}

std::string TextMarkup::table(const TableNode& table) {
  std::string inside = block_element("caption", "caption", labelled(table.label, table.caption));
  std::string body;
  const std::size_t columns = table.alignments.size();
  for (std::size_t first = 0; first < table.cells.size(); first += columns) {
    const bool is_head = table.has_head && first == 0;
    std::string row;
    for (std::size_t column = 0; column < columns; ++column) {
      row += element(is_head ? "th" : "td",
                     attribute("class", alignment_class(table.alignments[column])) +
                         attribute("scope", is_head ? "col" : ""),
                     words(table.cells[first + column].text));
    }
    is_head ? inside += element("thead", "", element("tr", "", row)) : body += block_element("tr", "", row);
  }
  return block_element("div", "table", element("table", "", inside + block_element("tbody", "", body)),
                       id(table.anchor));
}

/// Takes the entries that are no higher than the first.
std::string TextMarkup::contents(std::span<const OutlineEntry>& entries) const {
  std::string items;
  for (const int depth = entries.front().depth; !entries.empty() && entries.front().depth >= depth;) {
    const OutlineEntry& entry = entries.front();
    std::string inside = named_link(entry.heading.anchor);
    entries = entries.subspan(1);
    if (!entries.empty() && entries.front().depth > entry.depth) inside += contents(entries);
    items += block_element("li", "", inside);
  }
  return block_element("ol", "contents", items);
}

std::string TextMarkup::contents() const {
  std::span<const OutlineEntry> entries = content_.outline;
  return entries.empty() ? "" : contents(entries);
}

std::string TextMarkup::take_footnotes() {
  std::string notes;
  while (!called_notes_.empty()) {
    const std::size_t index = called_notes_.extract(called_notes_.begin()).value();
    const FootnoteNode& note = content_.footnotes[index];
    const std::string back =
        element("a", attribute("href", fmt::format("#call{}", index)) + attribute("role", "doc-backlink"),
                xml_escaped(note.number) + ".");
    notes += block_element("aside", "note", element("p", "", back + " " + words(note.text)),
                           id(fmt::format("note{}", index)) + attribute("role", "doc-footnote") +
                               attribute("epub:type", medium_ == Medium::Ebook ? "footnote" : ""));
  }
  return block_element("div", "notes", notes);
}

}  // namespace caxton

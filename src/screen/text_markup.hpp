/// Words as markup: emphasis, links, footnotes, paragraphs, headings, lists and tables.
#pragma once

#include <set>

#include "content/navigation.hpp"
#include "content/nested_list.hpp"

namespace caxton {

struct LinkTarget {
  std::string file;  ///< Empty on a web page.
  std::string name;
};
/// By anchor.
using LinkTargets = std::map<std::string, LinkTarget>;

struct BlocksInFile {
  std::span<const BlockNode> blocks;
  std::string file;
};

[[nodiscard]] LinkTargets targets_in(std::span<const BlocksInFile> files, Language language);

/// It writes one document from start to end, since it keeps track of ids, notes and headings.
class TextMarkup {
 public:
  TextMarkup(const Content& content, Medium medium, const LinkTargets& targets)
      : content_(content), medium_(medium), targets_(targets), depths_(content) {}

  /// The attribute. Nothing if the anchor is empty or has been used.
  [[nodiscard]] std::string id(const std::string& anchor);
  /// Only `inside`, if the anchor is not in the document.
  [[nodiscard]] std::string link(const std::string& anchor, const std::string& inside) const;
  /// With the anchor's name, to the anchor or to another place in its file.
  [[nodiscard]] std::string named_link(const std::string& anchor, const std::string& place = {}) const;
  [[nodiscard]] std::string alt_text(const ImageNode& image) const;

  [[nodiscard]] std::string words(const Text& text);
  [[nodiscard]] std::string paragraph(const Text& text, const std::string& style_class);
  [[nodiscard]] std::string paragraphs(std::span<const ParagraphNode> paragraphs);
  [[nodiscard]] std::string heading(const HeadingNode& heading);
  [[nodiscard]] std::string list(const NestedList& list);
  [[nodiscard]] std::string table(const TableNode& table);
  /// "Table 2" in bold, and then the caption.
  [[nodiscard]] std::string labelled(const std::string& label, const Text& caption);
  /// The outline as nested lists.
  [[nodiscard]] std::string contents() const;
  /// Those that have been called since the last time.
  [[nodiscard]] std::string take_footnotes();

 private:
  [[nodiscard]] std::string words(const Inline& part);
  [[nodiscard]] std::string contents(std::span<const OutlineEntry>& entries) const;

  const Content& content_;
  Medium medium_;
  const LinkTargets& targets_;
  HeadingDepths depths_;
  std::set<std::string> used_ids_;
  std::set<std::size_t> called_notes_;
};

/// A move that a script can show on its game's board, if it has a step.
[[nodiscard]] std::string step_markup(std::optional<StepIndex> step, const std::string& move);

/// Lines for a pupil to fill in.
[[nodiscard]] std::string fields_markup(const NameFields& fields);

}  // namespace caxton

#include "content/navigation.hpp"

#include "base/strings.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

bool names_a_page(const Text& text) {
  return std::ranges::any_of(text, [](const Inline& part) { return !part.page_of.empty(); });
}

class AnchorFinder {
 public:
  AnchorFinder(Language language, const PageText& page)
      : language_(language), page_(page), unnamed_(locale_of(language).text("diagram", "diagram")) {}

  std::vector<NamedAnchor> anchors;

  void operator()(const HeadingNode& heading) {
    const std::string name = full_name_of(heading);
    add(heading.anchor, {name});
    if (!name.empty()) unnamed_ = name;
  }
  void operator()(const TableNode& table) {
    add(table.anchor, {table.label, words_in(table.caption, page_)});
  }
  void operator()(const ImageNode& image) { add(image.anchor, {image.label, alt_text_of(image, page_)}); }
  void operator()(const FigureNode& figure) {
    add(figure.anchor, {figure.label, words_in(figure.title, page_), words_in(figure.moves, page_)});
  }
  void operator()(const FigureGroup& group) {
    for (const FigureNode& figure : group.figures) (*this)(figure);
  }
  void operator()(const ExerciseGroup& group) {
    for (const ExerciseNode& exercise : group.exercises)
      add(exercise.anchor, {screen_word("exercise", language_, exercise.number)});
  }
  void operator()(const GameNode& game) {
    for (const std::string& anchor : {game.heading.anchor, game.anchor})
      add(anchor,
          {full_name_of(game.heading), game.players.pairing(), words_in(game.players.occasion, page_)});
    for (const GamePart& part : game.parts) std::visit(*this, part);
  }
  void operator()(const MovieNode& movie) {
    (*this)(movie.heading);
    for (const FigureNode& frame : movie.frames)
      add(frame.anchor, {full_name_of(movie.heading), movie.players ? movie.players->pairing() : ""});
  }
  void operator()(const KeyNode& key) {
    (*this)(key.heading);
    for (const KeyNode::Section& section : key.sections) {
      for (const AnswerNode& answer : section.answers)
        add(answer.anchor, {screen_word("answer-to", language_, answer.number)});
    }
  }
  void operator()(const OneOf<ContentsNode, IndexNode> auto& list) { (*this)(list.heading); }
  template <OneOf<ProseNode, BoxNode, QuoteNode, CodeNode, ListNode, MoveTable, MainLine, GameResult,
                  BlankBoardsNode, ScoreSheetNode, PageBreak, BlankPage, MainMatter>
                Node>
  void operator()(const Node& /*without_anchors*/) {}

 private:
  /// "Chapter 3. The Pin"
  [[nodiscard]] std::string full_name_of(const HeadingNode& heading) const {
    const std::string name = name_of(heading, page_);
    return heading.label + (heading.label.empty() || name.empty() ? "" : ". ") + name;
  }

  /// It gets the first of the names that is not empty.
  void add(const std::string& anchor, std::initializer_list<std::string> names) {
    if (anchor.empty()) return;
    const auto* name = std::ranges::find_if(names, [](const std::string& each) { return !each.empty(); });
    anchors.push_back({anchor, name != names.end() ? *name : unnamed_});
  }

  Language language_;
  const PageText& page_;
  std::string unnamed_;  ///< What has no name of its own takes that of the heading that it stands under.
};

}  // namespace

std::string screen_word(std::string_view key, Language language, const std::string& number) {
  return replace_all(std::string(locale_of(language).text("screen", key)), "{n}", number);
}

std::string page_left_out(const Inline& /*reference*/) { return "…"; }

std::string words_in(const Text& text, const PageText& page) {
  std::string words;
  for (const Inline& part : text) {
    if (!part.note) words += part.page_of.empty() ? part.text : page(part);
  }
  return replace_all(std::move(words), line_break, " ");
}

std::string name_of(const HeadingNode& heading, const PageText& page) {
  return names_a_page(heading.text) ? words_in(heading.text, page) : heading.plain;
}

std::string alt_text_of(const ImageNode& image, const PageText& page) {
  const bool is_caption = image.alt_text == words_in(image.caption, &Inline::text);
  return is_caption ? words_in(image.caption, page) : image.alt_text;
}

std::string title_of(const Content& content) {
  if (!content.metadata.title.empty()) return content.metadata.title;
  if (!content.outline.empty() && !content.outline.front().heading.plain.empty() &&
      !std::holds_alternative<ExerciseGroup>(content.blocks.front()))
    return name_of(content.outline.front().heading, page_left_out);
  return screen_word("exercises", content.metadata.language);
}

std::vector<NamedAnchor> anchors_in(std::span<const BlockNode> blocks, Language language,
                                    const PageText& page) {
  AnchorFinder finder(language, page);
  for (const BlockNode& block : blocks) std::visit(finder, block);
  return std::move(finder.anchors);
}

std::map<std::string, std::string> anchor_names(const Content& content, const PageText& page) {
  std::map<std::string, std::string> names;
  for (NamedAnchor& each : anchors_in(content.blocks, content.metadata.language, page))
    names.try_emplace(std::move(each.anchor), std::move(each.name));
  return names;
}

int HeadingDepths::next(HeadingLevel level) {
  while (!open_.empty() && open_.back() >= level) open_.pop_back();
  open_.push_back(level);
  return top_ + static_cast<int>(open_.size());
}

}  // namespace caxton

#include "content/build/publication.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "check/players.hpp"
#include "content/build/answers.hpp"
#include "content/build/items.hpp"
#include "content/build/stipulation.hpp"

namespace caxton {
namespace {

/// A block of the document in the order of printing.
struct PrintedBlock {
  Block block;
  const Prose* text = nullptr;       ///< Of a `TextBlock`.
  std::vector<ItemIndex> exercises;  ///< That a key answers.
  bool is_final_key = false;         ///< The author did not place it.

  [[nodiscard]] bool is_chapter() const {
    const auto* written = std::get_if<TextBlock>(&block);
    return written != nullptr && written->kind == TextKind::Chapter;
  }
  [[nodiscard]] bool has_exercises() const {
    const auto* items = std::get_if<ItemBlock>(&block);
    return items != nullptr && items->kind == ItemKind::Exercise;
  }
  [[nodiscard]] bool is(Insert kind) const {
    const auto* insert = std::get_if<Insert>(&block);
    return insert != nullptr && *insert == kind;
  }
  [[nodiscard]] bool empty() const {
    return std::visit(
        Overloaded{[&](const TextBlock&) { return text->empty(); },
                   [](const ItemBlock& items) { return items.items.first == items.items.end; },
                   [&](Insert insert) { return insert == Insert::Answers && exercises.empty(); }},
        block);
  }
};

/// Keys stand only where the answers are at the `end`, and the last goes before a closing index. Empty
/// blocks are left out, and runs of exercises that touch are joined.
std::vector<PrintedBlock> printed_blocks(const ContentContext& context) {
  std::vector<PrintedBlock> blocks;
  std::vector<ItemIndex> unanswered;
  for (std::size_t index = 0; index < context.document.blocks.size(); ++index) {
    PrintedBlock next{context.document.blocks[index], &context.checked.blocks[index]};
    if (next.is(Insert::Answers)) next.exercises = std::exchange(unanswered, {});
    if (next.empty()) continue;
    if (next.has_exercises()) {
      const ItemRange items = std::get<ItemBlock>(next.block).items;
      for (ItemIndex item = items.first; item < items.end && context.answers == AnswerPlacement::End; ++item)
        unanswered.push_back(item);
      auto* before = !blocks.empty() && blocks.back().has_exercises()
                         ? &std::get<ItemBlock>(blocks.back().block).items
                         : nullptr;
      if (before != nullptr && before->end == items.first) {
        before->end = items.end;
        continue;
      }
    }
    blocks.push_back(std::move(next));
  }
  if (!unanswered.empty()) {
    const bool closing_index = blocks.back().is(Insert::Index);
    blocks.insert(blocks.end() - (closing_index ? 1 : 0),
                  {Insert::Answers, nullptr, std::move(unanswered), true});
  }
  return blocks;
}

/// Builds the tree of one file.
class ContentBuilder {
 public:
  ContentBuilder(const ContentContext& context, std::span<const PrintedBlock> blocks)
      : context_(context), document_(context.document), blocks_(blocks) {
    const std::string title = context_.plain(document_.title);
    content_.metadata = {title, context_.plain(document_.author), context_.plain(document_.subtitle),
                         document_.language};
    content_.answers = context_.answers;
    content_.running = {title, with_commas({context_.plain(document_.date), version()}),
                        context_.text(document_.footer), document_.footer.quoting != Quoting::Plain,
                        context_.phrase("solutions-on-page")};
  }

  Content main() && {
    content_.title = title_node();
    for (const PrintedBlock& block : blocks_) {
      if (block.has_exercises()) last_exercises_ = &block;
    }
    content_.blocks.reserve(blocks_.size());
    for (const PrintedBlock& block : blocks_)
      content_.blocks.push_back(
          std::visit([&](const auto& written) { return node_of(written, block); }, block.block));
    return std::move(content_);
  }

  Content separate_key() && {
    KeyNode key{stock_heading("solutions", HeadingLevel::Chapter, "key"),
                with_commas({content_.metadata.title, version()}),
                {{}}};
    content_.metadata.title += (content_.metadata.title.empty() ? "" : ": ") + key.heading.plain;
    for (const PrintedBlock& block : blocks_) {
      if (block.is_chapter())
        key.sections.push_back({context_.heading(*block.text, HeadingLevel::Subsection)});
      if (!block.has_exercises()) continue;
      const ItemRange items = std::get<ItemBlock>(block.block).items;
      for (ItemIndex item = items.first; item < items.end; ++item)
        key.sections.back().answers.push_back(key_answer_node(item, context_));
    }
    std::erase_if(key.sections, [](const KeyNode::Section& section) { return section.answers.empty(); });
    content_.blocks.emplace_back(std::move(key));
    if (std::ranges::any_of(blocks_, [](const PrintedBlock& block) { return block.is(Insert::Index); }))
      content_.blocks.emplace_back(index_node(stock_heading("index", HeadingLevel::Section), true));
    return std::move(content_);
  }

 private:
  [[nodiscard]] std::string version() const {
    return document_.version_letter.empty() ? ""
                                            : context_.phrase("version") + " " + document_.version_letter;
  }

  /// A template's own fields are stock phrases, where it has one of that name.
  [[nodiscard]] std::vector<std::string> field_names() const {
    std::vector<std::string> names;
    for (const SourceText& field : document_.fields) names.push_back(context_.plain(field));
    if (!names.empty() || context_.answers == AnswerPlacement::Inline) return names;
    if (std::ranges::none_of(blocks_, &PrintedBlock::has_exercises)) return names;
    for (const std::string& field : context_.style.fields) {
      const std::string stock = "field-" + keyword_form(field);
      names.push_back(context_.style.phrases.contains(stock) ? context_.phrase(stock) : field);
    }
    return names;
  }

  TitleNode title_node() {
    const bool is_book = std::ranges::any_of(blocks_, &PrintedBlock::is_chapter) &&
                         (blocks_.front().is_chapter() || blocks_.front().is(Insert::Contents));
    return {.tag = context_.next_tag(),
            .own_page = is_book && !document_.title.empty(),
            .title = context_.text(document_.title),
            .subtitle = context_.text(document_.subtitle),
            .byline =
                document_.author.empty() ? "" : context_.phrase("by", {{"author", content_.metadata.author}}),
            .date = context_.text(document_.date),
            .fields = field_names(),
            .version = version(),
            .intro = context_.paragraphs(context_.checked.intro)};
  }

  /// Of the block that is being built.
  [[nodiscard]] std::string anchor() const { return "p" + std::to_string(content_.blocks.size()); }

  HeadingNode stock_heading(std::string_view phrase, HeadingLevel level, std::string name = {}) {
    return context_.heading(literal_prose(context_.phrase(phrase)), level, std::move(name));
  }

  /// Adds the heading to the outline. Later headings nest under it if it `has_children`.
  HeadingNode outlined(HeadingNode heading, bool has_children = true) {
    if (heading.text.empty()) return heading;
    while (!open_levels_.empty() && open_levels_.back() >= heading.level) open_levels_.pop_back();
    content_.outline.push_back({heading, static_cast<int>(open_levels_.size())});
    if (has_children) open_levels_.push_back(heading.level);
    return heading;
  }

  BlockNode node_of(const TextBlock& written, const PrintedBlock& block) {
    const auto heading = [&](HeadingLevel level) {
      return outlined(context_.heading(*block.text, level, anchor()));
    };
    switch (written.kind) {
      case TextKind::Chapter: return heading(HeadingLevel::Chapter);
      case TextKind::Heading: return heading(HeadingLevel::Section);
      case TextKind::Subheading: return heading(HeadingLevel::Subsection);
      case TextKind::Box: return BoxNode{context_.paragraphs(*block.text)};
      case TextKind::Text: break;
    }
    return ProseNode{context_.paragraphs(*block.text)};
  }

  BlockNode node_of(const ItemBlock& written, const PrintedBlock& block) {
    const auto with_outline = [&](auto node) {
      node.heading = outlined(std::move(node.heading));
      return node;
    };
    switch (written.kind) {
      case ItemKind::Figure:
      case ItemKind::Example: return figure_group(written, context_);
      case ItemKind::Game: return with_outline(game_node(written.items.first, anchor(), context_));
      case ItemKind::Movie: return with_outline(movie_node(written.items.first, anchor(), context_));
      case ItemKind::Exercise: break;
    }
    ExerciseGroup group = exercise_group(written.items, context_);
    if (&block == last_exercises_ && !document_.scoring.empty()) group.scoring = scoring_node();
    return group;
  }

  BlockNode node_of(Insert insert, const PrintedBlock& block) {
    switch (insert) {
      case Insert::Answers: return key_node(block);
      case Insert::Contents:
        if (content_.blocks.empty() && content_.title && content_.title->own_page)
          return ContentsNode{stock_heading("contents", HeadingLevel::Chapter, anchor()),
                              context_.next_tag()};
        return ContentsNode{stock_heading("contents", HeadingLevel::Section), context_.next_tag()};
      case Insert::Index:
        return index_node(
            outlined(stock_heading("index", HeadingLevel::Chapter, anchor()), false),
            context_.answers != AnswerPlacement::Separate && context_.answers != AnswerPlacement::None);
      case Insert::PageBreak: break;
    }
    return PageBreak{};
  }

  ScoringNode scoring_node() {
    ScoringNode node{context_.next_tag(), context_.phrase("score"), document_.total_points()};
    for (const ScoringBand& band : document_.scoring) {
      node.bands.push_back(
          {band.least == band.most ? std::to_string(band.least) : fmt::format("{}–{}", band.least, band.most),
           context_.text(band.label)});
    }
    return node;
  }

  KeyNode key_node(const PrintedBlock& block) {
    const HeadingLevel level = block.is_final_key ? HeadingLevel::Chapter : HeadingLevel::Section;
    KeyNode key{outlined(stock_heading("solutions", level, anchor()), false)};
    std::vector<AnswerNode>& answers = key.sections.emplace_back().answers;
    answers.reserve(block.exercises.size());
    for (const ItemIndex item : block.exercises) answers.push_back(key_answer_node(item, context_));
    return key;
  }

  /// Themes, and then players. A theme gives its exercise away, so it is listed only in a file that
  /// `has_answers`.
  IndexNode index_node(HeadingNode heading, bool has_answers) {
    using Entries = std::map<std::string, IndexNode::Entry>;  // By `sorting_form`.
    const auto add = [](Entries& entries, const std::string& name, ItemIndex item) {
      if (name.empty() || name == "?") return;
      IndexNode::Entry& entry = entries[sorting_form(name)];
      if (entry.name.empty()) entry.name = name;
      entry.anchors.push_back(item_anchor(item));
    };
    Entries themes;
    Entries players;
    for (ItemIndex index{}; index < document_.items.size(); ++index) {
      const Item& item = document_.items[index];
      if (has_answers || item.kind != ItemKind::Exercise) {
        for (const SourceText& theme : item.question.themes) add(themes, with_capital(theme.value), index);
      }
      for (const std::string& name : player_names(item, document_.language)) add(players, name, index);
    }
    IndexNode node{std::move(heading), {}, context_.has_items};
    for (const auto& [phrase, entries] : {std::pair("themes", &themes), std::pair("players", &players)}) {
      if (entries->empty()) continue;
      node.sections.push_back({stock_heading(phrase, HeadingLevel::Subsection)});
      for (auto& [form, entry] : *entries)
        node.sections.back().entries.emplace_back(std::move(entry)).tag = context_.next_tag();
    }
    return node;
  }

  ContentContext context_;
  const Document& document_;
  std::span<const PrintedBlock> blocks_;
  const PrintedBlock* last_exercises_ = nullptr;
  std::vector<HeadingLevel> open_levels_;
  Content content_;
};

}  // namespace

Publication publication_of(const Document& document, const Checked& checked) {
  const ContentContext context{document, checked};
  const std::vector<PrintedBlock> blocks = printed_blocks(context);
  Publication publication{ContentBuilder(context, blocks).main(), {}, document.sources};
  if (context.answers == AnswerPlacement::Separate &&
      std::ranges::any_of(blocks, &PrintedBlock::has_exercises))
    publication.key =
        ContentBuilder({.document = document, .checked = checked, .has_items = false}, blocks).separate_key();
  return publication;
}

}  // namespace caxton

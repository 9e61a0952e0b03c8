#include "content/nodes/publication.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/overloaded.hpp"
#include "base/unicode.hpp"
#include "content/navigation.hpp"
#include "content/nodes/answers.hpp"
#include "content/nodes/index.hpp"
#include "content/nodes/items.hpp"
#include "content/nodes/text_blocks.hpp"

namespace caxton {
namespace {

/// The places in the document of the chapter, the heading and the subheading that something stands under.
using HeadingPath = std::array<std::optional<std::size_t>, 3>;

/// Exercises that stand under the same headings.
struct ExerciseRun {
  ItemRange items;
  HeadingPath headings;
};

/// A block of the document in the order of printing.
struct PrintedBlock {
  Block block;
  std::size_t index = 0;              ///< In the document. Past its end for a block that Caxton adds.
  std::vector<ExerciseRun> answered;  ///< By a key.

  [[nodiscard]] bool is_heading() const {
    return std::holds_alternative<TextBlock>(block) && std::get<TextBlock>(block).is_heading();
  }
  [[nodiscard]] bool opens_chapter() const {
    const auto* written = std::get_if<TextBlock>(&block);
    return written != nullptr && written->kind <= TextKind::Chapter;
  }
  [[nodiscard]] bool has_exercises() const {
    const auto* items = std::get_if<ItemBlock>(&block);
    return items != nullptr && items->kind == ItemKind::Exercise;
  }
  [[nodiscard]] bool is(Insert kind) const {
    const auto* insert = std::get_if<Insert>(&block);
    return insert != nullptr && *insert == kind;
  }
  [[nodiscard]] bool is_main_matter() const { return is(Insert::MainMatter); }
  [[nodiscard]] bool is_index() const { return std::holds_alternative<IndexBlock>(block); }
};

struct PrintOrder {
  std::vector<PrintedBlock> blocks;
  std::vector<ExerciseRun> exercises;
};

void enter_heading(HeadingPath& path, TextKind kind, std::size_t index) {
  const std::size_t level = kind <= TextKind::Chapter ? 0 : kind == TextKind::Heading ? 1 : 2;
  std::fill(path.begin() + static_cast<std::ptrdiff_t>(level), path.end(), std::nullopt);
  path[level] = index;
}

/// Keys stand only where the answers are at the `end`, and the last goes before the closing indexes. Empty
/// blocks are left out, and runs of exercises that touch are joined.
PrintOrder print_order(const ContentContext& context) {
  const Document& document = context.document;
  PrintOrder order;
  auto& [blocks, exercises] = order;
  std::vector<ExerciseRun> unanswered;
  HeadingPath path;
  for (std::size_t index = 0; index < document.blocks.size(); ++index) {
    PrintedBlock next{document.blocks[index], index};
    const auto* text = std::get_if<TextBlock>(&next.block);
    const auto* run = std::get_if<ItemBlock>(&next.block);
    if (next.is(Insert::Answers)) next.answered = std::exchange(unanswered, {});
    if ((next.is(Insert::Answers) && next.answered.empty()) ||
        (run != nullptr && run->items.first == run->items.end) ||
        (text != nullptr && context.checked.blocks[index].front().empty()))
      continue;
    if (text != nullptr && text->is_heading()) enter_heading(path, text->kind, index);
    if (next.has_exercises()) {
      exercises.push_back({run->items, path});
      if (context.answers == AnswerPlacement::End) unanswered.push_back(exercises.back());
      if (!blocks.empty() && blocks.back().has_exercises()) {
        std::get<ItemBlock>(blocks.back().block).items.end = run->items.end;
        continue;
      }
    }
    blocks.push_back(std::move(next));
  }
  if (!unanswered.empty()) {
    blocks.insert(
        std::find_if_not(blocks.rbegin(), blocks.rend(), std::mem_fn(&PrintedBlock::is_index)).base(),
        {Insert::Answers, document.blocks.size(), std::move(unanswered)});
  }
  // A book with an imprint has roman numbers up to its first chapter, unless the author says where they end.
  const auto first_chapter = std::ranges::find_if(blocks, &PrintedBlock::opens_chapter);
  if (has_imprint(document) && std::ranges::none_of(blocks, &PrintedBlock::is_main_matter))
    blocks.insert(first_chapter == blocks.end() ? blocks.begin() : first_chapter,
                  {Insert::MainMatter, document.blocks.size() + 1});
  return order;
}

/// For each run, the headings that start with it and divide the exercises of the heading above them.
std::vector<std::vector<std::size_t>> dividing_headings(std::span<const ExerciseRun> runs) {
  std::vector<std::vector<std::size_t>> headings(runs.size());
  for (std::size_t level = 0; level < HeadingPath().size(); ++level) {
    for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
      const HeadingPath& above = runs[first].headings;
      while (end < runs.size() &&
             std::equal(above.begin(), above.begin() + level, runs[end].headings.begin()))
        ++end;
      if (runs[first].headings[level] == runs[end - 1].headings[level]) continue;
      for (std::size_t run = first; run < end; ++run) {
        const std::optional<std::size_t> own = runs[run].headings[level];
        if (own && (run == first || own != runs[run - 1].headings[level])) headings[run].push_back(*own);
      }
    }
  }
  return headings;
}

/// A heading as the key repeats it: on one line, with no emphasis and no footnote.
Prose repeated_title(const Prose& title) {
  ProseParagraph line;
  for (const ProseParagraph& paragraph : title.paragraphs) {
    if (!line.empty()) line.push_back({" "});
    for (const Run& run : paragraph) {
      if (run.in_note || std::holds_alternative<NoteCall>(run.meaning)) continue;
      line.push_back({.text = replace_all(run.text, line_break, " "), .meaning = run.meaning});
    }
  }
  return {{std::move(line)}};
}

/// Adds to the words at the foot of each card.
void add_to_deck(Text& deck, Text more) {
  if (std::ranges::all_of(more, [](const Inline& part) { return part.text.empty(); })) return;
  if (!deck.empty()) deck.push_back({"\u00A0· "});
  deck += std::move(more);
}

/// Builds the tree of one file.
class ContentBuilder {
 public:
  ContentBuilder(const ContentContext& context, const PrintOrder& order)
      : context_(context), document_(context.document), blocks_(order.blocks), exercises_(order.exercises) {
    const std::string title = context_.plain(document_.title);
    content_.metadata = {title,
                         context_.plain(document_.author),
                         context_.plain(document_.subtitle),
                         document_.language,
                         context_.plain(document_.publisher),
                         document_.ebook_isbn.value};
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
    return finish();
  }

  Content separate_key() && {
    KeyNode key{context_.stock_heading("solutions", HeadingLevel::Chapter, "key"),
                with_commas({content_.metadata.title, version()}), key_sections(exercises_)};
    content_.metadata.title += (content_.metadata.title.empty() ? "" : ": ") + key.heading.plain;
    content_.metadata.ebook_isbn.clear();  // It identifies the book, and the key is another file.
    content_.blocks.emplace_back(std::move(key));
    for (ItemIndex item{}; item < document_.items.size(); ++item) {
      if (!context_.checked.items[item].solitaire) continue;
      content_.blocks.emplace_back(game_head(item, {}, context_));
      content_.blocks.emplace_back(guess_table(item, true, context_));
    }
    if (const auto index = std::ranges::find_if(blocks_, &PrintedBlock::is_index); index != blocks_.end()) {
      content_.blocks.emplace_back(
          IndexNode{context_.stock_heading("index", HeadingLevel::Section),
                    index_sections(std::get<IndexBlock>(index->block), true, context_), false});
    }
    return finish();
  }

 private:
  Content finish() {
    content_.footnotes = std::move(context_.footnotes);
    for (FootnoteNode& note : content_.footnotes)
      note.origin = {document_.sources.empty() ? nullptr : document_.sources.front().get()};
    return std::move(content_);
  }

  [[nodiscard]] std::string version() const {
    return document_.version_letter.empty() ? ""
                                            : context_.phrase("version") + " " + document_.version_letter;
  }

  /// A template's own fields are stock phrases, where it has one of that name.
  [[nodiscard]] std::vector<std::string> field_names() const {
    std::vector<std::string> names;
    for (const SourceText& field : document_.fields) names.push_back(context_.plain(field));
    if (!names.empty() || context_.shows_answers() || context_.medium == Medium::Ebook) return names;
    if (std::ranges::none_of(blocks_, &PrintedBlock::has_exercises)) return names;
    for (const std::string& field : context_.style.fields) {
      const std::string stock = "field-" + keyword_form(field);
      names.push_back(context_.style.phrases.contains(stock) ? context_.phrase(stock) : field);
    }
    return names;
  }

  /// "Arranged by Ann" has its "by" already.
  [[nodiscard]] std::string byline() const {
    const std::string& author = content_.metadata.author;
    const std::string by = " " + context_.phrase("by", {{"author", ""}});
    const bool has_by = context_.document.language == Language::English &&
                        (" " + in_small_letters(author)).find(by) != std::string::npos;
    return author.empty() || has_by ? author : context_.phrase("by", {{"author", author}});
  }

  TitleNode title_node() {
    const bool has_front_matter = std::ranges::any_of(blocks_, &PrintedBlock::is_main_matter);
    const bool is_book =
        has_front_matter || (std::ranges::any_of(blocks_, &PrintedBlock::opens_chapter) &&
                             (blocks_.front().opens_chapter() || blocks_.front().is(Insert::Contents)));
    is_book_ = is_book && !document_.title.empty();
    TitleNode title{.tag = context_.next_tag(),
                    .own_page = is_book_,
                    .has_half_title = is_book_ && has_front_matter && context_.style.margins.mirrored,
                    .title = context_.text(document_.title),
                    .subtitle = context_.text(document_.subtitle),
                    .byline = byline(),
                    .date = context_.text(document_.date),
                    .fields = {field_names(), version(), context_.next_tag()},
                    .intro = context_.paragraphs(context_.checked.intro)};
    add_imprint(title, context_);
    title.credits_tag = context_.next_tag();
    title.names_deck = title.intro.empty() && title.copyright.empty() && title.dedication.empty() &&
                       title.fields.names.empty() && leads_to_cards(0);
    if (!title.names_deck) return title;
    for (const Text& more : {title.title, title.subtitle, Text{{title.byline}}, title.date, title.publisher})
      add_to_deck(deck_title_, more);
    return title;
  }

  /// Only headings stand between this block and some cards.
  [[nodiscard]] bool leads_to_cards(std::size_t index) const {
    constexpr std::size_t most_headings = 4;
    if (context_.medium != Medium::Paper || context_.style.exercises.layout != ExerciseLayout::Cards)
      return false;
    const auto ahead = blocks_.subspan(index, std::min(most_headings, blocks_.size() - index));
    const auto next = std::ranges::find_if_not(ahead, &PrintedBlock::is_heading);
    return next != ahead.end() && next->has_exercises();
  }

  /// What no other page of a deck would print.
  [[nodiscard]] Text deck() const {
    const std::string& title = content_.running.title;
    Text deck = deck_title_.empty() && deck_headings_.empty() && !title.empty() ? Text{{title}} : deck_title_;
    for (const Text& more : {deck_headings_, content_.running.footer}) add_to_deck(deck, more);
    return deck;
  }

  /// Later headings nest under one that `Opens`. One that `Closes` the book stands in no part.
  enum class Nesting : std::uint8_t { Opens, Leaf, Closes };

  /// Adds the heading to the outline, without its footnotes and line breaks.
  HeadingNode outlined(HeadingNode heading, Nesting nesting = Nesting::Opens) {
    if (heading.text.empty()) return heading;
    while (!open_levels_.empty() && (open_levels_.back() >= heading.level || nesting == Nesting::Closes))
      open_levels_.pop_back();
    Text& listed =
        content_.outline
            .emplace_back(OutlineEntry{heading, static_cast<int>(open_levels_.size()), context_.next_tag()})
            .heading.text;
    std::erase_if(listed, [](const Inline& part) { return part.note.has_value(); });
    for (Inline& part : listed) part.text = replace_all(std::move(part.text), line_break, " ");
    if (nesting == Nesting::Opens) open_levels_.push_back(heading.level);
    return heading;
  }

  BlockNode node_of(const TextBlock& written, const PrintedBlock& block) {
    if (!written.is_heading()) return text_node(block.index, context_);
    if (written.kind != TextKind::Subheading) last_shown_.reset();
    HeadingNode heading = outlined(heading_node(block.index, context_));
    if (opens_sheet(block, written.kind) && !content_.title->fields.names.empty()) {
      heading.fields = content_.title->fields;
      heading.fields.tag = context_.next_tag();
    }
    heading.names_deck = leads_to_cards(&block - blocks_.data());
    if (!heading.names_deck) return heading;
    const auto* before =
        content_.blocks.empty() ? nullptr : std::get_if<HeadingNode>(&content_.blocks.back());
    if (before == nullptr || !before->names_deck) deck_headings_.clear();
    // A card has no room for footnotes.
    for (const Prose& text : context_.checked.blocks[block.index])
      add_to_deck(deck_headings_, context_.text(with_notes_in_brackets(text)));
    return heading;
  }

  /// Whether a heading starts a page, and has exercises under it before another does.
  [[nodiscard]] bool opens_sheet(const PrintedBlock& block, TextKind kind) const {
    const auto starts_page = [&](const PrintedBlock& each) {
      return each.opens_chapter() ||
             (each.is_heading() && &each != blocks_.data() &&
              ((&each - 1)->is(Insert::PageBreak) || (&each - 1)->is(Insert::BlankPage)));
    };
    if (kind == TextKind::Part || !starts_page(block)) return false;
    const auto rest = blocks_.subspan(&block - blocks_.data() + 1);
    const auto next = std::ranges::find_if(
        rest, [&](const PrintedBlock& each) { return each.has_exercises() || starts_page(each); });
    return next != rest.end() && next->has_exercises();
  }

  BlockNode node_of(const BlankBoards& written, const PrintedBlock& /*block*/) {
    BlankBoardsNode node{.lines = {AnswerLines::Kind::Plain, written.lines}};
    const Diagram empty{.coordinates = context_.style.board.coordinates};
    for (int board = 0; board < written.count; ++board)
      node.boards.push_back({context_.next_tag(), empty, describe(empty, document_.language)});
    return node;
  }

  BlockNode node_of(const ScoreSheet& written, const PrintedBlock& /*block*/) {
    ScoreSheetNode node{context_.next_tag(),
                        {},
                        {{context_.phrase("white-side"), context_.phrase("black-side")}},
                        written.moves};
    for (const char* field : {"white-side", "black-side", "field-event", "field-date", "field-result"})
      node.fields.push_back(context_.phrase(field));
    return node;
  }
  BlockNode node_of(const ListBlock& /*list*/, const PrintedBlock& block) {
    return list_node(block.index, context_);
  }
  BlockNode node_of(const TableBlock& /*table*/, const PrintedBlock& block) {
    return table_node(block.index, context_);
  }
  BlockNode node_of(const ImageBlock& /*image*/, const PrintedBlock& block) {
    return image_node(block.index, context_);
  }

  /// An index of one kind has that kind's name.
  BlockNode node_of(const IndexBlock& written, const PrintedBlock& block) {
    const bool is_single = written.kinds.size() == 1;
    IndexNode index{
        outlined(context_.stock_heading(is_single ? keyword_for(index_kind_words, written.kinds[0]) : "index",
                                        HeadingLevel::Chapter, block_anchor(block.index)),
                 Nesting::Closes),
        index_sections(written, !context_.withholds_answers(), context_)};
    if (is_single && !index.sections.empty()) index.sections.front().heading = {};
    return index;
  }

  FigureGroup figures(const ItemBlock& written) {
    FigureGroup group = figure_group(written, context_);
    if (const std::optional<Diagram>& last = group.figures.back().board.diagram) last_shown_ = last->board;
    return group;
  }

  BlockNode node_of(const ItemBlock& written, const PrintedBlock& block) {
    const std::optional<Board> last_shown = std::exchange(last_shown_, std::nullopt);
    const std::string anchor = block_anchor(block.index);
    const auto with_outline = [&](auto node) {
      node.heading = outlined(std::move(node.heading));
      return node;
    };
    switch (written.kind) {
      case ItemKind::Figure:
      case ItemKind::Example: return figures(written);
      case ItemKind::Game:
        if (context_.checked.items[written.items.first].solitaire) {
          SolitaireNodes nodes = solitaire_nodes(written.items.first, anchor, context_);
          content_.blocks.emplace_back(with_outline(std::move(nodes.opening)));
          content_.blocks.emplace_back(std::move(nodes.guesses));
          return std::move(nodes.scoring);
        }
        return with_outline(game_node(written.items.first, anchor, last_shown, context_));
      case ItemKind::Movie: return with_outline(movie_node(written.items.first, anchor, context_));
      case ItemKind::Exercise: break;
    }
    ExerciseGroup group = exercise_group(written.items, context_);
    group.deck = deck();
    if (&block == last_exercises_ && !document_.scoring.empty()) group.scoring = scoring_node();
    return group;
  }

  BlockNode node_of(Insert insert, const PrintedBlock& block) {
    switch (insert) {
      case Insert::Answers: return key_node(block);
      case Insert::Contents:
        return ContentsNode{
            is_book_ ? context_.stock_heading("contents", HeadingLevel::Chapter, block_anchor(block.index))
                     : context_.stock_heading("contents", HeadingLevel::Section)};
      case Insert::BlankPage: return BlankPage{};
      case Insert::MainMatter: return MainMatter{};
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

  /// The last key is a chapter, if the author did not place it.
  KeyNode key_node(const PrintedBlock& block) {
    const bool is_chapter = block.index == document_.blocks.size();
    if (is_chapter) context_.restart_notes();
    return {outlined(context_.stock_heading("solutions",
                                            is_chapter ? HeadingLevel::Chapter : HeadingLevel::Section,
                                            block_anchor(block.index)),
                     is_chapter ? Nesting::Closes : Nesting::Leaf),
            "", key_sections(block.answered)};
  }

  std::vector<KeyNode::Section> key_sections(std::span<const ExerciseRun> runs) {
    std::vector<KeyNode::Section> sections;
    const std::vector<std::vector<std::size_t>> headings = dividing_headings(runs);
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (sections.empty() || !headings[run].empty()) sections.emplace_back();
      for (const std::size_t index : headings[run]) {
        const bool is_chapter = index == runs[run].headings.front();
        sections.back().headings.push_back(
            context_.heading(repeated_title(context_.checked.blocks[index].front()),
                             is_chapter ? HeadingLevel::Section : HeadingLevel::Subsection));
      }
      for (ItemIndex item = runs[run].items.first; item < runs[run].items.end; ++item)
        sections.back().answers.push_back(key_answer_node(item, context_));
    }
    return sections;
  }

  ContentContext context_;
  const Document& document_;
  std::span<const PrintedBlock> blocks_;
  std::span<const ExerciseRun> exercises_;
  const PrintedBlock* last_exercises_ = nullptr;
  bool is_book_ = false;
  std::optional<Board> last_shown_;  ///< By the figure that the next item follows.
  std::vector<HeadingLevel> open_levels_;
  Text deck_title_;  ///< Where the title has no sheet of its own.
  Text deck_headings_;
  Content content_;
};

}  // namespace

Publication publication_of(const Document& document, const Checked& checked, Medium medium) {
  ContentContext context{document, checked, medium};
  const PrintOrder order = print_order(context);
  Publication publication{ContentBuilder(context, order).main(), {}, document.sources};
  context.has_items = false;
  const bool has_solitaire =
      std::ranges::any_of(checked.items, [](const CheckedItem& item) { return item.solitaire.has_value(); });
  if (context.answers == AnswerPlacement::Separate && (!order.exercises.empty() || has_solitaire))
    publication.key = ContentBuilder(context, order).separate_key();
  if (publication.key && medium != Medium::Paper)
    publication.key->names_elsewhere = anchor_names(publication.main, page_left_out);
  return publication;
}

}  // namespace caxton

#include "layout/pages/body.hpp"

#include <cassert>

#include "base/overloaded.hpp"
#include "layout/blocks/answer_key.hpp"
#include "layout/blocks/cells.hpp"
#include "layout/blocks/column_figures.hpp"
#include "layout/blocks/game.hpp"
#include "layout/blocks/heads.hpp"
#include "layout/blocks/running_text.hpp"
#include "layout/blocks/worksheet.hpp"

namespace caxton {
namespace {

// In sizes of their type.
constexpr double narrowest_text_column = 15;
constexpr double widest_contents = 38;
// In lines of running text.
constexpr double above_intro = 0.6;
constexpr double below_subheading = 0.3;
constexpr double above_game = 1.2;
constexpr double between_blocks = 0.8;
/// Text of fewer lines than this to a column is set across the page.
constexpr double fewest_column_lines = 3.5;
constexpr std::size_t most_lines_kept_whole = 5;

template <class... Nodes>
bool holds(const BlockNode& block) {
  return (std::holds_alternative<Nodes>(block) || ...);
}

bool is_heading(const BlockNode& block, HeadingLevel level) {
  const auto* heading = std::get_if<HeadingNode>(&block);
  return heading != nullptr && heading->level == level;
}

/// Runs of blocks that fit a column flow through the text's columns. All others are as wide as the page.
class BodySetter {
 public:
  BodySetter(const Content& content, const PageNumbers& known, const LayoutContext& context)
      : content_(content),
        blocks_(content.blocks),
        known_(known),
        context_(context),
        flow_(context.body, context.diagnostics),
        columns_(Columns::across(context.body.width, context.style.text.columns, context.style.text.gutter,
                                 narrowest_text_column * context.type[TypeRole::Text].size)) {}

  Galley set() && {
    if (content_.title) add_title(*content_.title);
    while (index_ < blocks_.size()) {
      std::size_t end = index_;
      while (end < blocks_.size() && stands_in_column(end)) ++end;
      if (end == index_) {
        add_across(blocks_[end++]);
      } else {
        add_columns(end);
      }
      opens_ = is_heading(blocks_[end - 1], HeadingLevel::Chapter) ||
               (opens_ && is_heading(blocks_[end - 1], HeadingLevel::Section));
      index_ = end;
    }
    return std::move(flow_).finish();
  }

 private:
  /// Whether the present block has the rest of its last page to itself.
  [[nodiscard]] bool ends_page() const {
    if (index_ + 1 == blocks_.size()) return true;
    const BlockNode& next = blocks_[index_ + 1];
    if (const auto* key = std::get_if<KeyNode>(&next))
      return key->heading.level == HeadingLevel::Chapter || holds<ExerciseGroup>(blocks_[index_]);
    return is_heading(next, HeadingLevel::Chapter) || holds<PageBreak, IndexNode>(next);
  }

  void add_title(const TitleNode& title) {
    Galley front;
    if (title.own_page) {
      flow_.add(tagged(galley_of(set_title_page(title, context_)), title.tag));
      flow_.end_page();
    } else {
      front = marked(tagged(set_masthead(title, context_), title.tag), Marker::Kind::RunningHead, "");
    }
    append(front, set_prose(title.intro, TypeRole::Intro, TextPlace::Opens, context_.body.width, context_),
           above_intro * context_.line());
    flow_.hold(std::move(front));
    opens_ = title.intro.empty();
  }

  /// A subheading goes with what follows it.
  [[nodiscard]] bool stands_in_column(std::size_t index) const {
    while (index + 1 < blocks_.size() && is_heading(blocks_[index], HeadingLevel::Subsection)) ++index;
    const BlockNode& block = blocks_[index];
    if (const auto* figures = std::get_if<FigureGroup>(&block))
      return fit_in_column(figure_cells(*figures, context_), columns_.width, context_);
    return holds<ProseNode, BoxNode, GameNode>(block) || is_heading(block, HeadingLevel::Subsection);
  }

  [[nodiscard]] Galley set_column_block(const BlockNode& block, TextPlace place, Points width) const {
    return std::visit(
        Overloaded{[&](const ProseNode& prose) {
                     return set_prose(prose.paragraphs, TypeRole::Text, place, width, context_);
                   },
                   [&](const BoxNode& box) { return set_box(box, width, context_); },
                   [&](const HeadingNode& heading) { return set_heading(heading, width, context_); },
                   [&](const GameNode& game) { return set_game(game, width, context_); },
                   [&](const FigureGroup& figures) {
                     return set_in_column(figure_cells(figures, context_), width, context_);
                   },
                   [](const auto&) {
                     assert(false && "a block that `stands_in_column` needs a case here");
                     return Galley{};
                   }},
        block);
  }

  [[nodiscard]] Galley set_column_blocks(std::size_t end, Points width) const {
    Galley galley;
    for (std::size_t index = index_; index < end; ++index) {
      const BlockNode& block = blocks_[index];
      const bool continues =
          index > index_ && holds<ProseNode>(block) && holds<ProseNode>(blocks_[index - 1]);
      const bool after_head = index > 0 && is_heading(blocks_[index - 1], HeadingLevel::Subsection);
      const TextPlace place = continues                   ? TextPlace::Continues
                              : opens_ && index == index_ ? TextPlace::Opens
                                                          : TextPlace::Starts;
      const Points space = context_.line() * (continues                ? 0
                                              : after_head             ? below_subheading
                                              : holds<GameNode>(block) ? above_game
                                                                       : between_blocks);
      Galley boxes = set_column_block(block, place, width);
      // The few lines between a heading and its figure stay together.
      if (after_head && holds<ProseNode>(block) && boxes.size() <= most_lines_kept_whole) {
        for (std::size_t line = 0; line + 1 < boxes.size(); ++line) boxes[line].keep_with_next = true;
      }
      append(galley, std::move(boxes), space, after_head ? 0 : space);
    }
    return galley;
  }

  void add_columns(std::size_t end) {
    Galley galley = set_column_blocks(end, columns_.width);
    if (std::ranges::any_of(blocks_.subspan(index_, end - index_), shows_items) ||
        height_of(galley) >= fewest_column_lines * columns_.count * context_.line())
      return flow_.add(std::move(galley), columns_);
    // A few lines lead in to what follows, and stay with it.
    if (columns_.count > 1) galley = set_column_blocks(end, context_.body.width);
    if (end < blocks_.size() && shows_items(blocks_[end])) return flow_.hold(std::move(galley));
    flow_.add(std::move(galley));
  }

  void add_across(const BlockNode& block) {
    const auto in_column = [] { assert(false && "this block always `stands_in_column`"); };
    std::visit(Overloaded{[&](const HeadingNode& heading) { add_heading(heading); },
                          [&](const FigureGroup& figures) { add_grid({figure_cells(figures, context_)}); },
                          [&](const ExerciseGroup& exercises) { add_exercises(exercises); },
                          [&](const MovieNode& movie) { add_movie(movie); },
                          [&](const KeyNode& key) { add_key(key); },
                          [&](const ContentsNode& contents) { add_contents(contents); },
                          [&](const IndexNode& index) { add_index(index); },
                          [&](PageBreak) { flow_.end_page(); }, [&](const ProseNode&) { in_column(); },
                          [&](const BoxNode&) { in_column(); }, [&](const GameNode&) { in_column(); }},
               block);
  }

  /// A chapter's heading starts a page and becomes the running head. `under` stands within its rules.
  void add_heading(const HeadingNode& heading, Galley under = {}) {
    if (heading.level != HeadingLevel::Chapter)
      return flow_.hold(set_heading(heading, context_.body.width, context_));
    flow_.end_page();
    Galley title =
        tagged(set_title(heading.text, TypeRole::Chapter, std::move(under), context_), heading.tag);
    title = marked(std::move(title), Marker::Kind::Anchor, heading.anchor);
    flow_.hold(marked(std::move(title), Marker::Kind::RunningHead, heading.plain));
  }

  void add_under_heading(Galley galley, const Columns& columns) {
    if (!galley.empty()) galley.front().space = std::max(galley.front().space, context_.line());
    flow_.add(std::move(galley), columns);
  }

  void add_grid(GridContent grid) { set_grid(std::move(grid), ends_page(), flow_, context_); }

  void add_exercises(const ExerciseGroup& group) {
    add_grid({exercise_cells(group, context_), nullptr,
              group.scoring ? set_scoring(*group.scoring, context_) : VBox{}});
  }

  void add_movie(const MovieNode& movie) {
    add_heading(movie.heading);
    Galley caption;
    append(caption,
           set_prose(movie.caption, TypeRole::Intro, TextPlace::Starts, context_.body.width, context_),
           above_intro * context_.line());
    flow_.hold(std::move(caption));
    add_grid(movie_grid(movie, context_));
  }

  void add_key(const KeyNode& key) {
    // An answer never shares a page with its exercise.
    const auto is_exercise = [](const Marker& marker) { return marker.kind == Marker::Kind::Solutions; };
    if (key.heading.level != HeadingLevel::Chapter &&
        std::ranges::any_of(flow_.pages().back().markers, is_exercise))
      flow_.turn_page();
    Typography& type = context_.type;
    add_heading(key.heading, key.subtitle.empty() ? Galley{}
                                                  : type.lines({type.text(key.subtitle, TypeRole::Subtitle)},
                                                               TypeRole::Subtitle, context_.body.width));
    set_key(key, ends_page(), flow_, context_);
  }

  void add_contents(const ContentsNode& contents) {
    add_heading(contents.heading);
    const Points page_width = context_.body.width;
    const bool centred = context_.type[TypeRole::Chapter].align == Alignment::Centre;
    const Points width =
        centred ? std::min(page_width, widest_contents * context_.type[TypeRole::Text].size) : page_width;
    Galley list = tagged(set_contents(content_.outline, width, context_), contents.tag);
    add_under_heading(moved_right(std::move(list), (page_width - width) / 2), {1, page_width});
  }

  void add_index(const IndexNode& index) {
    add_heading(index.heading);
    PageNumbers pages = page_numbers(flow_.pages(), context_.style.page.first_number);
    pages.insert(known_.begin(), known_.end());
    const Columns columns = key_columns(context_);
    add_under_heading(set_index(index, pages, columns.width, context_), columns);
  }

  const Content& content_;
  std::span<const BlockNode> blocks_;
  const PageNumbers& known_;
  const LayoutContext& context_;
  PageFlow flow_;
  Columns columns_;
  std::size_t index_ = 0;  ///< Of the first block that is not yet in the flow.
  bool opens_ = false;     ///< The next text opens the document or a chapter.
};

}  // namespace

bool shows_items(const BlockNode& block) {
  return holds<FigureGroup, ExerciseGroup, GameNode, MovieNode>(block);
}

Galley set_bodies(const Content& content, const PageNumbers& known, const LayoutContext& context) {
  return BodySetter(content, known, context).set();
}

}  // namespace caxton

#include "layout/typeset.hpp"

#include <utility>

#include "layout/pages/body.hpp"
#include "layout/pages/page_frame.hpp"
#include "layout/preflight.hpp"

namespace caxton {
namespace {

/// An index that stands before items can move them, so the pages are set again until its numbers are stable.
constexpr int most_passes = 4;

bool has_index_before_items(std::span<const BlockNode> blocks) {
  const auto index = std::ranges::find_if(
      blocks, [](const BlockNode& block) { return std::holds_alternative<IndexNode>(block); });
  return std::any_of(index, blocks.end(), shows_items);
}

/// `numbers` comes with the page numbers of other files, and leaves with those of this one.
Pages set_file(const Content& content, PageNumbers& numbers, const Template& style, Typography& type,
               const DiagramPainter& painter, Diagnostics& diagnostics) {
  const PageFrame frame(content.running, style, type);
  Diagnostics of_pass;
  const LayoutContext context{style,   type,         painter,
                              of_pass, frame.body(), content.answers == AnswerPlacement::Footer};
  Galley bodies;
  for (int pass = 0; pass < most_passes; ++pass) {
    of_pass = {};
    bodies = set_bodies(content, numbers, context);
    const PageNumbers before = std::exchange(numbers, page_numbers(bodies, style.page.first_number));
    if (!has_index_before_items(content.blocks) || numbers == before) break;
  }
  diagnostics.append(of_pass);

  const Metadata& about = content.metadata;
  Pages pages{frame.finish(std::move(bodies)),
              {},
              about.title,
              about.author,
              about.subject,
              std::string(keyword_for(language_words, about.language))};
  for (const auto& [heading, depth] : content.outline) {
    if (numbers.contains(heading.anchor)) pages.bookmarks.push_back({heading.plain, heading.anchor, depth});
  }
  return pages;
}

}  // namespace

Typeset typeset(const Publication& publication, const Template& style, Diagnostics& diagnostics) {
  if (!faces_are_installed(style, diagnostics)) return {};
  Typography type(style, publication.main.metadata.language);
  const DiagramPainter painter(style.board, style.notation, diagnostics);
  PageNumbers numbers;
  Typeset result{set_file(publication.main, numbers, style, type, painter, diagnostics)};
  if (publication.key)
    result.answers = set_file(*publication.key, numbers, style, type, painter, diagnostics);
  report_missing_glyphs(type.fonts(), publication.sources, diagnostics);
  return result;
}

std::vector<Figure> set_figures(std::vector<StandaloneFigure> figures, const Template& style,
                                Diagnostics& diagnostics) {
  const DiagramPainter painter(style.board, style.notation, diagnostics);
  std::vector<Figure> set;
  for (StandaloneFigure& figure : figures) {
    const DiagramNode& board = figure.board;
    const Diagram diagram = board.diagram.value_or(Diagram{});
    // Without a size of its own, a part of a board has the squares of a whole one.
    const Points frame = board.size ? board.size->width : style.text.figure_size * diagram.crop.files() / 8;
    const DrawnDiagram drawn = painter.paint(board, painter.width_for_frame(diagram, frame));
    Page page{drawn.size, {drawn.drawing}, figure.alt_title, board.alt_text};
    set.push_back({std::move(figure), std::move(page)});
  }
  return set;
}

}  // namespace caxton

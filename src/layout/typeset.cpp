#include "layout/typeset.hpp"

#include <utility>

#include "layout/pages/body.hpp"
#include "layout/pages/page_frame.hpp"
#include "layout/preflight.hpp"
#include "layout/structure.hpp"

namespace caxton {
namespace {

/// A page number in the text, or an index that stands before items, can move what it refers to. So the pages
/// are set again until those numbers are stable.
constexpr int most_passes = 6;

bool has_index_before_items(std::span<const BlockNode> blocks) {
  const auto index = std::ranges::find_if(
      blocks, [](const BlockNode& block) { return std::holds_alternative<IndexNode>(block); });
  return std::any_of(index, blocks.end(), shows_items);
}

/// The image fills as much of the paper as it can. In a bound book, a blank page keeps the next on the right.
std::vector<Page> cover_pages(const Content& content, const Template& style, Images& images) {
  const Size paper{style.paper.width, style.paper.height};
  VBox image = content.title ? images.set(content.title->cover, paper.width, paper) : VBox{};
  if (image.items.empty()) return {};
  std::vector<Page> pages(style.margins.mirrored ? 2 : 1, Page{paper});
  pages.front().items = {grouped(std::move(image.items), {0, (paper.height - image.height) / 2})};
  return pages;
}

/// `numbers` comes with the page numbers of other files, and leaves with those of this one too.
Pages set_file(const Content& content, PageNumbers& numbers, const LayoutContext& shared,
               const Sources& sources) {
  const Template& style = shared.style;
  const PageFrame frame(content.running, style, shared.type);
  Diagnostics of_pass;
  const LayoutContext context{style,
                              shared.type,
                              shared.painter,
                              shared.images,
                              of_pass,
                              frame.body(),
                              content.answers == AnswerPlacement::Footer};
  const PageNumbers of_other_files = numbers;
  Galley bodies;
  std::vector<Folio> folios;
  bool is_stable = false;
  for (int pass = 0; pass < most_passes && !is_stable; ++pass) {
    of_pass = {};
    shared.type.use_page_numbers(numbers);
    bodies = set_bodies(content, numbers, context);
    folios = folios_of(bodies, content, style);
    const PageNumbers before = std::exchange(numbers, page_numbers(bodies, folios));
    numbers.insert(of_other_files.begin(), of_other_files.end());
    is_stable =
        shared.type.agrees_with(numbers) && (!has_index_before_items(content.blocks) || numbers == before);
  }
  shared.diagnostics.append(of_pass);
  if (!is_stable) {
    shared.diagnostics.warning(
        Code::Overflow, start_of(sources).span(),
        "a page number in the text or the index moves the page that it names, and may be one out",
        "add a page-break before what it refers to, or change a few words");
  }

  const Metadata& about = content.metadata;
  Pages pages{cover_pages(content, style, shared.images),
              {},
              about.title,
              about.author,
              about.subject,
              std::string(keyword_for(language_words, about.language))};
  const PageText page_text = [&](const Inline& reference) { return shared.type.page_text(reference); };
  pages.structure = std::make_shared<const DocumentStructure>(structure_of(content, page_text));
  std::ranges::move(frame.finish(std::move(bodies), folios), std::back_inserter(pages.pages));
  for (const auto& [heading, depth, tag] : content.outline) {
    if (numbers.contains(heading.anchor))
      pages.bookmarks.push_back({name_of(heading, page_text), heading.anchor, depth});
  }
  return pages;
}

}  // namespace

Typeset typeset(World& world, const Publication& publication, const Template& style,
                Diagnostics& diagnostics) {
  if (!faces_are_installed(world, style, diagnostics)) return {};
  Typography type(world, style, publication.main.metadata.language);
  const DiagramPainter painter(world, style.board, style.notation, diagnostics);
  Images images(world, diagnostics);
  const LayoutContext shared{style, type, painter, images, diagnostics};
  PageNumbers numbers;
  Typeset result{set_file(publication.main, numbers, shared, publication.sources)};
  if (publication.key) result.answers = set_file(*publication.key, numbers, shared, publication.sources);
  result.thinnest_board_line = painter.thinnest_line_drawn();
  report_missing_glyphs(type.fonts(), publication.sources, diagnostics);
  return result;
}

std::vector<Figure> set_figures(World& world, std::vector<StandaloneFigure> figures, const Template& style,
                                Diagnostics& diagnostics) {
  const DiagramPainter painter(world, style.board, style.notation, diagnostics);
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

#include "screen/ebook.hpp"

#include <fmt/format.h>

#include "diagram/diagram.hpp"
#include "layout/typeset.hpp"
#include "screen/block_markup.hpp"
#include "screen/ebook_package.hpp"
#include "screen/markup.hpp"
#include "screen/screen_image.hpp"
#include "screen/style_sheet.hpp"

namespace caxton {
namespace {

/// With the resolution, a whole diagram is 600 pixels wide.
constexpr Points ebook_board_width = 240;
constexpr double ebook_board_dpi = 180;

std::string image_name(const std::string& stem, const Bitmap& bitmap) {
  return stem + (bitmap.format == Bitmap::Format::Jpeg ? ".jpg" : ".png");
}

/// Boards are PNG files, since old readers cannot show SVG.
class EbookIllustrator : public Illustrator {
 public:
  EbookIllustrator(World& world, const Template& style, Diagnostics& diagnostics,
                   std::vector<ZipEntry>& images)
      : world_(world),
        diagnostics_(diagnostics),
        painter_(world, style.board, style.notation, diagnostics),
        images_(images) {}

  std::string board(const Diagram& diagram, const std::string& alt_text) override {
    const DrawnDiagram drawn = painter_.paint(diagram, ebook_board_width * width_share_of(diagram));
    boards_.pages.push_back({drawn.size, {drawn.drawing}});
    return block_element(
        "div", "board", img_element(board_name(boards_.pages.size()), alt_text, width_attribute_of(diagram)));
  }

  std::string image(const ImageFile& file, const std::string& alt_text,
                    const std::string& attributes) override {
    const auto [known, is_new] = addresses_.try_emplace(file.bytes.get());
    if (std::optional<Bitmap> bitmap = is_new ? screen_image(world_, file, diagnostics_) : std::nullopt) {
      known->second = image_name(fmt::format("image-{}", addresses_.size()), *bitmap);
      images_.push_back({known->second, std::move(bitmap->file), false});
    }
    return known->second.empty() ? "" : img_element(known->second, alt_text, attributes);
  }

  [[nodiscard]] std::optional<Fault> draw_boards(const DrawOptions& options) {
    if (boards_.pages.empty()) return std::nullopt;
    auto files = draw(boards_, {.format = Format::Png,
                                .dpi = ebook_board_dpi,
                                .jobs = options.jobs,
                                .on_page = options.on_page,
                                .few_shades = true});
    if (!files) return files.error();
    for (std::size_t index = 0; index < files->size(); ++index)
      images_.push_back({board_name(index + 1), std::move((*files)[index]), false});
    return std::nullopt;
  }

 private:
  static std::string board_name(std::size_t number) { return fmt::format("board-{}.png", number); }

  World& world_;
  Diagnostics& diagnostics_;
  DiagramPainter painter_;
  std::vector<ZipEntry>& images_;
  Pages boards_;
  std::map<const std::string*, std::string> addresses_;
};

/// The author's, or else the title page as the template sets it, 1,600 by 2,560 pixels.
Result<ZipEntry, Fault> cover_of(World& world, const Content& content, Template style,
                                 Diagnostics& diagnostics) {
  constexpr double dpi = 320;
  const TitleNode own = content.title.value_or(TitleNode{});
  if (std::optional<Bitmap> bitmap =
          own.cover.file.bytes ? screen_image(world, own.cover.file, diagnostics) : std::nullopt)
    return ZipEntry{image_name("cover", *bitmap), std::move(bitmap->file), false};
  style.paper = {5 * inch, 8 * inch};
  style.margins = {inch / 2, inch / 2, inch / 2, inch / 2};
  Publication front{{content.metadata}};
  front.main.title = TitleNode{.own_page = true,
                               .title = {{title_of(content)}},
                               .subtitle = {{content.metadata.subject}},
                               .byline = own.byline,
                               .publisher = {{content.metadata.publisher}}};
  // What the fonts lack is the reader's to show in the text, so only a missing face is reported.
  Diagnostics of_cover;
  Pages pages = typeset(world, front, style, of_cover).pages;
  if (pages.pages.empty()) {
    diagnostics.append(of_cover);
    pages.pages.push_back({{style.paper.width, style.paper.height}});
  }
  pages.pages.resize(1);
  auto files = draw(pages, {Format::Png, dpi});
  if (!files) return files.error();
  return ZipEntry{"cover.png", std::move(files->front()), false};
}

/// Of a figure Pandoc keeps only one picture and one line, and it reads no style sheet. Word numbers its own
/// footnotes.
std::string for_pandoc(std::string markup) {
  for (const auto& [from, to] : {std::pair{"<figure", "<div"},
                                 {"</figure", "</div"},
                                 {"<figcaption", "<div"},
                                 {"</figcaption", "</div"},
                                 {R"( class="logo")", R"( height="1in")"}})
    markup = replace_all(std::move(markup), from, to);
  constexpr std::string_view back = R"(<p><a href="#call)";
  for (std::size_t at = 0; (at = markup.find(back, at)) != std::string::npos; ++at)
    markup.replace(at, markup.find("</a> ", at) + 5 - at, "<p>");
  return markup;
}

std::string chapter_name(std::size_t index) { return fmt::format("chapter-{}.xhtml", index + 1); }

}  // namespace

Result<std::string, Fault> ebook(World& world, const Content& content, const Template& style,
                                 const DrawOptions& options, EbookReader reader, Diagnostics& diagnostics) {
  const Language language = content.metadata.language;
  const std::vector<std::span<const BlockNode>> chapters = chapters_of(content.blocks);
  std::vector<BlocksInFile> files;
  files.reserve(chapters.size());
  for (const std::span<const BlockNode> chapter : chapters)
    files.push_back({chapter, chapter_name(files.size())});
  const LinkTargets targets = targets_in(files, language);
  const bool needs_cover =
      reader == EbookReader::Person || (content.title && content.title->cover.file.bytes);
  auto cover = needs_cover ? cover_of(world, content, style, diagnostics) : ZipEntry{};
  if (!cover) return cover.error();
  EbookParts parts{content.metadata, title_of(content), style.phrases.at("contents"),
                   style_sheet(style, Medium::Ebook), std::move(*cover)};
  TextMarkup text(content, Medium::Ebook, targets);
  EbookIllustrator illustrator(world, style, diagnostics, parts.images);
  BlockMarkup blocks(content, Medium::Ebook, text, illustrator);
  std::string front = content.title ? blocks.title(*content.title) : "";
  // It has no pages for the footer to stand on.
  front += block_element("p", "byline", text.words(content.running.footer));
  front += text.take_footnotes();
  if (!front.empty()) parts.chapters.push_back({"title.xhtml", std::move(front)});
  for (const auto& [chapter, file] : files) {
    if (std::string body = blocks.chapter(chapter); !body.empty())
      parts.chapters.push_back({file, std::move(body)});
  }
  // A spine may not be empty.
  if (parts.chapters.empty())
    parts.chapters.push_back({"title.xhtml", block_element("h1", "title", xml_escaped(parts.title))});
  for (auto& chapter : parts.chapters) {
    if (reader == EbookReader::Pandoc) chapter.bytes = for_pandoc(std::move(chapter.bytes));
  }
  parts.describes_all_images = blocks.describes_all_images();
  parts.contents = text.contents();
  for (const OutlineEntry& entry : content.outline) {
    if (const auto target = targets.find(entry.heading.anchor); target != targets.end())
      parts.places.push_back({target->second.file + "#" + target->first, target->second.name});
  }
  if (const std::optional<Fault> fault = illustrator.draw_boards(options)) return *fault;
  return packaged(std::move(parts), options.created);
}

}  // namespace caxton

#include "layout/typeset.hpp"

#include <fmt/format.h>

#include <utility>

#include "graphics/qr_code.hpp"
#include "layout/font_faults.hpp"
#include "layout/pages/composer.hpp"
#include "layout/pages/page_frame.hpp"

namespace caxton {
namespace {

/// An index that stands before items can move them; so many settings bring that to rest.
constexpr int most_settings = 4;

bool has_index_before_items(std::span<const Part> parts) {
  const auto index =
      std::find_if(parts.begin(), parts.end(), [](const Part& part) { return part.is(Insert::Index); });
  return std::any_of(index, parts.end(),
                     [](const Part& part) { return std::holds_alternative<ItemBlock>(part.block); });
}

Pages with_metadata(std::vector<Page> pages, const Document& document) {
  return {std::move(pages),
          {},
          plain_text(document.title, document.language),
          plain_text(document.author, document.language),
          plain_text(document.subtitle, document.language),
          std::string(keyword_for(language_words, document.language))};
}

Typeset set_pages(const Document& document, const Checked& checked, Diagnostics& diagnostics) {
  const Template& style = *document.style;
  Typography type(style, document.language);
  const DiagramPainter painter(style.board, style.notation, diagnostics);
  const PageFrame frame(document, style, type);
  Diagnostics of_setting;
  const Edition edition{
      document,    checked, style, type, painter, of_setting, document.answers.value_or(style.answers),
      frame.body()};

  const std::vector<Part> parts = running_order(edition);
  const std::vector<OutlineEntry> outline = outline_of(parts, edition);
  Galley bodies;
  PageNumbers numbers;
  for (int setting = 0; setting < most_settings; ++setting) {
    of_setting = {};
    bodies = compose(parts, outline, numbers, edition);
    const PageNumbers before = std::exchange(numbers, page_numbers(bodies, style.page.first_number));
    if (!has_index_before_items(parts) || numbers == before) break;
  }

  Typeset result{with_metadata(frame.finish(std::move(bodies)), document)};
  for (const OutlineEntry& entry : outline) {
    if (numbers.contains(entry.anchor))
      result.pages.bookmarks.push_back({plain_text(entry.title), entry.anchor, entry.level});
  }
  if (edition.answers == AnswerPlacement::Separate &&
      std::any_of(parts.begin(), parts.end(), [](const Part& part) { return part.is(ItemKind::Exercise); })) {
    type.link_references(false);
    Pages& key = result.answers.emplace(
        with_metadata(frame.finish(compose_separate_key(parts, numbers, edition)), document));
    key.title += (key.title.empty() ? "" : ": ") + type.phrase("solutions");
  }
  diagnostics.append(of_setting);
  report_missing_glyphs(type.fonts(), document, diagnostics);
  return result;
}

}  // namespace

Typeset typeset(const Document& document, const Checked& checked, Diagnostics& diagnostics) {
  if (!faces_are_installed(*document.style, diagnostics)) return {};
  const SourceText start{"", document.sources.empty() ? nullptr : document.sources.front().get()};
  if (document.style->exercises.qr_code) {
    if (const auto trial = qr_code("?", 1); !trial) diagnostics.add(trial.error(), start);
  }
  try {
    return set_pages(document, checked, diagnostics);
  } catch (const Fault& missing_library) {
    diagnostics.add(missing_library, start);
    return {};
  }
}

}  // namespace caxton

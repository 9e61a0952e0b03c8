#include "layout/pages/composer.hpp"

#include "layout/blocks/answer_key.hpp"
#include "layout/blocks/column_figures.hpp"
#include "layout/blocks/exercises.hpp"
#include "layout/blocks/figures.hpp"
#include "layout/blocks/game.hpp"
#include "layout/blocks/heads.hpp"
#include "layout/blocks/movie.hpp"
#include "layout/blocks/running_text.hpp"
#include "layout/blocks/worksheet.hpp"

namespace caxton {
namespace {

/// In sizes of their type.
constexpr double narrowest_text_column = 15;
constexpr double widest_contents = 38;
/// Text of fewer lines than this to a column is set across the page.
constexpr double fewest_column_lines = 3.5;
constexpr std::size_t most_lines_kept_whole = 5;

Galley marked(Galley galley, Marker::Kind kind, std::string name) {
  if (!galley.empty()) galley.front().mark(kind, std::move(name));
  return galley;
}

/// A title at the top of a new page, which also becomes the running head.
void open_page(const Prose& title, Galley under, const std::string& anchor, PageFlow& flow,
               const Edition& edition) {
  flow.end_page();
  Galley galley =
      marked(set_title(title, TypeRole::Chapter, std::move(under), edition), Marker::Kind::Anchor, anchor);
  flow.hold(marked(std::move(galley), Marker::Kind::Opening, plain_text(title)));
}

void pour_under_head(Galley galley, const Columns& columns, PageFlow& flow, const Edition& edition) {
  if (!galley.empty()) galley.front().space = std::max(galley.front().space, edition.line());
  flow.pour(std::move(galley), columns);
}

class Composer {
 public:
  Composer(std::span<const Part> parts, std::span<const OutlineEntry> outline, const PageNumbers& known,
           const Edition& edition)
      : parts_(parts),
        outline_(outline),
        known_(known),
        edition_(edition),
        flow_(edition.body, edition.diagnostics),
        columns_(Columns::across(edition.body.width, edition.style.text.columns, edition.style.text.gutter,
                                 narrowest_text_column * edition.type[TypeRole::Text].size)) {
    for (std::size_t index = 0; index < parts.size(); ++index) {
      if (parts[index].is(ItemKind::Exercise)) last_exercises_ = index;
      has_title_page_ |= parts[index].is(TextKind::Chapter);
    }
    has_title_page_ = has_title_page_ && !edition.document.title.empty() &&
                      (parts.front().is(TextKind::Chapter) || parts.front().is(Insert::Contents));
  }

  Galley compose() && {
    set_front();
    for (std::size_t index = 0; index < parts_.size();) {
      std::size_t end = index;
      while (end < parts_.size() && stands_in_column(end)) ++end;
      if (end == index)
        set_across(end++);
      else
        set_columns(index, end);
      opens_ = parts_[end - 1].is(TextKind::Chapter) || (opens_ && parts_[end - 1].is(TextKind::Heading));
      index = end;
    }
    return std::move(flow_).finish();
  }

 private:
  [[nodiscard]] const ItemBlock& items_of(std::size_t index) const {
    return std::get<ItemBlock>(parts_[index].block);
  }

  [[nodiscard]] bool ends_page(std::size_t index) const {
    return index + 1 == parts_.size() || parts_[index + 1].opens_page ||
           (parts_[index].is(ItemKind::Exercise) && parts_[index + 1].is(Insert::Answers));
  }

  void set_front() {
    const Prose& intro = edition_.checked.intro;
    if (has_title_page_) {
      flow_.pour(galley_of(set_title_page(edition_)));
      flow_.end_page();
    }
    Galley front = has_title_page_ ? Galley{} : marked(set_masthead(edition_), Marker::Kind::Opening, "");
    append(front, set_prose(intro, TypeRole::Intro, TextPlace::Opens, edition_.body.width, edition_),
           0.6 * edition_.line());
    flow_.hold(std::move(front));
    opens_ = intro.empty();
  }

  /// A subheading goes with what follows it.
  [[nodiscard]] bool stands_in_column(std::size_t index) const {
    while (index + 1 < parts_.size() && parts_[index].is(TextKind::Subheading)) ++index;
    const Part& part = parts_[index];
    if (part.is(ItemKind::Figure) || part.is(ItemKind::Example))
      return fit_in_column(figure_cells(items_of(index), edition_), columns_.width, edition_);
    return part.is(TextKind::Text) || part.is(TextKind::Box) || part.is(ItemKind::Game) ||
           part.is(TextKind::Subheading);
  }

  Galley set_column_part(std::size_t index, TextPlace place, Points width) {
    const Part& part = parts_[index];
    if (part.is(TextKind::Text)) return set_prose(*part.text, TypeRole::Text, place, width, edition_);
    if (part.is(TextKind::Box)) return set_box(*part.text, width, edition_);
    if (part.is(TextKind::Subheading))
      return marked(set_head(*part.text, TypeRole::Subheading, width, edition_), Marker::Kind::Anchor,
                    part_anchor(index));
    if (part.is(ItemKind::Game))
      return marked(set_game(items_of(index).items.first, width, edition_), Marker::Kind::Anchor,
                    part_anchor(index));
    return set_in_column(figure_cells(items_of(index), edition_), width, edition_);
  }

  Galley set_column_parts(std::size_t first, std::size_t end, Points width) {
    Galley galley;
    for (std::size_t index = first; index < end; ++index) {
      const bool continues =
          index > first && parts_[index].is(TextKind::Text) && parts_[index - 1].is(TextKind::Text);
      const bool after_head = index > 0 && parts_[index - 1].is(TextKind::Subheading);
      const TextPlace place = continues                  ? TextPlace::Continues
                              : opens_ && index == first ? TextPlace::Opens
                                                         : TextPlace::Starts;
      const Points space = edition_.line() * (continues                          ? 0
                                              : after_head                       ? 0.3
                                              : parts_[index].is(ItemKind::Game) ? 1.2
                                                                                 : 0.8);
      Galley matter = set_column_part(index, place, width);
      // The few lines between a head and its figure are not worth cutting.
      if (after_head && matter.size() <= most_lines_kept_whole) {
        for (std::size_t line = 0; line + 1 < matter.size(); ++line)
          matter[line].keep |= parts_[index].is(TextKind::Text);
      }
      append(galley, std::move(matter), space, after_head ? 0 : space);
    }
    return galley;
  }

  void set_columns(std::size_t first, std::size_t end) {
    Galley galley = set_column_parts(first, end, columns_.width);
    const auto run = parts_.subspan(first, end - first);
    const bool only_text = std::all_of(run.begin(), run.end(), [](const Part& part) {
      return std::holds_alternative<TextBlock>(part.block);
    });
    if (!only_text || height_of(galley) >= fewest_column_lines * columns_.count * edition_.line())
      return flow_.pour(std::move(galley), columns_);
    // A few lines lead in to what follows, and stay with it.
    if (columns_.count > 1) galley = set_column_parts(first, end, edition_.body.width);
    if (end < parts_.size() && std::holds_alternative<ItemBlock>(parts_[end].block))
      return flow_.hold(std::move(galley));
    flow_.pour(std::move(galley));
  }

  void set_across(std::size_t index) {
    const Part& part = parts_[index];
    if (part.is(TextKind::Chapter)) return open_page(*part.text, {}, part_anchor(index), flow_, edition_);
    if (part.is(TextKind::Heading) || part.is(TextKind::Subheading)) return hold_head(index);
    if (part.is(Insert::PageBreak)) return flow_.end_page();
    if (part.is(Insert::Answers)) return set_key(index);
    if (part.is(Insert::Contents)) return set_contents_part(index);
    if (part.is(Insert::Index)) return set_index_part(index);

    GridMatter matter;
    if (part.is(ItemKind::Exercise)) {
      matter.cells = exercise_cells(items_of(index).items, edition_);
      if (index == last_exercises_) matter.tail = set_scoring(edition_);
    } else if (part.is(ItemKind::Movie)) {
      const std::size_t item = items_of(index).items.first;
      hold_head(index);
      Galley caption;
      append(caption,
             set_prose(edition_.checked.items[item].caption, TypeRole::Intro, TextPlace::Starts,
                       edition_.body.width, edition_),
             0.6 * edition_.line());
      flow_.hold(std::move(caption));
      matter = movie_matter(item, edition_);
    } else {
      matter.cells = figure_cells(items_of(index), edition_);
    }
    set_grid(std::move(matter), ends_page(index), flow_, edition_);
  }

  void hold_head(std::size_t index) {
    const TypeRole role = parts_[index].is(TextKind::Subheading) ? TypeRole::Subheading : TypeRole::Heading;
    flow_.hold(marked(set_head(part_title(parts_[index], edition_), role, edition_.body.width, edition_),
                      Marker::Kind::Anchor, part_anchor(index)));
  }

  void set_key(std::size_t index) {
    const Part& part = parts_[index];
    if (part.opens_page) {
      open_page(part_title(part, edition_), {}, part_anchor(index), flow_, edition_);
    } else {
      // An answer never shares a page with its exercise.
      const std::vector<Marker>& here = flow_.pages().back().markers;
      if (std::any_of(here.begin(), here.end(),
                      [](const Marker& marker) { return marker.kind == Marker::Kind::Solutions; }))
        flow_.turn_page();
      hold_head(index);
    }
    const KeySection section{nullptr, part.exercises};
    pour_key({&section, 1}, ends_page(index), flow_, edition_);
  }

  void set_contents_part(std::size_t index) {
    const Prose title = literal_prose(edition_.type.phrase("contents"));
    const Points page_width = edition_.body.width;
    if (has_title_page_ && index == 0) {
      open_page(title, {}, part_anchor(index), flow_, edition_);
    } else {
      flow_.hold(set_head(title, TypeRole::Heading, page_width, edition_));
    }
    const bool centred = edition_.type[TypeRole::Chapter].align == Alignment::Centre;
    const Points width =
        centred ? std::min(page_width, widest_contents * edition_.type[TypeRole::Text].size) : page_width;
    pour_under_head(moved_right(set_contents(outline_, width, edition_), (page_width - width) / 2),
                    {1, page_width}, flow_, edition_);
  }

  void set_index_part(std::size_t index) {
    open_page(part_title(parts_[index], edition_), {}, part_anchor(index), flow_, edition_);
    PageNumbers pages = page_numbers(flow_.pages(), edition_.style.page.first_number);
    pages.insert(known_.begin(), known_.end());
    const bool has_key =
        edition_.answers != AnswerPlacement::Separate && edition_.answers != AnswerPlacement::None;
    const Columns columns = key_columns(edition_);
    pour_under_head(set_index(has_key ? IndexedThemes::All : IndexedThemes::NotOfExercises, pages,
                              columns.width, edition_),
                    columns, flow_, edition_);
  }

  std::span<const Part> parts_;
  std::span<const OutlineEntry> outline_;
  const PageNumbers& known_;
  const Edition& edition_;
  PageFlow flow_;
  Columns columns_;
  std::size_t last_exercises_ = 0;
  bool has_title_page_ = false;  ///< A book has, if it starts with its contents or a chapter.
  bool opens_ = false;           ///< The next text opens the document or a chapter.
};

}  // namespace

Galley compose(std::span<const Part> parts, std::span<const OutlineEntry> outline, const PageNumbers& known,
               const Edition& edition) {
  return Composer(parts, outline, known, edition).compose();
}

Galley compose_separate_key(std::span<const Part> parts, const PageNumbers& pages, const Edition& edition) {
  Typography& type = edition.type;
  PageFlow flow(edition.body, edition.diagnostics);
  const std::string name = with_commas(
      {plain_text(edition.document.title, edition.document.language), version_label(edition.document, type)});
  open_page(literal_prose(type.phrase("solutions")),
            type.lines({type.text(name, TypeRole::Subtitle)}, TypeRole::Subtitle, edition.body.width), "key",
            flow, edition);

  std::vector<KeySection> sections(1);
  for (const Part& part : parts) {
    if (part.is(TextKind::Chapter)) sections.push_back({part.text});
    if (!part.is(ItemKind::Exercise)) continue;
    const ItemRange items = std::get<ItemBlock>(part.block).items;
    for (std::size_t item = items.first; item < items.end; ++item) sections.back().exercises.push_back(item);
  }
  pour_key(sections, true, flow, edition);
  if (std::any_of(parts.begin(), parts.end(), [](const Part& part) { return part.is(Insert::Index); })) {
    flow.hold(set_head(literal_prose(type.phrase("index")), TypeRole::Heading, edition.body.width, edition));
    const Columns columns = key_columns(edition);
    pour_under_head(set_index(IndexedThemes::All, pages, columns.width, edition), columns, flow, edition);
  }
  return std::move(flow).finish();
}

}  // namespace caxton

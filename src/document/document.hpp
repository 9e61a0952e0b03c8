/// Everything that an author can say: a list of blocks, the items in them, and how they are to be set.
#pragma once

#include <map>
#include <memory>

#include "document/blocks.hpp"
#include "document/template.hpp"

namespace caxton {

/// "10-12: Excellent"
struct ScoringBand {
  int least = 0;
  int most = 0;
  SourceText label;
};

struct Document {
  /// The files that its spans point into; the first is its own.
  std::vector<std::shared_ptr<const Source>> sources;

  SourceText title;
  SourceText subtitle;
  SourceText author;
  SourceText date;
  SourceText intro;
  SourceText footer;
  SourceText copyright;
  SourceText dedication;
  SourceText publisher;
  SourceText isbn;
  SourceText ebook_isbn;
  ImageFile logo;
  ImageFile cover;
  std::vector<SourceText> fields;
  std::vector<ScoringBand> scoring;
  Language language = Language::English;
  Language move_language = Language::English;
  std::optional<AnswerPlacement> answers;
  std::optional<MoveNumbering> move_numbers;
  std::optional<bool> explain;  ///< For the exercises that do not say. Else the template decides.
  std::string version_letter;   ///< "A" for the first of a class set's versions.
  /// With the document's own `style`, `paper`, `grid` and `notation` in it.
  std::shared_ptr<const Template> style;

  std::vector<Item> items;
  std::vector<Block> blocks;
  /// The numbers, by id, of items that were left out but may still be referred to.
  std::map<std::string, int, std::less<>> omitted;

  /// Whether an item is a further part of the exercise before it. A twin is one only under its own diagram.
  [[nodiscard]] bool goes_on(std::size_t item) const {
    return item > 0 && item < items.size() && items[item].is_later_part() && items[item - 1].part != 0 &&
           items[item - 1].number == items[item].number &&
           (!items[item].is_twin() || !items[item - 1].is_later_part() || goes_on(item - 1));
  }

  /// What all the exercises together score.
  [[nodiscard]] int total_points() const {
    int total = 0;
    for (const Item& item : items)
      total += item.kind() == ItemKind::Exercise ? item.question().points.value_or(1) : 0;
    return total;
  }
};

}  // namespace caxton

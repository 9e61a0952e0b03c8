/// The contents and the index.
#pragma once

#include <unordered_map>

#include "layout/edition.hpp"

namespace caxton {

/// The page number of each anchor.
using PageNumbers = std::unordered_map<std::string, int>;

[[nodiscard]] PageNumbers page_numbers(const Galley& pages, int first_number);

/// A head that the contents and the bookmarks list.
struct OutlineEntry {
  Prose title;
  std::string anchor;
  int level = 0;  ///< 0 for the highest that the document has.
};

/// Its page numbers are left as markers.
[[nodiscard]] Galley set_contents(std::span<const OutlineEntry> outline, Points width,
                                  const Edition& edition);

/// A theme gives its exercise away, so where a student has no key the exercises' themes are left out.
enum class IndexedThemes : std::uint8_t { All, NotOfExercises };

/// Themes, and then players. An item whose page is not known is left out.
[[nodiscard]] Galley set_index(IndexedThemes themes, const PageNumbers& pages, Points width,
                               const Edition& edition);

}  // namespace caxton

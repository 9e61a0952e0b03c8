/// The answer key: each answer after its number, in columns.
#pragma once

#include "layout/edition.hpp"
#include "layout/flow/page_flow.hpp"

namespace caxton {

struct KeySection {
  const Prose* head = nullptr;
  std::vector<std::size_t> exercises;
};

[[nodiscard]] Columns key_columns(const Edition& edition);

/// Diagrams grow or shrink a little, so that a key which `ends_page` fills one page and does not run over.
void pour_key(std::span<const KeySection> sections, bool ends_page, PageFlow& flow, const Edition& edition);

}  // namespace caxton

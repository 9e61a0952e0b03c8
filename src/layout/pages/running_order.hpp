/// A document's blocks in the order in which they are set, with the answer keys put in their places.
#pragma once

#include "layout/blocks/listings.hpp"

namespace caxton {

struct Part {
  Block block;
  const Prose* text = nullptr;         ///< Of a `TextBlock`.
  std::vector<std::size_t> exercises;  ///< That a key answers.
  bool opens_page = false;

  [[nodiscard]] bool is(TextKind kind) const {
    const auto* written = std::get_if<TextBlock>(&block);
    return written != nullptr && written->kind == kind;
  }
  [[nodiscard]] bool is(ItemKind kind) const {
    const auto* items = std::get_if<ItemBlock>(&block);
    return items != nullptr && items->kind == kind;
  }
  [[nodiscard]] bool is(Insert kind) const {
    const auto* insert = std::get_if<Insert>(&block);
    return insert != nullptr && *insert == kind;
  }
};

/// Keys stand only where the answers are at the `end`, and the last goes before a closing index. Empty
/// blocks are left out, and runs of exercises that touch are joined.
[[nodiscard]] std::vector<Part> running_order(const Edition& edition);

[[nodiscard]] inline std::string part_anchor(std::size_t part) { return "p" + std::to_string(part); }
/// What the contents and the bookmarks call a part. Empty for one that they do not list.
[[nodiscard]] Prose part_title(const Part& part, const Edition& edition);
[[nodiscard]] std::vector<OutlineEntry> outline_of(std::span<const Part> parts, const Edition& edition);

}  // namespace caxton

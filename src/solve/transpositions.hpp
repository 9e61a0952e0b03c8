/// A search's memory of the positions that it has seen.
#pragma once

#include <vector>

#include "chess/position.hpp"

namespace caxton {

/// Starts small and grows with use, so that an easy problem does not pay for clearing a large table.
/// An `Entry` has a `key`, and a `worth()` that decides which of two neighbours is kept.
template <class Entry>
class Transpositions {
 public:
  [[nodiscard]] const Entry* find(PositionKey key) const {
    if (entries_.empty()) return nullptr;
    const Entry* pair = &entries_[pair_of(key)];
    return pair[0].key == key ? &pair[0] : pair[1].key == key ? &pair[1] : nullptr;
  }

  /// The entry for `key`, blank if it is new. It is valid until the next call.
  Entry& claim(PositionKey key) {
    if (2 * claimed_ >= entries_.size() && entries_.size() < largest) grow();
    Entry* pair = &entries_[pair_of(key)];
    if (pair[0].key == key) return pair[0];
    if (pair[1].key == key) return pair[1];
    ++claimed_;
    Entry& entry = pair[0].worth() <= pair[1].worth() ? pair[0] : pair[1];
    entry = Entry{};
    entry.key = key;
    return entry;
  }

  /// Calls `visit` with each entry.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const Entry& entry : entries_) {
      if (entry.key != PositionKey{}) visit(entry);
    }
  }

 private:
  static constexpr std::size_t smallest = 1 << 8;
  static constexpr std::size_t largest = 1 << 22;

  [[nodiscard]] std::size_t pair_of(PositionKey key) const {
    return static_cast<std::size_t>(key) & (entries_.size() - 2);
  }

  void grow() {
    const std::vector<Entry> old = std::move(entries_);
    entries_.assign(std::max(smallest, 4 * old.size()), Entry{});
    for (const Entry& entry : old) {
      if (entry.key == PositionKey{}) continue;
      Entry* pair = &entries_[pair_of(entry.key)];
      pair[pair[0].key == PositionKey{} ? 0 : 1] = entry;
    }
  }

  std::vector<Entry> entries_;
  std::size_t claimed_ = 0;
};

}  // namespace caxton

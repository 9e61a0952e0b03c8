/// A transposition table with two entries to a bucket.
#pragma once

#include <vector>

#include "chess/position.hpp"

namespace caxton {

/// Starts small and grows with use, so that an easy problem does not pay for clearing a large table.
/// An `Entry` has a `key`, and a `priority()` for replacement: the lower one in a bucket goes.
template <class Entry>
class TranspositionTable {
 public:
  [[nodiscard]] const Entry* find(PositionKey key) const {
    if (entries_.empty()) return nullptr;
    const Entry* bucket = &entries_[bucket_of(key)];
    return bucket[0].key == key ? &bucket[0] : bucket[1].key == key ? &bucket[1] : nullptr;
  }

  /// The entry for `key`, blank if it is new. It is valid until the next call.
  Entry& insert(PositionKey key) {
    if (2 * inserted_ >= entries_.size() && entries_.size() < largest) grow();
    Entry* bucket = &entries_[bucket_of(key)];
    if (bucket[0].key == key) return bucket[0];
    if (bucket[1].key == key) return bucket[1];
    ++inserted_;
    Entry& entry = bucket[0].priority() <= bucket[1].priority() ? bucket[0] : bucket[1];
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

  [[nodiscard]] std::size_t bucket_of(PositionKey key) const {
    return static_cast<std::size_t>(key) & (entries_.size() - 2);
  }

  void grow() {
    const std::vector<Entry> old = std::move(entries_);
    entries_.assign(std::max(smallest, 4 * old.size()), Entry{});
    for (const Entry& entry : old) {
      if (entry.key == PositionKey{}) continue;
      Entry* bucket = &entries_[bucket_of(entry.key)];
      bucket[bucket[0].key == PositionKey{} ? 0 : 1] = entry;
    }
  }

  std::vector<Entry> entries_;
  std::size_t inserted_ = 0;
};

}  // namespace caxton

/// Which records of a file are taken, for `import` and for an `include` alike.
#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "chess/position.hpp"
#include "document/item.hpp"

namespace caxton {

struct RecordFilter {
  std::vector<std::string> themes;          ///< Each in `theme_form`. A record must have them all,
  std::vector<std::string> without_themes;  ///< and none of these.
  std::optional<std::pair<int, int>> rating;

  [[nodiscard]] bool admits(const auto& has_theme) const {
    return std::ranges::all_of(themes, has_theme) && std::ranges::none_of(without_themes, has_theme);
  }
};

/// The `theme_form` of each name between the commas.
[[nodiscard]] std::vector<std::string> theme_forms(std::string_view list);
/// "800-1200", or with either end left open.
[[nodiscard]] std::optional<std::pair<int, int>> parse_rating_range(std::string_view text);

enum class SortOrder : std::uint8_t { File, Rating };
inline constexpr auto sort_order_words = std::to_array<Keyword<SortOrder>>(
    {{"rating", SortOrder::Rating}, {"difficulty", SortOrder::Rating}, {"file", SortOrder::File}});

/// Its rating, or else the middle of what its stars stand for. With neither it is the hardest.
[[nodiscard]] int sorting_rating(const Item& item);

/// The pieces and the side to move. Two programs may differ about the rest of one position.
[[nodiscard]] PositionKey placement_key(const Setup& setup);
/// That of the position in which the item's question is asked, if it has one.
[[nodiscard]] std::optional<PositionKey> placement_key(const Item& item);

/// The first `count` of a stream, or with a seed a sample in which each has the same chance (reservoir
/// sampling). It says where an element goes before that need be parsed.
template <class Element>
class Reservoir {
 public:
  Reservoir(std::size_t count, std::optional<std::uint64_t> seed)
      : count_(count), is_random_(seed.has_value()), random_(seed.value_or(0)) {}

  /// For the next element of the stream. Nothing if it is not wanted.
  [[nodiscard]] std::optional<std::size_t> next_place() {
    ++seen_;
    const std::size_t place = elements.size() < count_ ? elements.size()
                              : is_random_             ? random_() % seen_
                                                       : count_;
    return place < count_ ? std::optional(place) : std::nullopt;
  }
  void put(std::size_t place, Element element) {
    if (place == elements.size()) elements.emplace_back();
    elements[place] = std::move(element);
  }
  /// No later element can get in.
  [[nodiscard]] bool is_closed() const { return !is_random_ && elements.size() == count_; }

  std::vector<Element> elements;

 private:
  std::size_t count_;
  bool is_random_;
  std::mt19937_64 random_;
  std::size_t seen_ = 0;
};

}  // namespace caxton

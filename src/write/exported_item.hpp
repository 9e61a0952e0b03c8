/// A checked item in the terms that PGN and EPD share, and its text in each.
#pragma once

#include "check/checked.hpp"

namespace caxton {

struct ExportedItem {
  ItemKind kind = ItemKind::Exercise;
  std::string id;  ///< Empty if it is only the item's number.
  /// From the diagram, the given moves and then the solution; or a whole game. None if the position is not
  /// legal.
  std::optional<Score> score;
  std::size_t given_plies = 0;
  /// Item keys and their values, which the formats have no other place for. A list has a value on each line.
  std::vector<std::pair<std::string, std::string>> keys;

  ExportedItem(const Item& item, const CheckedItem& checked);
  void add(std::string_view key, std::string_view value);
  /// Removes a key that the format has its own place for, and gives its value.
  std::string take(std::string_view key);
  [[nodiscard]] std::string value(std::string_view key) const;
  [[nodiscard]] bool is_game() const { return is_played_through(kind); }
};

/// A text without its stars, backticks and escapes, for programs that would print them.
[[nodiscard]] std::string without_markup(std::string_view text);

/// One game, with a blank line after it. `event` names the document, and `task` is what an exercise asks, in
/// words.
[[nodiscard]] std::string write_pgn(const Item& item, const CheckedItem& checked, std::string_view event,
                                    std::string_view task = {});
/// One line.
[[nodiscard]] std::string write_epd(const Item& item, const CheckedItem& checked);

/// The tags that a score needs if it does not start a game, and else nothing.
[[nodiscard]] std::string pgn_position_tags(const Position& start);
/// The moves in lines of PGN's width, ending in their result or `*`.
[[nodiscard]] std::string pgn_movetext(const Score& score);

}  // namespace caxton

#include "read/records/selection.hpp"

#include <limits>

#include "check/item_position.hpp"
#include "read/records/theme_names.hpp"

namespace caxton {

std::vector<std::string> theme_forms(std::string_view list) {
  std::vector<std::string> forms;
  for (const std::string_view theme : split(list, ',')) {
    if (!trimmed(theme).empty()) forms.push_back(theme_form(theme));
  }
  return forms;
}

std::optional<std::pair<int, int>> parse_rating_range(std::string_view text) {
  const std::string plain =
      replace_all(replace_all(replace_all(std::string(text), "–", "-"), "..", "-"), "+", "-");
  const std::vector<std::string_view> ends = split(plain, '-');
  const auto end_value = [](std::string_view end, int otherwise) {
    return trimmed(end).empty() ? otherwise : parse_int(trimmed(end));
  };
  const auto least = end_value(ends.front(), 0);
  const auto most = end_value(ends.back(), std::numeric_limits<int>::max());
  if (ends.size() != 2 || !least || !most || *least > *most) return std::nullopt;
  return std::pair(*least, *most);
}

int sorting_rating(const Item& item) {
  constexpr int star_step = 400;
  return item.rating.value_or(item.difficulty ? star_step * (*item.difficulty + 1)
                                              : std::numeric_limits<int>::max());
}

PositionKey placement_key(const Setup& setup) { return Position::teaching({setup.board, setup.turn}).key(); }

std::optional<PositionKey> placement_key(const Item& item) {
  if (!item.has_board() || is_played_through(item.kind())) return std::nullopt;
  Diagnostics ignored;
  const auto position = set_up_position(item, item.question().goal.known(), ignored).position();
  return position ? std::optional(placement_key(position->setup())) : std::nullopt;
}

}  // namespace caxton

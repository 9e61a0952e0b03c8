#include "check/players.hpp"

#include "base/strings.hpp"

namespace caxton {

std::vector<std::string> player_names(const std::string& text) {
  for (const std::string_view between : {" - ", " – ", " — ", " vs. ", " vs ", " v. ", " v ", "–", "—"}) {
    const std::size_t at = text.find(between);
    if (at != std::string::npos)
      return {std::string(trimmed(text.substr(0, at))),
              std::string(trimmed(text.substr(at + between.size())))};
  }
  if (text.empty()) return {};
  return {text};
}

Prose occasion_of(const Item& item, const CheckedItem& checked, Language language) {
  if (!item.source.empty() || player_names(item, language).size() != 2) return checked.source;
  return parse_prose(with_commas({item.place.value, item.year.value}), language);
}

}  // namespace caxton

#include "base/length.hpp"

#include <array>

#include "base/keywords.hpp"

namespace caxton {

std::optional<Points> parse_length(std::string_view text) {
  static constexpr auto units = std::to_array<Keyword<Points>>({{"mm", millimetre},
                                                                {"cm", 10 * millimetre},
                                                                {"in", inch},
                                                                {"inch", inch},
                                                                {"inches", inch},
                                                                {"pt", 1}});
  text = trimmed(text);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789.,"), text.size());
  const auto number = parse_decimal(replace_all(std::string(text.substr(0, digits)), ",", "."));
  const auto unit = find_keyword(units, text.substr(digits));
  if (!number || !unit) return std::nullopt;
  return *number * *unit;
}

}  // namespace caxton

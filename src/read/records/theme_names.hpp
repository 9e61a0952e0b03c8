/// The names by which `import --theme` finds puzzles.
#pragma once

#include <set>
#include <string>
#include <string_view>

namespace caxton {

/// A theme as it is compared: "back rank" and "backRank" are both "backrank", and "overworked piece" is
/// "deflection".
[[nodiscard]] std::string theme_form(std::string_view theme);

/// The name that `asked` may be a misspelling of: one of `in_file`, or else one of Lichess's tags. Empty if
/// there is none, or if `asked` is such a name itself.
[[nodiscard]] std::string nearest_theme(std::string_view asked, const std::set<std::string>& in_file);

}  // namespace caxton

/// The order of names in an index.
#pragma once

#include <string>
#include <string_view>

namespace caxton {

/// In small letters, without accents and with spaces for hyphens, so that Réti stands before Rubinstein
/// in every locale.
[[nodiscard]] std::string sorting_form(std::string_view name);

}  // namespace caxton

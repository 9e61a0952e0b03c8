/// The faces that `fonts/faces.ini` declares, and where their files are.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace caxton {

struct FontStyle {
  bool bold = false;
  bool italic = false;
  auto operator<=>(const FontStyle&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer.
};

/// The path of the nearest style that the face has: its bold, if it has no bold italic. Nothing if the family
/// is not declared, or is not in one of its usual folders.
[[nodiscard]] std::optional<std::string> declared_file(std::string_view family, FontStyle style);

/// The value of a key such as `fallback` or `package`. Empty where the face or the key is not declared.
[[nodiscard]] std::string declared_value(std::string_view family, const char* key);

}  // namespace caxton

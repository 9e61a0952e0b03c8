/// The faces that `fonts/faces.ini` declares.
#pragma once

#include <string>
#include <string_view>

namespace caxton {

/// The value of a key such as `fallback` or `package`. Empty where the face or the key is not declared.
[[nodiscard]] std::string declared_value(std::string_view family, const char* key);

}  // namespace caxton

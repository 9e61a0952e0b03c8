/// Which release this is.
#pragma once

#include <string_view>

namespace caxton {

/// Three numbers, with dots between them.
[[nodiscard]] std::string_view version();
/// It changes with any file of the source or of the locales, so a cache that it keys never outlives the code.
[[nodiscard]] std::string_view code_digest();

}  // namespace caxton

/// Diagnostics as a person reads them: the message, the source line with a caret, and the way out.
#pragma once

#include "base/diagnostic.hpp"

namespace caxton {

[[nodiscard]] std::string diagnostic_text(const Diagnostic& diagnostic, bool colour);

}  // namespace caxton

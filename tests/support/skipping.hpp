/// A test that cannot be run here says so, and its program is then reported as skipped, unless something
/// fails.
#pragma once

#include <string>

namespace caxton::test {

void skip_because(const std::string& reason);
/// Whether the program is not installed. The test must then return.
[[nodiscard]] bool skips_without(const std::string& program);

}  // namespace caxton::test

#include "base/version.hpp"

namespace caxton {

std::string_view version() { return CAXTON_VERSION; }

}  // namespace caxton

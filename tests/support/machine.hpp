/// The machine that the tests run on, with no cache.
#pragma once

#include "host/machine.hpp"

namespace caxton::test {

inline World& machine() {
  static Machine world;
  return world;
}

}  // namespace caxton::test

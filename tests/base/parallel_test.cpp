#include "base/parallel.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace caxton {

TEST_CASE("loops inside a parallel loop never work on more threads than it has") {
  std::atomic<int> working = 0;
  std::atomic<int> most = 0;
  std::atomic<int> visits = 0;
  parallel_for(5, 2, [&](std::size_t, unsigned) {
    parallel_for(8, 2, [&](std::size_t, unsigned) {
      const int now = ++working;
      for (int seen = most; seen < now && !most.compare_exchange_weak(seen, now);) continue;
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      ++visits;
      --working;
    });
  });
  CHECK(visits == 40);
  CHECK(most <= 2);
}

TEST_CASE("a parallel loop visits each index once, and passes on an exception") {
  std::vector<std::atomic<int>> visits(1000);
  parallel_for(visits.size(), 4, [&](std::size_t index, unsigned) { ++visits[index]; });
  CHECK(std::count(visits.begin(), visits.end(), 1) == 1000);
  CHECK_THROWS_AS(parallel_for(10, 4, [](std::size_t, unsigned) { throw std::range_error("x"); }),
                  std::range_error);
}

}  // namespace caxton

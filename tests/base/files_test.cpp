#include "base/io/files.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <thread>

#include <algorithm>
#include <atomic>

#include "base/parallel.hpp"
#include "support/folders.hpp"

namespace caxton {

TEST_CASE("if one file cannot be written, none is replaced and no draft is left") {
  const test::Scratch scratch;
  scratch.write("old.pdf", "old");
  scratch.write("blocked", "a file where a folder is needed");
  const std::vector<OutputFile> files{{scratch.path("old.pdf"), "new"},
                                      {scratch.path("blocked/b.pdf"), "new"}};
  CHECK(write_files(files));
  CHECK(scratch.read("old.pdf") == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 2);
}

TEST_CASE("a file that is written again is as new, whether or not its bytes change") {
  const test::Scratch scratch;
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(24);
  for (const char* bytes : {"old", "new", "older"}) {
    const std::string path = scratch.write("figure.svg", "old");
    std::filesystem::last_write_time(path, long_ago);
    CHECK_FALSE(write_files(std::vector<OutputFile>{{path, bytes}}));
    CHECK(scratch.read("figure.svg") == bytes);
    CHECK(std::filesystem::last_write_time(path) > long_ago + std::chrono::hours(23));
  }
}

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

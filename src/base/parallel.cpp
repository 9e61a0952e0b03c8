#include "base/parallel.hpp"

#include <glib.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace caxton {
namespace {

/// How many more threads may work. An outermost loop shares one count with all the loops inside it.
using FreeThreads = std::atomic<unsigned>;

thread_local FreeThreads* enclosing_free_threads = nullptr;

bool take_one(FreeThreads& free) {
  unsigned count = free;
  while (count > 0 && !free.compare_exchange_weak(count, count - 1)) continue;
  return count > 0;
}

}  // namespace

unsigned available_cores() { return g_get_num_processors(); }

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t, unsigned)>& body) {
  FreeThreads own_free = jobs > 0 ? jobs - 1 : 0;
  FreeThreads& free = enclosing_free_threads != nullptr ? *enclosing_free_threads : own_free;
  std::atomic<std::size_t> next = 0;
  std::atomic<unsigned> working = 1;
  std::exception_ptr failure;
  std::once_flag failed;

  const auto work = [&](unsigned worker, const auto& before_body) {
    FreeThreads* const outer = std::exchange(enclosing_free_threads, &free);
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        before_body();
        body(index, worker);
      }
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      next = count;
    }
    enclosing_free_threads = outer;
    // The last to finish leaves its place to the caller, which goes on after the loop.
    if (--working > 0) ++free;
  };

  std::vector<std::thread> threads;
  work(0, [&] {
    while (threads.size() + 1 < std::min<std::size_t>(jobs, count) && next < count && take_one(free)) {
      ++working;
      try {
        threads.emplace_back(
            [&work, worker = static_cast<unsigned>(threads.size() + 1)] { work(worker, [] {}); });
      } catch (const std::system_error&) {
        --working;
        ++free;
        jobs = 0;  // The threads that did start share the work.
      }
    }
  });
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace caxton

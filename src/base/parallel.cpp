#include "base/parallel.hpp"

#include <glib.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace caxton {

unsigned available_cores() { return g_get_num_processors(); }

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t, unsigned)>& body) {
  std::atomic<std::size_t> next = 0;
  std::exception_ptr failure;
  std::once_flag failed;
  const auto work = [&](unsigned worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) body(index, worker);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      next = count;
    }
  };
  std::vector<std::thread> threads;
  for (unsigned worker = 1; worker < jobs && worker < count; ++worker) {
    try {
      threads.emplace_back(work, worker);
    } catch (const std::system_error&) {
      break;  // The threads that did start share the work.
    }
  }
  work(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace caxton

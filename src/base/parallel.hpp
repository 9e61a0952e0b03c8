/// A loop spread over threads.
#pragma once

#include <cstddef>
#include <functional>

namespace caxton {

/// The cores that this process may use.
[[nodiscard]] unsigned available_cores();

/// Calls `body(index, worker)` once for each index below `count`, on at most `jobs` threads. `worker` is
/// below `jobs` and names the calling thread. The first exception is thrown again when all have stopped.
///
/// Loops may call each other. The outermost `jobs` limits the threads that work in all of them together: an
/// inner loop gets only those that the others leave idle, and so may run on its caller alone.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t, unsigned)>& body);

}  // namespace caxton

/// A progress bar on standard error. It shows only on a terminal, and only once the work proves long.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace caxton {

class Progress {
 public:
  explicit Progress(std::string label);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  /// Wipes the bar.
  ~Progress();

  /// Any thread may call it. With a `total` of 0, which is unknown, only the count is shown.
  void update(std::size_t done, std::size_t total);

 private:
  std::string label_;
  bool enabled_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
  std::mutex mutex_;
};

}  // namespace caxton

#include "host/progress_bar.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "base/enum_array.hpp"

namespace caxton {
namespace {

/// A thread of its own draws it, so that its clock runs on through one long search.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    wipe();
    if (!painter_.joinable()) return;
    ended_.set_value();
    painter_.join();
  }

  void show(Stage stage, std::size_t done, std::size_t total) {
    const std::lock_guard lock(mutex_);
    work_ = {stage, done, total, work_ ? work_->since : Clock::now()};
    if (painter_.joinable()) return;
    painter_ = std::thread([this] {
      const std::future<void> end = ended_.get_future();
      while (end.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) paint();
    });
  }

  void wipe() {
    const std::lock_guard lock(mutex_);
    work_.reset();
    if (std::exchange(is_shown_, false)) std::fputs("\r\033[K", stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct Work {
    Stage stage{};
    std::size_t done = 0;
    std::size_t total = 0;
    Clock::time_point since;
  };

  void paint() {
    constexpr EnumArray<Stage, std::string_view, 7> labels{
        {"Reading", "Checking", "Searching", "Generating", "Sorting moves", "Setting", "Drawing"}};
    constexpr std::size_t width = 30;
    const std::lock_guard lock(mutex_);
    if (!work_) return;
    const auto [stage, done, total, since] = *work_;
    const double seconds = std::chrono::duration<double>(Clock::now() - since).count();
    if (seconds < 0.5) return;
    is_shown_ = true;
    const std::size_t percent = total > 1 ? std::min(done, total) * 100 / total : 0;
    const std::string state =
        total > 1  ? fmt::format("[{:{}}] {}%, ", std::string(percent * width / 100, '#'), width, percent)
        : done > 0 ? fmt::format("{}, ", done)
                   : "";
    // The terminal is told not to wrap it, since a wrapped line could not be wiped.
    std::fputs(fmt::format("\033[?7l\r{} {}{:.0f} s\033[K\033[?7h", labels[stage], state, seconds).c_str(),
               stderr);
  }

  std::mutex mutex_;
  std::optional<Work> work_;
  bool is_shown_ = false;
  std::promise<void> ended_;
  std::thread painter_;
} progress_bar;

}  // namespace

void show_progress(Stage stage, std::size_t done, std::size_t total) {
  progress_bar.show(stage, done, total);
}

void wipe_progress() { progress_bar.wipe(); }

}  // namespace caxton

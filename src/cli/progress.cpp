#include "cli/progress.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "cli/terminal.hpp"

namespace caxton {

using namespace std::chrono_literals;

Progress::Progress(std::string label)
    : label_(std::move(label)),
      enabled_(is_terminal(Stream::Err)),
      next_(std::chrono::steady_clock::now() + 500ms) {}

Progress::~Progress() {
  if (shown_) std::fputs("\r\033[K", stderr);
}

void Progress::update(std::size_t done, std::size_t total) {
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + 100ms;
  shown_ = true;
  constexpr std::size_t width = 30;
  const std::string state =
      total == 0 ? std::to_string(done)
                 : fmt::format("[{:{}}] {}%", std::string(std::min(done, total) * width / total, '#'), width,
                               done * 100 / total);
  print(Stream::Err, fmt::format("\r{} {}\033[K", printable(label_), state));
}

}  // namespace caxton

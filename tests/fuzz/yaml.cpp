// Whatever the short cut through simple YAML accepts, it reads as yaml-cpp does.
#include <algorithm>

#include "../tests/input/yaml_events.hpp"
#include "fuzzing.hpp"

void fuzz(std::string_view bytes) {
  using namespace caxton;
  const std::string text = decode_text(bytes);
  // These are refused before either parser sees them.
  if (std::any_of(text.begin(), text.end(), [](char c) { return c >= 0 && c < ' ' && c != '\n'; })) return;
  if (const auto events = test::simple_events(text)) require(*events == test::full_events(text));
}

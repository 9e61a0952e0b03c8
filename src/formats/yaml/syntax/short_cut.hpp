/// A short cut through the YAML that most documents keep to. yaml-cpp spends a thousand instructions on a
/// byte, which is more than checking and setting a sheet of short mates takes.
///
/// It knows indented maps and lists with single words as keys, brackets and quotes that close on their line,
/// plain text over several lines, and `>` and `|` blocks. It never judges: whatever else it meets, sound or
/// not, is left to yaml-cpp.
#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <string_view>

namespace caxton {

/// Gives the very events that yaml-cpp would, with `pos` in their marks. Stops and returns false at the first
/// thing that is not simple, and the events so far must then be thrown away.
[[nodiscard]] bool parse_simple_yaml(std::string_view text, YAML::EventHandler& events);

}  // namespace caxton

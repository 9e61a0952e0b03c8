/// Repeats a job whenever one of its files changes.
#pragma once

#include "base/world.hpp"

namespace caxton {

/// `job` adds the files that it reads, or would like to, to the list that it is given; the list starts as
/// `paths`. Only a signal ends it. Files are looked up by name, so an editor may replace them as it saves.
[[noreturn]] void watch(World& world, const std::vector<std::string>& paths,
                        const std::function<void(std::vector<std::string>&)>& job);

}  // namespace caxton

/// Where this machine keeps the files that Caxton reads, and where Caxton may keep its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace caxton {

/// Empty if it is not set.
[[nodiscard]] std::string environment(const char* variable);
/// `$CAXTON_CACHE`, or else the user's own. Empty for none.
[[nodiscard]] std::string usual_cache_folder();
/// The folder that the archive was unpacked to, if the program runs from one.
[[nodiscard]] std::optional<std::filesystem::path> archive_folder();
/// Those that are called `share` on most systems, in the order in which they are searched.
[[nodiscard]] const std::vector<std::filesystem::path>& data_folders();

}  // namespace caxton

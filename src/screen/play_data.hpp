/// Tasks and games as the JSON that `web/types.d.ts` describes.
#pragma once

#include <nlohmann/json.hpp>

#include "content/play.hpp"
#include "document/template.hpp"

namespace caxton {

/// For each square that differs, its name and then its piece's FEN letter or a dot: "e2.e4P".
[[nodiscard]] std::string changes_between(const Board& before, const Board& after);

/// `shown` is the board of the diagram.
[[nodiscard]] nlohmann::json task_data(const Task& task, const Board& shown);
[[nodiscard]] nlohmann::json replay_data(const Replay& replay);
/// The words that the script says, the names of the pieces among them.
[[nodiscard]] nlohmann::json script_words(Language language, const Template& style);

}  // namespace caxton

/// From a file of games to sheets of exercises.
#pragma once

#include "check/check_document.hpp"
#include "find/finding.hpp"
#include "read/records/record_stream.hpp"

namespace caxton {

enum class FindOrder : std::uint8_t { Game, Difficulty, Theme };
inline constexpr auto find_order_words =
    std::to_array<Keyword<FindOrder>>({{"game", FindOrder::Game},
                                       {"difficulty", FindOrder::Difficulty},
                                       {"rating", FindOrder::Difficulty},
                                       {"theme", FindOrder::Theme}});

struct FindOptions {
  std::string input;
  std::string encoding;
  CheckOptions check;
  FindKind kind = FindKind::Attack;
  int level = highest_level;
  Language language = Language::English;
  std::string player;  ///< Empty for all.
  bool only_missed = false;
  std::vector<std::string> themes;   ///< An exercise must have them all.
  std::optional<std::size_t> count;  ///< On each sheet.
  FindOrder order = FindOrder::Game;
  bool per_player = false;
};

struct Sheet {
  std::string player;  ///< Empty unless there is a sheet for each.
  std::string yaml;
  std::size_t exercises = 0;
};

struct Homework {
  std::vector<Sheet> sheets;  ///< None is empty.
  std::size_t games = 0;
  std::size_t games_searched = 0;
  std::vector<std::string> names;  ///< Of the first players in the file.
};

/// The result is the same for any number of jobs. `on_faults` is called for each game that has some. Throws a
/// `FatalError` if the engine fails.
[[nodiscard]] Homework find_homework(World& world, const FindOptions& options,
                                     const FaultListener& on_faults);

}  // namespace caxton

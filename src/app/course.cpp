#include "app/course.hpp"

#include <fmt/format.h>

#include <array>

#include "generate/generate.hpp"
#include "locale/theme_titles.hpp"
#include "write/yaml_writer.hpp"

namespace caxton {
namespace {

constexpr std::size_t exercises_a_week = 6;

struct LessonWeek {
  const char* title;
  const char* kind;
  int level;
  const char* advice;
};

constexpr auto lesson_weeks = std::to_array<LessonWeek>({
    {"How the Pieces Move", "reach", 1, "Put a dot on each square, and then write its name."},
    {"Captures", "capture all", 1, "Look for the piece that can only be taken last."},
    {"Attack", "attackers", 2, "Follow every line back from the marked piece."},
    {"Unguarded Pieces", "undefended", 2, "Ask of each piece who would take back."},
    {"Safe Ways", "route", 2, "First cross out the squares that the enemy attacks."},
    {"Out of Check", "escape check", 2, "Can you capture, block or run?"},
    {"What Is Mate?", "place", 1, "Find the squares where the King could still go."},
    {"Mate in One", "mate in 1", 1, "Try every check."},
    {"More Mates in One", "mate in 1", 3, "Some checks can be blocked, and some pieces taken."},
    {"Two Moves Ahead", "mate in 2", 1, "Start with a check, and look at every answer."},
});

struct TacticsWeek {
  const char* theme;
  const char* rating;
};

constexpr auto tactics_weeks = std::to_array<TacticsWeek>({{"mateIn1", "-1000"},
                                                           {"hangingPiece", "-1200"},
                                                           {"fork", "700-1200"},
                                                           {"backRankMate", "-1300"},
                                                           {"pin", "800-1400"},
                                                           {"skewer", "800-1500"},
                                                           {"discoveredAttack", "900-1500"},
                                                           {"mateIn2", "1000-1500"},
                                                           {"deflection", "1000-1600"},
                                                           {"sacrifice", "1200-1700"}});

}  // namespace

std::string beginners_course() {
  std::string text =
      "# A term for beginners: a sheet a week, and a test. `caxton generate` makes more exercises of each "
      "kind.\n"
      "# For a term of tactics, run `caxton new course --puzzles FILE`. Its weeks are blocks such as\n"
      "#   - include: {file: puzzles.csv, theme: fork, rating: 800-1200, count: 6, seed: 1, sort: rating}\n"
      "title: A First Term of Chess\ntemplate: classroom\ncontent:\n  - contents\n";
  std::string test = "  - chapter: The Test\n  - text: One question from each week.\n  - exercises:\n";
  constexpr std::size_t indent = 6;
  std::uint64_t seed = 0;
  for (const auto& [title, kind, level, advice] : lesson_weeks) {
    text += fmt::format("\n  - chapter: {}\n  - text: {}\n  - exercises:\n", title, advice);
    text += yaml_list(generate_exercises({kind, exercises_a_week, ++seed, level}).items, indent);
    test += yaml_list(generate_exercises({kind, 1, 100 + seed, level}).items, indent);
  }
  return text + "\n" + test;
}

std::string tactics_course(const std::string& puzzles) {
  const std::string file = "'" + replace_all(puzzles, "'", "''") + "'";
  std::string text =
      "# A term of tactics: a sheet a week, and a test. The puzzles must be under this file's folder.\n"
      "# Change a seed for other puzzles, and a rating for harder ones. No position comes twice.\n"
      "title: A Term of Tactics\ntemplate: classroom\ndefaults: {view: solver}\ncontent:\n  - contents\n";
  for (const auto& [theme, rating] : tactics_weeks) {
    const bool mates = lower_case(theme).find("mate") != std::string::npos;
    text += fmt::format(
        "\n  - chapter: {}\n  - include: {{file: {}, theme: {},{} rating: {}, count: {}, seed: 1, sort: "
        "rating}}\n",
        title_of_themes(theme, Language::English), file, theme, mates ? "" : " without-theme: mate,", rating,
        exercises_a_week);
  }
  return text + fmt::format(
                    "\n  - chapter: The Test\n  - include: {{file: {}, rating: 800-1500, count: 12, seed: 2, "
                    "sort: rating}}\n",
                    file);
}

}  // namespace caxton

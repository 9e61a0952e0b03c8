#include "check/themes/themes.hpp"

#include <fmt/format.h>

#include "check/themes/motifs.hpp"

namespace caxton {
namespace {

struct ThemeEntry {
  std::string_view names;  ///< In small letters, without spaces or hyphens.
  bool (*shows)(const SolverMove&);
  std::string_view needs;
};

template <Role Forker>
bool forks_with(const SolverMove& step) {
  return step.move.becomes() == Forker && forks(step);
}

/// Either side's move will do.
template <MoveKind Kind>
bool has_move(const SolverMove& step) {
  return step.move.kind() == Kind || std::ranges::count(step.rest, Kind, &Move::kind) > 0;
}

bool underpromotes(const SolverMove& step) {
  return step.move.underpromotes() || std::ranges::any_of(step.rest, &Move::underpromotes);
}

bool checks_twice(const SolverMove& step) { return step.after.checkers().several(); }

constexpr auto theme_entries = std::to_array<ThemeEntry>({
    {"fork", forks, "one man that makes two threats at once"},
    {"queenfork", forks_with<Role::Queen>, "a Queen's move that makes two threats at once"},
    {"rookfork", forks_with<Role::Rook>, "a Rook's move that makes two threats at once"},
    {"bishopfork", forks_with<Role::Bishop>, "a Bishop's move that makes two threats at once"},
    {"knightfork", forks_with<Role::Knight>, "a Knight's move that makes two threats at once"},
    {"pawnfork", forks_with<Role::Pawn>, "a Pawn's move that makes two threats at once"},
    {"pin", pins, "a move that makes or uses a pin against a King, or a dearer or loose man"},
    {"skewer xray", skewers, "an attack on a man that must move and bare a lesser one behind him"},
    {"discoveredattack", discovers_attack, "a move that unmasks another man's attack"},
    {"discoveredcheck", discovers_check, "a move that unmasks another man's check"},
    {"doublecheck", checks_twice, "a check by two men at once"},
    {"removetheguard removingtheguard removaloftheguard overworkedpiece", removes_guard,
     "a defender that is taken, driven off, blocked or drawn from a second duty"},
    {"sacrifice", sacrifices, "a move that gives up material, or offers it"},
    {"promotion", has_move<MoveKind::Promotion>, "a promotion in the line"},
    {"underpromotion", underpromotes, "a promotion to a Knight, Bishop or Rook in the line"},
    {"enpassant", has_move<MoveKind::EnPassant>, "a capture en passant in the line"},
    {"castling", has_move<MoveKind::Castling>, "castling in the line"},
    {"backrank backrankmate", uses_back_rank,
     "a mate on the back rank behind the King's own men, or the threat of one"},
    {"smotheredmate", smothers, "a Knight's mate of a King whose own men fill every square beside him"},
});

const ThemeEntry* find_theme(std::string_view text) {
  std::string name = lower_case(text);
  std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
  const auto* found = std::ranges::find_if(theme_entries, [&](const ThemeEntry& entry) {
    return std::ranges::any_of(split_words(entry.names), [&](std::string_view word) {
      return word == name || std::string(word) + "s" == name;
    });
  });
  return found == theme_entries.end() ? nullptr : found;
}

}  // namespace

void check_themes(std::span<const SourceText> themes, const Score& solution, Colour solver,
                  Diagnostics& diagnostics) {
  const std::vector<Move> moves = moves_of(solution.main);
  std::vector<SolverMove> steps;
  Position position = solution.start;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Position next = position.after(moves[index]);
    if (position.turn() == solver)
      steps.push_back({position, moves[index], next, std::span(moves).subspan(index + 1), steps.empty()});
    position = next;
  }
  for (const SourceText& theme : themes) {
    const ThemeEntry* entry = find_theme(theme.value);
    if (entry == nullptr || std::ranges::any_of(steps, entry->shows)) continue;
    diagnostics.warning(
        Code::WrongTheme, theme.span(), "the main line does not show the theme " + in_quotes(theme.value),
        fmt::format("it needs {}; write the line out further, or drop the theme", entry->needs));
  }
}

}  // namespace caxton

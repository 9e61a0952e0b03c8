#include "formats/records/meaning/leaks.hpp"

#include <algorithm>
#include <utility>

#include "chess/movegen.hpp"
#include "document/key_leak.hpp"
#include "formats/records/meaning/play.hpp"

namespace caxton {
namespace {

/// The solution's first moves, tries aside. Where Caxton is to find the solution, any move may be the key;
/// but an arrow must show a mate, and a Pawn's move looks too much like a square.
std::vector<Move> possible_keys(const Score& solution, bool for_arrows) {
  std::vector<Move> keys;
  if (solution.main.plies.empty()) {
    for (const Move move : legal_moves(solution.start)) {
      if (for_arrows ? is_checkmate(solution.start.after(move))
                     : move.role() != Role::Pawn || move.kind() == MoveKind::Promotion)
        keys.push_back(move);
    }
    return keys;
  }
  keys.push_back(solution.main.plies[0].move);
  for (const Line& line : solution.main.plies[0].alternatives) {
    if (!line.plies[0].assessment.starts_with('?')) keys.push_back(line.plies[0].move);
  }
  return keys;
}

/// With the key's arrow go those of the moves after it.
void move_arrows(Record& record, const Score& solution) {
  const YamlEntry* entry = record.keys.find("marks");
  if (entry == nullptr) return;
  const auto shows_any = [](const YamlNode& node, const std::vector<Move>& moves) {
    const auto mark = parse_mark(node.text.value);
    return mark && std::ranges::any_of(moves, [&](Move move) { return mark_shows_move(*mark, move); });
  };
  std::vector<Move> moves = possible_keys(solution, true);
  if (std::ranges::none_of(entry->value.elements,
                           [&](const YamlNode& node) { return shows_any(node, moves); }))
    return;
  for (const Ply& ply : solution.main.plies) moves.push_back(ply.move);
  std::vector<SourceText> kept;
  std::vector<SourceText> moved;
  for (const YamlNode& node : entry->value.elements)
    (shows_any(node, moves) ? moved : kept).push_back(node.text);
  record.remove("marks");
  record.set("marks", std::move(kept));
  record.add_to_list("answer-marks", std::move(moved));
}

}  // namespace

void move_leaks_to_answer(Record& record, const Score& solution, Language language) {
  const auto goal = goal_of_record(record);
  // The choices name the key anyway, and a quiz on notation must show its move.
  if (record.has("choices") ||
      (goal && goal->traits().answer != AnswerShape::Line && goal->traits().answer != AnswerShape::MoveSet))
    return;
  if (solution.main.plies.empty() && !goal) return;
  move_arrows(record, solution);

  const std::vector<Move> keys = possible_keys(solution, false);
  const auto leaks = [&](const SourceText& text) {
    return !text.empty() && find_key_in_text(text.value, solution.start, keys, language).has_value();
  };
  std::vector<SourceText> moved;
  for (const std::string_view key : {"title", "players", "place", "source", "hint"}) {
    if (!leaks(record.text(key))) continue;
    moved.push_back(record.text(key));
    record.remove(key);
  }
  for (SourceText& comment : record.clues.comments) {
    if (leaks(comment)) moved.push_back(std::exchange(comment, {}));
  }
  if (moved.empty()) return;
  moved.push_back(record.text("answer"));
  record.remove("answer");
  for (const SourceText& text : moved) record.append("answer", text);
}

}  // namespace caxton

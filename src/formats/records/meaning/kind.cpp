#include "formats/records/meaning/kind.hpp"

#include "chess/fen.hpp"
#include "formats/records/meaning/play.hpp"
#include "notation/read/syntax/parser.hpp"

namespace caxton {
namespace {

/// The Pawns that are off their second rank, and the pieces that are off their first.
int developed_pieces(const Board& board) {
  int count = 0;
  for (const Colour side : {Colour::White, Colour::Black}) {
    for (const Square square : board.pieces(side))
      count +=
          rank_of(square) != relative_rank(side, board.role_at(square) == Role::Pawn ? Rank2 : Rank1) ? 1 : 0;
  }
  return count;
}

/// Whether at least half of the first player's moves check or capture, as in a combination.
bool is_forcing_line(const Score& score) {
  int balance = 0;
  Position position = score.start;
  for (const Ply& ply : score.main.plies) {
    const Position next = position.after(ply.move);
    if (position.turn() == score.start.turn() && !ply.move.is_null())
      balance += next.in_check() || position.victim(ply.move) ? 1 : -1;
    position = next;
  }
  return balance >= 0;
}

}  // namespace

bool is_played_game(const Clues& clues, const Score& score) {
  const std::vector<Ply>& plies = score.main.plies;
  if (clues.movetext.empty() || clues.lesson || clues.question_offset || plies.empty()) return false;
  const int pieces = score.start.board().occupied().count();
  const int developed = developed_pieces(score.start.board());
  constexpr int army = 16;
  if (pieces > army && developed == 0) return true;
  if (clues.has_clock && clues.has_result && plies.size() > 1) return true;
  // An author marks a key or a blunder, and a pass shows a threat.
  if (!plies[0].assessment.empty() || plies[0].move.is_null()) return false;

  constexpr std::size_t short_game = 6;
  constexpr std::size_t longest_combination = 19;
  constexpr std::size_t longest_solution = 59;
  constexpr int moves_given_at_odds = 4;
  const bool opening = pieces > army && developed <= moves_given_at_odds;
  const bool has_players = !clues.names[Colour::White].empty() && !clues.names[Colour::Black].empty();
  if (opening && plies.size() >= short_game && !is_forcing_line(score)) return true;
  constexpr int nearly_all_pieces = 26;
  if (pieces >= nearly_all_pieces && plies.size() > short_game + 1 && !is_forcing_line(score)) return true;
  if (!has_players || !clues.has_result)
    return plies.size() > (pieces > army ? 2 * longest_combination : longest_solution);
  if (plies.size() > longest_combination || (opening && plies.size() >= short_game)) return true;
  return plies.size() >= (pieces > army ? short_game : 2 * short_game) && !is_forcing_line(score);
}

void make_game(Record& record) {
  record.kind = ItemKind::Game;
  for (const std::string_view key : {"solution", "marks", "answer-marks"}) record.remove(key);
  record.clues.comments.clear();
  record.set("moves", record.clues.movetext);
}

bool make_figure_if_kingless(Record& record, Diagnostics& diagnostics) {
  const SourceText text = record.text("fen");
  if (record.has("legal") || !goal_text_of(record).empty()) return false;
  const auto fen = parse_fen(text.value);
  if (!fen) return false;
  const Bitboard kings = fen->setup.board.pieces(Role::King);
  const bool chapter = !record.clues.movetext.empty();
  const SourceText moves = record.text("solution");
  if (kings.count() > 1 || (kings && !chapter)) return false;
  const ParsedScore script = parse_score(moves.value, Language::English, false);
  if (!script.main.moves.empty() && (kings || !chapter)) return false;

  if (!script.main.moves.empty()) {
    diagnostics.note(Code::LostText, moves.span(),
                     "a board with no Kings is a figure, so these moves are left out",
                     "add the Kings, or show the moves as arrows");
  } else if (kings && fen->setup.board.pieces(Colour::White) && fen->setup.board.pieces(Colour::Black)) {
    diagnostics.note(Code::IllegalPosition, text.span(),
                     "this board has only one King, so it is set as a figure",
                     "add the other King if it is meant as an exercise");
  }
  record.kind = ItemKind::Figure;
  record.remove("solution");
  record.remove("answer-marks");
  record.set("legal", "false", text);
  return true;
}

}  // namespace caxton

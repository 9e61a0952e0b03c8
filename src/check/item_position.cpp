#include "check/item_position.hpp"

#include <fmt/format.h>

#include "check/continued_games.hpp"
#include "check/words/implied_keys.hpp"
#include "check/words/question_words.hpp"
#include "chess/fen.hpp"
#include "document/pieces.hpp"
#include "notation/read/reader.hpp"

namespace caxton {
namespace {

/// The board before any move.
struct StartBoard {
  Setup setup;
  bool turn_is_stated = true;
  Span span;
};

/// Whether all the pieces are on the board, and Chess960 would allow all the FEN's rights to castle.
bool fits_chess960(std::string_view text) {
  constexpr int all_pieces = 32;
  const auto fen = parse_fen(text, Variant::Chess960);
  return fen && fen->setup.board.occupied().count() == all_pieces &&
         !(fen->setup.castling - possible_castling(fen->setup.board, Variant::Chess960));
}

std::optional<StartBoard> start_board_of(const Item& item, bool is_teaching, Diagnostics& diagnostics) {
  if (item.pieces) {
    const auto board = read_pieces(*item.pieces, item.move_language, diagnostics);
    if (!board) return std::nullopt;
    const Bitboard castling = unstated_castling(*board, item.variant);
    return StartBoard{{.board = *board, .castling = castling, .variant = item.variant}, false, item.span};
  }
  if (is_teaching && !item.has_board()) return StartBoard{{}, false, item.span};
  if (item.fen.empty() && item.variant == Variant::Standard)
    return StartBoard{Position().setup(), true, item.span};
  if (item.fen.empty()) return StartBoard{parse_fen(start_fen, item.variant)->setup, true, item.span};
  const auto fen = parse_fen(item.fen.value, item.variant);
  if (!fen) {
    diagnostics.add(fen.error(), item.fen);
    return std::nullopt;
  }
  if (const Bitboard lost = fen->setup.castling - possible_castling(fen->setup.board, fen->setup.variant);
      lost && !is_teaching) {
    std::vector<std::string> squares;
    for (const Square rook : lost) squares.push_back(name_of(rook));
    diagnostics.warning(
        Code::IllegalPosition, item.fen.span(*fen->castling_field),
        fmt::format("the right to castle with a Rook on {} is dropped: King and Rook are not both at home",
                    listed(squares, "or")),
        fits_chess960(item.fen.value) ? "for Chess960, add `variant: chess960`, or that Variant tag in PGN"
                                      : "remove it from the FEN, or write - for no rights");
  }
  return StartBoard{fen->setup, fen->turn_field.has_value(), item.fen.span()};
}

/// Cuts the moves short after the one that `after` names.
void stop_after(const SourceText& after, Score& score, Diagnostics& diagnostics) {
  const std::string_view text = trimmed(after.value);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string dots = replace_all(replace_all(std::string(text.substr(digits)), " ", ""), "…", "...");
  const auto number = parse_int(text.substr(0, digits));
  if (!number || dots.find_first_not_of('.') != std::string::npos) {
    return diagnostics.error(Code::BadValue, after.span(), in_quotes(text) + " is not a move number",
                             "write 12 for White's twelfth move, and 12... for Black's");
  }
  const std::int64_t kept = ply_of(*number, dots.size() > 1) + 1 - ply_of(score.start);
  if (kept < 0 || kept > std::ssize(score.main.plies)) {
    const Position end = final_position(score);
    const bool black_ends = end.turn() == Colour::White;
    return diagnostics.error(Code::BadValue, after.span(),
                             fmt::format("the moves do not include move {}", text),
                             fmt::format("they run from {} to {}{}", score.start.move_number(),
                                         end.move_number() - (black_ends ? 1 : 0), black_ends ? "..." : ""));
  }
  score.main.plies.resize(kept);
}

bool is_only_a_picture(const Item& item) {
  return item.moves.empty() && item.given.empty() && item.question().solution.empty() &&
         item.question().goal.empty();
}

/// The item set up with a given side to move at the start.
class TrialSetUp {
 public:
  TrialSetUp(const Item& item, const StartBoard& opening, Colour turn, bool is_teaching) : item_(item) {
    Setup setup = opening.setup;
    setup.turn = turn;
    set_up.diagram = setup;
    // A teaching position knows only the orthodox castling.
    const bool castles_as_chess960 = setup.variant == Variant::Chess960 &&
                                     (setup.castling & possible_castling(setup.board, setup.variant));
    const auto start =
        is_teaching && !castles_as_chess960 ? Position::teaching(setup) : Position::from(setup);
    if (!start) {
      diagnostics.error(Code::IllegalPosition, opening.span, start.error().reason, start.error().remedy);
      return;
    }
    if (!play(item.moves, *start)) return;
    if (!item.after.empty() && !item.moves.empty())
      stop_after(item.after, set_up.history.back(), diagnostics);
    const Position shown = *set_up.position();
    set_up.diagram = shown.setup();
    if (item.to_move && item.to_move->value != shown.turn() &&
        !(shown.is_teaching() && is_only_a_picture(item))) {
      diagnostics.error(
          Code::WrongSide, item.to_move->span,
          fmt::format("the side to move is given as {}, but {} {} on the move", name_of(item.to_move->value),
                      item.moves.empty() ? "the FEN has" : "the moves leave", name_of(shown.turn())),
          "correct the one that is wrong, or leave this out");
    }
    if (!item.given.empty()) set_up.has_given = play(item.given, shown);
  }

  [[nodiscard]] bool leaves_on_move(std::optional<Colour> side) const {
    return !side || (!set_up.history.empty() && set_up.position()->turn() == side);
  }

  ItemPosition set_up;
  Diagnostics diagnostics;

 private:
  bool play(const SourceText& moves, const Position& from) {
    const PieceOrigins* origins = item_.lead_in ? &item_.lead_in->positions.back().origins : nullptr;
    ScoreReading reading =
        moves.empty()
            ? ScoreReading{{from}}
            : read_score(moves.value, from, {item_.language_of(moves), set_up.history, false, origins});
    for (const Fault& fault : reading.faults) diagnostics.add(fault, moves);
    set_up.history.push_back(std::move(reading.score));
    return !reading.failed();
  }

  const Item& item_;
};

/// Black, if the solution is numbered `1...`. A plain `1` is no sign: old books number Black's key so too.
/// By convention Black starts some problems, too.
std::optional<Colour> side_by_solution(const Item& item, const std::optional<Goal>& goal) {
  if (traits_of(goal).starter == Colour::Black) return Colour::Black;
  const bool starts_with_the_mover = traits_of(goal).player != GoalPlayer::AfterPass;
  return starts_with_the_mover && numbered_side(item.question().solution.value) == Colour::Black
             ? std::optional(Colour::Black)
             : std::nullopt;
}

/// The side whose piece is to move or to be helped, or the opponent of the one that is to be attacked.
std::optional<Colour> side_by_subject(const Board& board, const Claim& claim) {
  const bool is_unnamed = !claim.square && !claim.role;
  const Bitboard named = is_unnamed ? board.pieces(Role::King) : pieces_named(claim, board);
  const bool is_enemy = is_unnamed || claim.traits().subject == GoalSubject::EnemyPiece;
  for (const Colour side : both_colours) {
    if (named && !(named - board.pieces(side))) return is_enemy ? ~side : side;
  }
  return std::nullopt;
}

/// Who moves in a beginner's question, as far as the board shows it.
std::optional<Colour> side_by_board(const Board& board, const std::optional<Goal>& goal) {
  if (!board.pieces(Colour::White) && board.pieces(Colour::Black)) return Colour::Black;
  if (traits_of(goal).answer == AnswerShape::AnyMove && goal->kind() != GoalKind::FreePiece)
    return side_by_subject(board, goal->claims.front());
  if (!goal || goal->kind() != GoalKind::EscapeCheck) return std::nullopt;
  for (const Colour side : both_colours) {
    if (Position::teaching({board, side}).in_check()) return side;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Position> ItemPosition::position() const {
  return history.empty() ? std::nullopt : std::optional(final_position(history.back()));
}

ItemPosition set_up_position(const Item& item, const std::optional<Goal>& goal, Diagnostics& diagnostics,
                             Captions captions) {
  // A question in the author's own words needs no Kings, just as a beginner's goal needs none.
  bool is_teaching = !item.legal || traits_of(goal).is_lesson;
  std::optional<StartBoard> opening = start_board_of(item, is_teaching, diagnostics);
  if (!opening) return {};
  std::vector<TwinChange> changes;
  if (!item.change.empty()) {
    auto made = make_changes(item.change.value, opening->setup);
    if (!made) {
      diagnostics.add(made.error(), item.change);
      return {};
    }
    changes = std::move(*made);
    opening->span = item.change.span();
  }
  is_teaching |= opening->setup.board.pieces(Role::King).count() < 2 &&
                 (goal ? !goal->traits().needs_kings : asks_in_own_words(item));
  std::optional<Colour> asked = goal ? goal->mover : std::nullopt;
  const bool is_threat = traits_of(goal).player == GoalPlayer::AfterPass;
  if (!asked && captions == Captions::Read && !is_threat && !opening->turn_is_stated)
    asked = mover_in_words(item);
  if (!asked) asked = side_by_solution(item, goal);
  const SourceText& first_moves = !item.moves.empty()           ? item.moves
                                  : item.movie().frames.empty() ? item.given
                                                                : item.movie().frames.front().moves;

  std::optional<Colour> turn;
  // The parts of an exercise may ask about either side.
  if (item.part != 0 && first_moves.empty())
    turn = item.to_move ? item.to_move->value : item.is_twin() ? std::nullopt : asked;
  if (!turn && opening->turn_is_stated) turn = opening->setup.turn;
  if (!turn && item.moves.empty() && item.to_move) turn = item.to_move->value;
  if (!turn && numbered_side(first_moves.value) == Colour::Black) turn = Colour::Black;
  if (!turn && first_moves.empty()) turn = asked;
  if (!turn && is_teaching && !is_only_a_picture(item) &&
      (first_moves.empty() || !opening->setup.board.pieces(Colour::White)))
    turn = side_by_board(opening->setup.board, goal);
  if (turn && turn != opening->setup.turn && opening->turn_is_stated) opening->setup.en_passant.reset();
  std::optional<TrialSetUp> attempt(std::in_place, item, *opening, turn.value_or(Colour::White), is_teaching);
  // Unnumbered moves do not show who starts, but what is said of the side after them does.
  const auto fits = [&](const TrialSetUp& tried) {
    return !tried.diagnostics.has_errors() && tried.leaves_on_move(asked);
  };
  if (!turn && (asked || item.to_move) && !fits(*attempt)) {
    if (const TrialSetUp other(item, *opening, Colour::Black, is_teaching); fits(other))
      attempt.emplace(other);
  }
  diagnostics.append(attempt->diagnostics);
  attempt->set_up.changes = std::move(changes);
  attempt->set_up.turn_is_stated = item.to_move || (opening->turn_is_stated && item.has_board());
  return std::move(attempt->set_up);
}

}  // namespace caxton

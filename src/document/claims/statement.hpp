/// What a clause says of the board.
#pragma once

#include "document/claims/goal_reader.hpp"

namespace caxton {

enum class Fact : std::uint8_t {
  Check,
  DoubleCheck,
  Checkmate,
  Stalemate,
  NoMove,
  Score,      ///< "1-0". Only a mate speaks against it, since a game may be given up or agreed drawn.
  MoveCount,  ///< "the only legal move"
  Stands,     ///< "the Knight on f6"
  Fork,
  Pin,   ///< Or a skewer: two pieces stand on one line of attack.
  Lead,  ///< "White is a Pawn up"
  Level,
  Owns,    ///< "Black has two Rooks"
  Result,  ///< A mate, a win, a draw or a gain that is still to be played.
};

/// It is true of one moment only, and the board shows it beyond doubt.
[[nodiscard]] constexpr bool is_about_king(Fact fact) { return fact <= Fact::Score; }
[[nodiscard]] constexpr bool is_about_material(Fact fact) {
  return fact == Fact::Lead || fact == Fact::Level || fact == Fact::Owns;
}

/// As much as words say of a piece.
struct PieceInWords {
  std::optional<Colour> colour;
  std::optional<Role> role;
  Bitboard squares = Bitboard::all();
  std::string_view square_name;  ///< As typed.
};

struct Statement {
  Fact fact = Fact::Result;
  TextRange range;
  std::size_t begin = 0;  ///< Its words.
  std::size_t end = 0;
  std::optional<std::size_t> line_end;  ///< The last word of "White wins after 5. Nd6 Qxd6".

  /// For a check, a mate or a stalemate on the board, the side that suffers it. Else the side that acts or
  /// has. For a score, the winner.
  std::optional<Colour> side;
  std::optional<Colour> mover;  ///< As the text last named him.
  std::vector<Claim> claims;    ///< Of a result, the alternatives. Of a lead, its size.
  PieceInWords actor;
  std::vector<PieceInWords>
      targets;               ///< For a pin, the one in front first. For a gain, the piece that is won.
  int count = 0;             ///< Of pieces or of legal moves.
  bool is_for_both = false;  ///< "Each side has one Rook."

  bool is_denied = false;
  bool is_bare = false;          ///< "Checkmate." In a title it is only a topic.
  bool is_event = false;         ///< "White gives check" may tell of the next move.
  bool is_about = false;         ///< "A pretty mate" may be a few forced moves away.
  bool is_still = false;         ///< "is pinned" tells of no move.
  bool may_be_unplayed = false;  ///< "White wins a Pawn with check" may tell of a move never played.
  bool is_final = false;         ///< It is about the end of the play: "ends up a Rook ahead", "1-0".
  bool is_current = false;       ///< "already", "at the moment"
  bool is_of_king = false;       ///< "The King has no legal move" says nothing of the other pieces.
  bool is_open = false;          ///< "Can White mate in two?"
  bool follows_words = false;    ///< Its paragraph has words before it that no pattern reads.
  bool follows_action = false;   ///< They tell of a move.
};

/// For a match of the rule `claim`, `sighting` or `mention`. Nothing if it says nothing that can be checked.
/// `reader` is the side that "you" play, if any.
[[nodiscard]] std::optional<Statement> statement_of(const PhraseMatch& claim, const MatchedText& from,
                                                    std::optional<Colour> reader);

}  // namespace caxton

#include "check/provers/spoils.hpp"

namespace caxton {

int Spoils::points() const {
  int sum = 0;
  for (const Role role : all_roles) sum += role_points[role] * trade[role];
  return sum;
}

bool Spoils::include(const Claim& claim) const {
  const int minors = trade[Role::Knight] + trade[Role::Bishop];
  const int rooks = trade[Role::Rook];
  const int queens = trade[Role::Queen];
  switch (claim.prize) {
    case Prize::Pawn: return trade[Role::Pawn] > 0 && points() <= trade[Role::Pawn] && !winner_promotes;
    case Prize::Exchange: return rooks > 0 && minors < 0 && queens == 0;
    case Prize::Piece:
      return minors > 0 || minors + rooks + queens > 0 ||
             (queens > 0 && points() >= role_points[Role::Knight]);
    case Prize::Rook: return rooks > 0 && minors + rooks > 0;
    case Prize::Queen: return queens > 0;
    case Prize::Material:
    case Prize::Amount: break;
  }
  // A Pawn or two beside a promotion are not what the line is played for.
  return points() >= std::max(points_of(claim), winner_promotes ? role_points[Role::Knight] : 0);
}

bool Spoils::have_kind_of(const Claim& claim) const {
  if (claim.prize == Prize::Material || claim.prize == Prize::Amount) return points() >= points_of(claim);
  if (claim.prize == Prize::Piece) return trade[Role::Knight] + trade[Role::Bishop] > 0;
  return trade[claim.prize == Prize::Pawn    ? Role::Pawn
               : claim.prize == Prize::Queen ? Role::Queen
                                             : Role::Rook] > 0;
}

Claim Spoils::greatest_prize() const {
  for (const Prize prize : {Prize::Queen, Prize::Rook, Prize::Exchange, Prize::Piece, Prize::Pawn}) {
    if (const Claim claim{GoalKind::Material, 0, prize}; include(claim)) return claim;
  }
  return {GoalKind::Material};
}

Trade lead_in_pieces(const Board& board, Colour side) {
  Trade lead{};
  for (const Role role : all_roles)
    lead[role] = board.pieces(side, role).count() - board.pieces(~side, role).count();
  return lead;
}

Spoils spoils_between(const Board& start, const Board& end, Colour side) {
  Spoils spoils{lead_in_pieces(end, side)};
  const Trade before = lead_in_pieces(start, side);
  for (const Role role : all_roles) spoils.trade[role] -= before[role];
  return spoils;
}

std::string prize_in_words(const Claim& claim) {
  constexpr EnumArray<Prize, std::string_view, 7> words{
      {"material", "a Pawn", "the Exchange", "a piece", "a Rook", "the Queen", ""}};
  return claim.prize == Prize::Amount ? counted(claim.count, "point") : std::string(words[claim.prize]);
}

MaterialTarget target_of(const Position& start, Colour solver, std::span<const Claim> claims) {
  std::optional<int> points;
  for (const Claim& claim : claims) {
    if (claim.kind == GoalKind::Material)
      points = std::min(points.value_or(points_of(claim)), points_of(claim));
  }
  MaterialTarget target(start, solver, points.value_or(1));
  for (const Claim& claim : claims) {
    if (claim.prize == Prize::Exchange) target.accept(Role::Rook);
    if (claim.prize == Prize::Piece) target.accept(Role::Knight);
    if (claim.prize == Prize::Rook) target.accept_whole_rook();
    if (claim.prize == Prize::Queen) target.accept(Role::Queen);
  }
  return target;
}

Spoils spoils_of(const Board& counted_from, const Position& start, std::span<const Move> line,
                 Colour winner) {
  Spoils spoils;
  Trade& trade = spoils.trade;
  for (const Role role : all_roles) {
    const auto lost = [&](Colour side) {
      return counted_from.pieces(side, role).count() - start.board().pieces(side, role).count();
    };
    trade[role] = std::max(lost(~winner), 0) - std::max(lost(winner), 0);
    spoils.loser_promotes = spoils.loser_promotes || lost(~winner) < 0;
  }
  Bitboard promoted;  // The winner's new pieces.
  Position position = start;
  for (const Move move : line) {
    const bool winners = position.turn() == winner;
    const bool promotes = move.kind() == MoveKind::Promotion;
    if (const auto victim = position.victim(move)) {
      trade[promoted.has(move.to()) ? Role::Pawn : *victim] += winners ? 1 : -1;
      promoted = promoted - move.to();
    }
    if (winners && (promotes || promoted.has(move.from()))) {
      promoted = promoted - move.from();
      promoted |= move.to();
    }
    spoils.loser_promotes = spoils.loser_promotes || (promotes && !winners);
    position = position.after(move);
  }
  spoils.winner_promotes = promoted.count() > 0;
  while (trade[Role::Knight] * trade[Role::Bishop] < 0) {
    const int step = trade[Role::Knight] > 0 ? 1 : -1;
    trade[Role::Knight] -= step;
    trade[Role::Bishop] += step;
  }
  return spoils;
}

Repetition final_repetition(const Position& start, std::span<const Move> line) {
  std::vector<Position> positions{start};
  for (const Move move : line) positions.push_back(positions.back().after(move));
  bool checks = true;
  for (std::size_t ply = line.size(); ply-- > 0;) {
    checks = checks && (positions[ply].turn() == start.turn() || positions[ply].in_check());
    if (positions[ply].key() == positions.back().key())
      return checks ? Repetition::PerpetualCheck : Repetition::Quiet;
  }
  return Repetition::None;
}

}  // namespace caxton

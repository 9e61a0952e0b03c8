#include "document/claims/statement.hpp"

#include <algorithm>

namespace caxton {
namespace {

constexpr auto fact_senses = std::to_array<Keyword<Fact>>({
    {"check", Fact::Check},
    {"double-check", Fact::DoubleCheck},
    {"checkmate", Fact::Checkmate},
    {"stalemate", Fact::Stalemate},
    {"no-move", Fact::NoMove},
    {"score", Fact::Score},
    {"move-count", Fact::MoveCount},
    {"stands", Fact::Stands},
    {"fork", Fact::Fork},
    {"pin", Fact::Pin},
    {"lead", Fact::Lead},
    {"level", Fact::Level},
    {"owns", Fact::Owns},
    {"result", Fact::Result},
    {"mate-in", Fact::Result},
    {"gain", Fact::Result},
    {"wins", Fact::Result},
});

/// A descriptive square may be counted from either side, and "B3" may be one.
void place_piece(PieceInWords& piece, const PhraseMatch::Filled& slot, const MatchedText& from) {
  const std::string_view name = from.words[slot.begin].range.of(from.text);
  Bitboard squares =
      named_square(slot, from, Colour::White).squares | named_square(slot, from, Colour::Black).squares;
  if (name.size() == 2 && name[0] == 'B') {
    const Bitboard counted = files_of(Role::Bishop) & Bitboard::rank(Rank{name[1] - '1'});
    squares |= counted | flipped_vertically(counted);
  }
  if (squares) piece = {piece.colour, piece.role, squares, name};
}

std::vector<PieceInWords> pieces_in(const PhraseMatch& match, std::string_view slot,
                                    const MatchedText& from) {
  std::vector<PieceInWords> pieces;
  for (const PhraseMatch& man : match.all({slot})) {
    PieceInWords& piece = pieces.emplace_back(PieceInWords{man.colour("owner"), man.role("role")});
    if (man.has("square")) place_piece(piece, *man.find("square"), from);
  }
  return pieces;
}

void read_pieces_of(const PhraseMatch& match, const MatchedText& from, Statement& statement) {
  for (const std::string_view slot : {"striker", "actor"}) {
    for (const PieceInWords& piece : pieces_in(match, slot, from)) statement.actor = piece;
  }
  for (const std::string_view slot : {"victim", "forked", "front", "pinned-man", "shielded"}) {
    for (const PieceInWords& piece : pieces_in(match, slot, from)) statement.targets.push_back(piece);
  }
  if (statement.fact == Fact::Fork && match.has("roles"))
    statement.targets.assign(2, {std::nullopt, match.role("roles")});
  if (statement.fact == Fact::Stands && match.has("target")) {
    if (!match.has("actor"))
      statement.actor = {match.has("side") ? match.colour("side") : match.colour("owner"),
                         match.role("piece")};
    place_piece(statement.actor, *match.find("target"), from);
  }
  for (const PhraseMatch& square : match.has("several") ? match.all({"square"}) : std::vector<PhraseMatch>())
    place_piece(statement.targets.emplace_back(PieceInWords{match.colour("owner"), match.role("roles")}),
                *square.find("square"), from);
  if (statement.fact == Fact::MoveCount) statement.count = match.number("count").value_or(1);
  if (statement.fact == Fact::Owns) {
    statement.actor.role = match.role(match.has("pair") ? "pair" : "owned");
    statement.is_for_both = match.has("each") || match.has("gone");
    statement.count = match.has("pair") || match.has("two") ? 2 : match.number("count").value_or(0);
  }
}

bool read_result(const PhraseMatch& claim, const MatchedText& from, Statement& statement) {
  auto said = goal_words(claim, from);
  // "#2" and "Mate 2" may be the number of an exercise.
  if (!said || (claim.end() - claim.begin() == 2 && claim.has("digits"))) return false;
  if (claim.sense() == "gain") said->claims = {prize_claim(claim)};
  if (claim.has("verdict"))
    said->claims = {{claim.sense("verdict") == "win" ? GoalKind::Win : GoalKind::Draw}};
  if (claim.sense() == "wins") said->claims = {{GoalKind::Win}};
  if (claim.sense() == "mate-in") said->claims = {{GoalKind::Mate, moves_in_words(claim)}};
  if (!said->side && claim.has("actor")) said->side = claim.all({"actor"}).front().colour("owner");
  if (!said->settle_outcome()) return false;
  statement.mover = said->mover;
  statement.side = said->side;
  statement.claims = said->claims;
  statement.is_open = said->is_open;
  statement.is_bare = claim.sense() == "result" && said->is_topic && !claim.has("verdict");
  if (said->prize_role) statement.targets = {{std::nullopt, said->prize_role}};
  statement.count = said->prize_count;
  return true;
}

}  // namespace

std::optional<Statement> statement_of(const PhraseMatch& claim, const MatchedText& from,
                                      std::optional<Colour> reader) {
  const auto fact = find_keyword(fact_senses, claim.sense());
  if (!fact) return std::nullopt;
  Statement statement{.fact = *fact,
                      .range = {from.words[claim.begin()].range.begin, from.words[claim.end() - 1].range.end},
                      .begin = claim.begin(),
                      .end = claim.end(),
                      .side = claim.has("other") ? ~*claim.colour("other") : claim.colour("side"),
                      .is_denied = claim.has("denial"),
                      .is_bare = claim.has("bare"),
                      .is_event = claim.has("event"),
                      .is_about = claim.has("about"),
                      .is_still = claim.has("still"),
                      .may_be_unplayed = claim.has("unplayed"),
                      .is_final = claim.has("final") || claim.has("score"),
                      .is_of_king = claim.has("the-king")};
  if (claim.has("reader")) statement.side = reader;
  if (claim.has("after-line")) statement.line_end = claim.end() - 1;
  if (fact == Fact::Result)
    return read_result(claim, from, statement) ? std::optional(statement) : std::nullopt;
  if (claim.has("score") && claim.sense("score") != "draw") statement.side = claim.colour("score");
  read_pieces_of(claim, from, statement);
  for (const PhraseMatch& actor : claim.all({"actor"})) {
    if (actor.has("yours")) statement.actor.colour = reader;
  }
  if (claim.has("forces")) {
    for (const PhraseMatch& piece : claim.all({"piece"}))
      statement.targets.push_back({statement.side, piece.role("piece")});
    return statement;
  }
  if (fact == Fact::Stands) {
    // Without a square, "the Bishop" may be the start of "the Bishop's Pawn".
    const auto has_no_square = [](const PieceInWords& piece) { return piece.square_name.empty(); };
    std::erase_if(statement.targets, has_no_square);
    if (has_no_square(statement.actor)) statement.actor = {};
    if (!statement.actor.role && statement.targets.empty()) return std::nullopt;
  }
  if (fact == Fact::Lead) {
    statement.claims = {prize_claim(claim)};
    statement.count = claim.number("count").value_or(1);
    if (const auto named = find_keyword(prize_names, claim.sense("prizes")))
      statement.claims.front().prize = *named;
    if (statement.side && claim.has("suffered")) statement.side = ~*statement.side;
  }
  return statement;
}

}  // namespace caxton

#include "check/provers/teaching_line.hpp"

#include "check/provers/engine_probe.hpp"
#include "check/provers/table_probe.hpp"
#include "chess/movegen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

struct WinningMove {
  Move move;
  int ways = 0;  ///< How many moves win. Anything above `few_ways` means many.
};
constexpr int few_ways = 3;

struct LineLimits {
  int lookahead = 0;        ///< The moves over which only moves are counted.
  std::size_t longest = 0;  ///< In plies.
};
constexpr LineLimits by_table{10, 120};
constexpr LineLimits by_engine_in_ending{1, 56};
constexpr LineLimits by_engine_in_middlegame{1, 14};

/// Knows the moves of a won position.
class Adviser {
 public:
  virtual ~Adviser() = default;
  /// Nothing if no win is seen.
  virtual std::optional<WinningMove> winning_move(const Position& position) = 0;
  /// The defences to choose from, the most stubborn first.
  virtual std::vector<Move> defences(const Position& position) = 0;
};

class TableAdviser final : public Adviser {
 public:
  explicit TableAdviser(Tablebase& tables) : tables_(tables) {}

  std::optional<WinningMove> winning_move(const Position& position) override {
    const auto wins = [&](Move move) { return tables_.wdl_of_move(position, move) == Wdl::Win; };
    const auto ways = static_cast<int>(std::ranges::count_if(legal_moves(position), wins));
    return ways > 0 ? std::optional(WinningMove{tables_.best_move(position), ways}) : std::nullopt;
  }

  std::vector<Move> defences(const Position& position) override {
    std::vector<Move> moves = captures_first(position);
    const Move best = tables_.best_move(position);
    std::stable_partition(moves.begin(), moves.end(), [&](Move move) { return move == best; });
    return moves;
  }

 private:
  Tablebase& tables_;
};

class EngineAdviser final : public Adviser {
 public:
  EngineAdviser(SolveContext& context, Colour solver) : engine_(context, solver) {}

  std::optional<WinningMove> winning_move(const Position& position) override {
    const auto best = engine_.evaluate(position, NodeBudget::Small);
    if (!best || best->line.empty() || best->chances() < winning_chances) return std::nullopt;
    // The move is printed, so it gets a search of its own.
    const auto after = engine_.evaluate(position.after(best->line.front()), NodeBudget::Small);
    if (!after || after->chances() < winning_chances) return std::nullopt;
    const auto second = count_legal_moves(position) > 1
                            ? engine_.evaluate(position, NodeBudget::Screen, std::span(best->line).first(1))
                            : std::nullopt;
    return WinningMove{best->line.front(), second && second->chances() < winning_chances ? 1 : few_ways + 1};
  }

  /// The engine's choice, and the first few captures that it passes over.
  std::vector<Move> defences(const Position& position) override {
    constexpr std::size_t most = 3;
    const auto best = engine_.evaluate(position, NodeBudget::Small);
    if (!best || best->line.empty()) return {};
    std::vector moves{best->line.front()};
    for (const Move move : captures_first(position)) {
      if (moves.size() < most && move != moves.front() && position.victim(move) &&
          !see_is_negative(position, move))
        moves.push_back(move);
    }
    return moves;
  }

 private:
  EngineProbe engine_;
};

/// Whether `move` mates, or makes a gain that the defender cannot take back and that leaves the solver well
/// ahead.
bool makes_the_point(const Position& start, const Position& before, Move move) {
  constexpr int clear_lead = 2;  // This and the next are in points.
  constexpr int slight_loss = 1;
  const Colour solver = before.turn();
  const Position after = before.after(move);
  if (!has_legal_move(after)) return true;
  if (points_won_by(before, move) == 0) return false;
  for (const Move capture : legal_captures(after)) {
    if (points_won_by(after, capture) > slight_loss + exchange_gain(after.after(capture), capture.to()) ||
        capture.to() == move.to())
      return false;
  }
  const int balance = material_balance(after, solver);
  const bool bare = !after.board().pieces(~solver).several() && after.board().orthogonal_sliders();
  return bare || (balance >= clear_lead && balance - material_balance(start, solver) >= clear_lead);
}

class LineBuilder {
 public:
  LineBuilder(Adviser& adviser, const Position& start, LineLimits limits)
      : adviser_(adviser), start_(start), limits_(limits) {}

  Line build(const Position& position) {
    constexpr std::size_t most_variations = 3;
    const Move defence = most_testing(position, limits_.lookahead).first;
    const std::vector<Move> main = play_on(position, defence, limits_.longest);
    Line line = line_of(main);
    if (main.empty()) return line;
    std::vector<Line>& variations = line.plies.front().alternatives;
    std::vector answers{main[1]};
    const std::vector<Move> defences = adviser_.defences(position);
    for (const Move other : defences) {
      if (other == defence || variations.size() == most_variations ||
          (other != defences.front() && !is_forcing(position, other)))
        continue;
      const std::vector<Move> moves = play_on(position, other, longest_variation);
      // A check that only gives a piece away is no natural defence.
      if (moves.empty() || std::ranges::count(answers, moves[1]) > 0 ||
          (!position.victim(other) && moves[1].to() == other.to()))
        continue;
      answers.push_back(moves[1]);
      variations.push_back(line_of(moves));
    }
    return line;
  }

 private:
  static constexpr std::size_t longest_variation = 14;
  static constexpr std::size_t most_positions = 20'000;
  /// What it asks of the solver to find one of 1, 2 or 3 winning moves, and an underpromotion.
  static constexpr std::array<int, few_ways + 1> demand_by_ways{0, 6, 2, 1};
  static constexpr int underpromotion_demand = 12;

  /// The moves from `defence` to the point, or none if it is not reached within `longest` plies.
  std::vector<Move> play_on(Position position, Move defence, std::size_t longest) {
    std::vector<Move> moves;
    while (!defence.is_null() && moves.size() < longest) {
      const Position defended = position.after(defence);
      const auto answer = adviser_.winning_move(defended);
      if (!answer) break;
      moves.insert(moves.end(), {defence, answer->move});
      if (makes_the_point(start_, defended, answer->move)) return moves;
      position = defended.after(answer->move);
      defence = most_testing(position, limits_.lookahead).first;
    }
    return {};
  }

  /// The defence that asks most of the solver, and how much. Among equals it is the most stubborn.
  std::pair<Move, int> most_testing(const Position& position, int moves) {
    const std::pair key(position.key(), moves);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    std::pair best{Move{}, -1};
    for (const Move defence : adviser_.defences(position)) {
      if (const int asked = demand(position.after(defence), moves); asked > best.second)
        best = {defence, asked};
    }
    return known_[key] = best;
  }

  /// With the solver to move. Taking what is offered asks nothing, and neither does a move among many.
  int demand(const Position& position, int moves) {
    const auto answer = adviser_.winning_move(position);
    if (!answer) return -1;
    if (answer->ways > few_ways) return 0;
    const bool underpromotes = answer->move.underpromotes() && !wins_with_queen(position, answer->move);
    const int own = underpromotes ? underpromotion_demand : demand_by_ways.at(answer->ways);
    if (makes_the_point(start_, position, answer->move)) return underpromotes ? own : 0;
    if (moves <= 1 || known_.size() > most_positions) return own;
    return own + std::max(0, most_testing(position.after(answer->move), moves - 1).second);
  }

  bool wins_with_queen(const Position& position, Move promotion) {
    const Position queened = position.after(Move::promoting(promotion.from(), promotion.to(), Role::Queen));
    return !is_stalemate(queened) && std::ranges::all_of(adviser_.defences(queened), [&](Move defence) {
      return adviser_.winning_move(queened.after(defence)).has_value();
    });
  }

  Adviser& adviser_;
  Position start_;
  LineLimits limits_;
  std::map<std::pair<PositionKey, int>, std::pair<Move, int>> known_;
};

}  // namespace

Line teaching_line(SolveContext& context, const LineCursor& cursor) {
  constexpr int ending_pieces = 12;
  const Colour solver = ~cursor.now.turn();
  const auto build = [&](auto adviser, LineLimits limits) {
    const bool made =
        !cursor.moves.empty() && makes_the_point(cursor.start, cursor.before, cursor.moves.back());
    return made ? Line{} : LineBuilder(adviser, cursor.start, limits).build(cursor.now);
  };
  if (context.tablebase().covers(cursor.now)) return build(TableAdviser(context.tablebase()), by_table);
  if (!context.has_engine()) return {};
  const bool is_ending = cursor.now.board().occupied().count() <= ending_pieces;
  return build(EngineAdviser(context, solver), is_ending ? by_engine_in_ending : by_engine_in_middlegame);
}

std::vector<Move> up_to_the_point(const Position& start, std::vector<Move> line) {
  constexpr std::size_t short_mate = 7;
  if (line.size() <= short_mate && is_checkmate(start.after_line(line))) return line;
  Position position = start;
  for (std::size_t index = 0; index < line.size(); position = position.after(line[index++])) {
    if (index % 2 == 0 && makes_the_point(start, position, line[index])) line.resize(index + 1);
  }
  return line;
}

}  // namespace caxton

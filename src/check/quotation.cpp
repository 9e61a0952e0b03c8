#include "check/quotation.hpp"

#include <fmt/core.h>

#include <numeric>

namespace caxton {

void QuotablePositions::add(const Score& score, int offset) {
  nodes_.push_back({score.start, offset});
  add_line(score.main, nodes_.size() - 1);
}

void QuotablePositions::add_line(const Line& line, std::size_t from) {
  std::vector<std::size_t> before;
  for (const Ply& ply : line.plies) {
    before.push_back(from);
    nodes_.push_back({nodes_[from].position.after(ply.move), nodes_[from].offset, from, ply.move});
    from = nodes_.size() - 1;
  }
  for (std::size_t index = 0; index < before.size(); ++index) {
    for (const Line& alternative : line.plies[index].alternatives) add_line(alternative, before[index]);
  }
}

Score QuotablePositions::path_to(std::size_t node) const {
  std::vector<Move> moves;
  for (; nodes_[node].parent; node = *nodes_[node].parent) moves.push_back(nodes_[node].reached_by);
  std::reverse(moves.begin(), moves.end());
  return {nodes_[node].position, line_of(moves)};
}

std::vector<std::size_t> QuotablePositions::by_preference(bool numbered) const {
  std::vector<std::size_t> order(nodes_.size());
  std::iota(order.begin(), order.end(), 0);
  if (!numbered && preferred_) {  // From the diagram onwards, and then backwards.
    const auto shown = std::find_if(order.begin(), order.end(), [&](std::size_t n) {
      return nodes_[n].position.key() == preferred_->key();
    });
    std::reverse(order.begin(), shown);
    std::rotate(order.begin(), shown, order.end());
  }
  if (numbered && quoted_end_) order.insert(order.begin(), *quoted_end_);
  return order;
}

std::vector<QuotablePositions::Candidate> QuotablePositions::candidates(
    const std::optional<MoveStretch>& first) const {
  constexpr std::size_t most_of_a_kind = 32;
  std::vector<Candidate> found;
  const std::vector<std::size_t> order = by_preference(first.has_value());
  // A threat is played as if the other side had passed.
  for (const bool passed : {false, true}) {
    const std::size_t most = found.size() + most_of_a_kind;
    for (const std::size_t node : order) {
      const Position& position = nodes_[node].position;
      if (found.size() == most) break;
      if (passed && position.in_check()) continue;
      const Position start = passed ? position.after(Move{}) : position;
      if (first && start.turn() != first->side) continue;
      if (!first || start.move_number() == first->number) {
        found.push_back({node, start, passed});
      } else if (start.move_number() + nodes_[node].offset == first->number) {
        found.push_back({node, renumbered(start, first->number), passed});
      }
    }
  }
  return found;
}

Result<Score, Fault> QuotablePositions::read(std::string_view moves,
                                             const std::optional<MoveStretch>& first) {
  std::optional<Fault> furthest;
  std::optional<std::pair<Candidate, Score>> doubtful;
  const auto accept = [&](const Candidate& candidate, Score score) {
    nodes_.push_back({score.start, nodes_[candidate.node].offset});
    add_line(score.main, nodes_.size() - 1);
    quoted_end_ = nodes_.size() - 1;
    return score;
  };
  for (const Candidate& candidate : candidates(first)) {
    Score path = path_to(candidate.node);
    if (candidate.passed) path.main.plies.emplace_back();
    ScoreReading reading = read_score(moves, candidate.start, {language_, std::span(&path, 1)});
    if (reading.score.main.plies.empty() && reading.faults.empty()) break;
    if (reading.faults.empty()) return accept(candidate, std::move(reading.score));
    const auto serious = std::find_if(reading.faults.begin(), reading.faults.end(), [](const Fault& fault) {
      return fault.severity == Severity::Error || fault.code == Code::WrongMark;
    });
    if (serious == reading.faults.end()) {
      if (!doubtful) doubtful.emplace(candidate, std::move(reading.score));
    } else if (!furthest || serious->where.begin > furthest->where.begin) {
      furthest = *serious;
    }
  }
  if (doubtful) return accept(doubtful->first, doubtful->second);
  if (furthest) return *furthest;
  return Fault{Code::IllegalMove,
               {0, moves.size()},
               first ? fmt::format("{} has no move {} in any line here", name_of(first->side), first->number)
                     : in_quotes(moves) + " is not a move in any position here"};
}

}  // namespace caxton

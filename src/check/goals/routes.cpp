// `route` and `capture all`: one piece moves again and again.
#include <fmt/format.h>

#include "check/goals/goals.hpp"
#include "check/goals/lesson_reader.hpp"
#include "solve/lesson/lesson_answers.hpp"

namespace caxton {
namespace {

std::string squares_in_turn(std::span<const Square> squares) {
  std::vector<std::string> names;
  for (const Square square : squares) names.push_back(name_of(square));
  return join(names, " ");
}

/// The squares on which the piece stops. A solution may name the one that it leaves, too.
std::vector<WrittenSquare> stops_of(const SquareList& list, Square from) {
  std::vector<WrittenSquare> stops;
  for (const WrittenSquare& written : list.squares) {
    if (written.square != (stops.empty() ? from : stops.back().square)) stops.push_back(written);
  }
  return stops;
}

using StopsTest = std::function<std::optional<Fault>(std::span<const WrittenSquare> stops, TextRange all)>;

/// `checked.squares` has one right answer, and leaves with the author's if that is right too.
void check_stops(const QuestionInput& question, Square from, const StopsTest& test_stops, bool compare,
                 CheckedQuestion& checked, Diagnostics& diagnostics) {
  std::vector<Square> shown = checked.squares.value_or(std::vector<Square>{});
  const Role role = question.position.board().role_at(from);
  const auto test = [&](std::string_view text) -> std::optional<Fault> {
    const auto list = read_square_list(text, question.item.move_language);
    if (!list) return list.error();
    if (list->number) {
      if (*list->number == std::ssize(shown)) return std::nullopt;
      return wrong_answer({0, text.size()}, fmt::format("it takes {}: {}", counted(shown.size(), "move"),
                                                        squares_in_turn(shown)));
    }
    for (const WrittenSquare& written : list->squares) {
      if (written.role.value_or(role) != role && role != Role::Pawn)
        return wrong_answer(written.where, "the piece that moves is a " + name_of(role));
    }
    const std::vector<WrittenSquare> stops = stops_of(*list, from);
    if (auto fault = test_stops(stops, {0, text.size()})) return fault;
    std::ranges::transform(stops, shown.begin(), &WrittenSquare::square);
    return std::nullopt;
  };
  check_lesson_answer(question, test, compare, checked, diagnostics);
  expect_in_crop(question.item, shown, diagnostics);
  checked.squares = shown;
  if (checked.has_other_ways && question.item.question().unique == true) {
    diagnostics.error(Code::SecondSolution, goal_span(question.item), "there is more than one way",
                      "change the position, or remove `unique: true`");
  }
}

std::optional<Fault> fault_in_route(std::span<const WrittenSquare> stops, TextRange all, const RouteMap& map,
                                    Square from, Square target) {
  for (const auto& [square, role, where] : stops) {
    if (!map.steps_from(from).has(square)) {
      return wrong_answer(where,
                          fmt::format("the piece cannot go from {} to {} in one move that takes nothing",
                                      name_of(from), name_of(square)));
    }
    if (map.unsafe().has(square)) return wrong_answer(where, "an enemy piece attacks " + name_of(square));
    from = square;
  }
  if (from != target) return wrong_answer(all, "this route does not end on " + name_of(target));
  const std::vector<Square> shortest = map.shortest_route(target);
  if (stops.size() == shortest.size()) return std::nullopt;
  return wrong_answer(all, fmt::format("there is a route of {}: {}", counted(shortest.size(), "move"),
                                       squares_in_turn(shortest)));
}

}  // namespace

void check_route(const QuestionInput& question, const Claim& claim, bool compare, CheckedQuestion& checked,
                 Diagnostics& diagnostics) {
  const std::optional<Square> from = find_subject(question, claim, checked, diagnostics);
  if (!from) return;
  const Board& board = question.position.board();
  const Square target = claim.target.value_or(*from);
  const RouteMap map(board, *from);
  std::vector<Square> route = map.shortest_route(target);
  if (route.empty()) {
    return diagnostics.error(
        Code::GoalNotMet, goal_span(question.item),
        fmt::format("{} has no route to {}{}", piece_in_words(board, *from), name_of(target),
                    board.occupied().has(target) ? ", where a piece stands"
                    : map.unsafe().has(target)   ? ", which an enemy piece attacks"
                                                 : ""),
        "on a route a piece takes nothing, and stops on no square that an enemy attacks");
  }
  checked.squares = std::move(route);
  checked.has_other_ways = map.count_routes(target) > 1;
  const auto test = [&](std::span<const WrittenSquare> stops, TextRange all) {
    return fault_in_route(stops, all, map, *from, target);
  };
  check_stops(question, *from, test, compare, checked, diagnostics);
}

void check_capture_all(const QuestionInput& question, const Claim& claim, bool compare,
                       CheckedQuestion& checked, Diagnostics& diagnostics) {
  constexpr std::uint64_t most_nodes = 1'000'000;
  const std::optional<Square> from = find_subject(question, claim, checked, diagnostics);
  if (!from) return;
  const CaptureRun start(question.position.board(), *from);
  const std::string piece = piece_in_words(question.position.board(), *from);
  Budget budget(most_nodes);
  std::vector<std::vector<Square>> orders = start.orders(2, budget);
  if (orders.size() < 2 && budget.exhausted()) {
    return diagnostics.error(Code::Limit, goal_span(question.item), "there are too many orders to try",
                             "take some pieces off the board");
  }
  if (orders.empty() || orders.front().empty()) {
    return diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                             start.left() ? piece + " cannot take every enemy piece, one at each move"
                                          : piece + " has nothing to take",
                             "check the position");
  }
  checked.has_other_ways = orders.size() > 1;
  checked.squares = std::move(orders.front());
  const auto test = [&](std::span<const WrittenSquare> stops, TextRange all) -> std::optional<Fault> {
    CaptureRun run = start;
    for (const auto& [square, role, where] : stops) {
      if (!run.captures().has(square)) {
        return wrong_answer(where, fmt::format("from {} the piece cannot capture on {}",
                                               name_of(run.square()), name_of(square)));
      }
      run = run.after(square);
    }
    if (!run.left()) return std::nullopt;
    return wrong_answer(all, "this leaves " + piece_in_words(question.position.board(), run.left().first()));
  };
  check_stops(question, *from, test, compare, checked, diagnostics);
}

}  // namespace caxton

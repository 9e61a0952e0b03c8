#include "generate/generate.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

#include "chess/fen.hpp"
#include "generate/makers.hpp"

namespace caxton {
namespace {

struct Recipe {
  std::string_view kind;
  Maker* make;
  std::string_view title;
  std::string_view roles;  ///< The letters of the usual pieces. One that is repeated comes more often.
  std::array<std::pair<int, int>, 3> pieces;  ///< The least and the most at each level.
};

constexpr auto recipes = std::to_array<Recipe>({
    {"reach", make_reach, "Where Can It Go?", "RBQNKPRBN", {{{1, 4}, {4, 7}, {14, 20}}}},
    {"attackers", make_attackers, "Who Attacks It?", "RBQNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"defenders", make_defenders, "Who Guards It?", "RBQNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"undefended", make_undefended, "Unguarded Pieces", "RBNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"route", make_route, "Find the Way", "RBNRBNQK", {{{3, 6}, {5, 8}, {7, 11}}}},
    {"capture all", make_capture_all, "Capture Them All", "RBNQ", {{{4, 5}, {6, 7}, {8, 9}}}},
    {"place", make_place, "Make It Mate", "QQRRBN", {{{4, 7}, {8, 11}, {14, 18}}}},
    {"escape check", make_escape, "Get Out of Check", "QRBRBN", {{{4, 7}, {8, 11}, {14, 18}}}},
    {"mate in 1", make_mate_in_one, "Mate in One", "QQRRBN", {{{4, 7}, {9, 12}, {16, 20}}}},
    {"mate in 2", make_mate_in_two, "Mate in Two", "QQQRRBN", {{{5, 8}, {9, 12}, {14, 18}}}},
});

/// An order that has failed so often, or has made so many boards that are known, is given up for good. The
/// search ends when so many orders in a row are such.
constexpr int most_attempts = 60'000;
constexpr int most_repeats = 300;
constexpr int most_failed_orders = 200;

Order next_order(const Recipe& recipe, const GenerateOptions& options, Dealer& dealer) {
  Order order{options.level};
  if (options.roles.empty()) {
    const char letter = recipe.roles[dealer.number(0, static_cast<int>(recipe.roles.size()) - 1)];
    order.role = piece_from_letter(letter).value_or(Piece{}).role;
  } else {
    order.role = options.roles[dealer.number(0, static_cast<int>(options.roles.size()) - 1)];
  }
  const auto [least, most] = recipe.pieces[options.level - 1];
  order.pieces = options.pieces.value_or(dealer.number(least, most));
  order.is_bare = options.level == 1 && !options.pieces;
  return order;
}

/// Nothing if none was found that is not in `known`.
std::optional<Item> fresh_exercise(const Recipe& recipe, const Order& order, bool counts_pieces,
                                   Dealer& dealer, std::unordered_set<std::string>& known) {
  for (int attempt = 0, repeats = 0; attempt < most_attempts && repeats < most_repeats; ++attempt) {
    dealer.board = {};
    const std::optional<Made> made = recipe.make(order, dealer);
    if (!made || (counts_pieces && dealer.board.occupied().count() != order.pieces)) continue;
    const std::string fen = to_fen({dealer.board});
    if (known.insert(fen).second) {
      Item item{.fen = {fen}};
      item.edit<Question>() = {.goal = written_goal({{made->claim}}), .solution = {made->solution}};
      return item;
    }
    ++repeats;
  }
  return {};
}

}  // namespace

std::vector<std::string> generated_kinds() {
  std::vector<std::string> kinds;
  kinds.reserve(recipes.size());
  for (const Recipe& recipe : recipes) kinds.emplace_back(recipe.kind);
  return kinds;
}

Generated generate_exercises(const GenerateOptions& options) {
  const Recipe& recipe = *std::ranges::find(recipes, options.kind, &Recipe::kind);
  Generated made{std::string(recipe.title), options.level == 1 ? "beginners" : "classroom"};
  Dealer dealer(options.seed);
  std::unordered_set<std::string> known;
  std::set<std::pair<Role, int>> given_up;
  for (int failed = 0; made.items.size() < options.count && failed < most_failed_orders;) {
    const Order order = next_order(recipe, options, dealer);
    const std::pair kind(order.role, order.pieces);
    std::optional<Item> item = given_up.contains(kind)
                                   ? std::nullopt
                                   : fresh_exercise(recipe, order, options.pieces.has_value(), dealer, known);
    failed = item ? 0 : failed + 1;
    if (!item) given_up.insert(kind);
    if (item) made.items.push_back(std::move(*item));
  }
  return made;
}

}  // namespace caxton

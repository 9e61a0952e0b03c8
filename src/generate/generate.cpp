#include "generate/generate.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/files.hpp"
#include "check/clean_check.hpp"
#include "check/provers/best_play.hpp"
#include "check/themes/tactic.hpp"
#include "chess/fen.hpp"
#include "generate/makers.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

struct Recipe {
  std::string_view kind;
  Maker* make;
  std::string_view roles;  ///< The letters of the usual pieces. One that is repeated comes more often.
  std::array<std::pair<int, int>, 3> pieces;  ///< The least and the most at each level.
  bool is_mixed_in = false;
  int variants = 1;
};

constexpr std::string_view mixed_kind = "mixed";

constexpr auto recipes = std::to_array<Recipe>({
    {"name", make_name, "P", {}},
    {"reach", make_reach, "RBQNKPRBN", {{{1, 4}, {4, 7}, {14, 20}}}},
    {"safe squares", make_safe_squares, "NNBBRRK", {{{3, 4}, {5, 7}, {14, 20}}}, true},
    {"attackers", make_attackers, "RBQNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"defenders", make_defenders, "RBQNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"undefended", make_undefended, "RBNP", {{{3, 4}, {6, 8}, {14, 20}}}},
    {"route", make_route, "RBNRBNQK", {{{3, 6}, {5, 8}, {7, 11}}}},
    {"capture all", make_capture_all, "RBNQ", {{{4, 5}, {6, 7}, {8, 9}}}},
    {"count material", make_count, "RBNQ", {{{3, 6}, {7, 10}, {14, 20}}}},
    {"attack", make_attack, "RRBBNNQ", {{{3, 4}, {5, 7}, {14, 18}}}, true},
    {"protect", make_protect, "NBRP", {{{3, 4}, {5, 7}, {14, 18}}}, true},
    {"save", make_save, "NNBBRP", {{{4, 6}, {6, 8}, {14, 18}}}, true, 4},
    {"give check", make_check, "RRBBNNQ", {{{3, 4}, {5, 7}, {14, 18}}}, true, 2},
    {"escape check", make_escape, "QRBRBN", {{{4, 7}, {8, 11}, {14, 18}}}, true},
    {"is checkmate", make_is_mate, "QQRRBN", {{{4, 7}, {8, 11}, {14, 18}}}, false, 2},
    {"is stalemate", make_is_stalemate, "QQRBN", {{{3, 5}, {5, 7}, {7, 9}}}, false, 2},
    {"can castle", make_castling, "RBBNQ", {{{6, 8}, {9, 12}, {14, 18}}}, false, 2},
    {"place", make_place, "QQRRBN", {{{4, 7}, {8, 11}, {14, 18}}}},
    {"mate in 1", make_mate_in_one, "QQRRBN", {{{4, 7}, {9, 12}, {16, 20}}}, true},
    {"mate in 2", make_mate_in_two, "QQQRRBN", {{{5, 8}, {9, 12}, {14, 18}}}},
    {"win material", make_gain, "NNBBRRQP", {{{8, 10}, {11, 14}, {16, 20}}}, true, 2},
    {"fork", make_fork, "NNNQQRBP", {{{7, 9}, {11, 14}, {16, 20}}}, true},
    {"pin", make_pin, "RB", {{{7, 9}, {11, 14}, {16, 20}}}, true},
    {"skewer", make_skewer, "RRBBQ", {{{7, 9}, {11, 14}, {16, 20}}}, true},
    {"discovered attack", make_discovery, "NNBBR", {{{8, 10}, {11, 14}, {16, 20}}}, true},
    {"defend", make_defence, "QQRR", {{{8, 11}, {11, 14}, {16, 20}}}, true},
});

/// An order that has failed so often, or has made so many boards that are known, is given up for good. The
/// search ends when so many orders in a row are such.
constexpr int most_attempts = 60'000;
constexpr int most_repeats = 300;
constexpr int most_failed_orders = 200;

/// Whether White has a piece that is not about to be taken back on `last`.
bool keeps_piece(const Board& board, Square last) {
  Bitboard pieces = board.pieces(Colour::White) - board.pieces(Role::Pawn) - board.pieces(Role::King);
  if (board.attackers(Colour::Black, last)) pieces -= last;
  return static_cast<bool>(pieces);
}

CheckOptions own_searches_only() {
  CheckOptions options;
  options.engine = "none";
  options.cache_results = false;
  return options;
}

}  // namespace

class Generator::Run {
 public:
  Run(Generator& generator, const GenerateOptions& options)
      : generator_(generator), options_(options), dealer_(options.seed) {}

  std::vector<Item> make() && {
    std::vector<Item> items;
    std::set<std::tuple<std::string_view, Role, int, int>> given_up;
    for (int failed = 0; items.size() < options_.count && failed < most_failed_orders;) {
      World& world = generator_.solvers_.world();
      stop_if_cancelled(world);
      world.progress(Stage::Generating, generator_.known_.size(), generator_.total_);
      const Recipe& recipe = next_recipe();
      const Order order = next_order(recipe);
      const std::tuple sort(recipe.kind, order.role, order.pieces, order.variant);
      std::optional<Item> item = given_up.contains(sort) ? std::nullopt : fresh_exercise(recipe, order);
      failed = item ? 0 : failed + 1;
      if (!item) given_up.insert(sort);
      if (item) items.push_back(std::move(*item));
    }
    return items;
  }

 private:
  /// Each of `count` things in a random order, and then again in another.
  std::size_t draw(std::vector<std::size_t>& bag, std::size_t count) {
    for (std::size_t next = bag.empty() ? 0 : count; next < count; ++next) bag.push_back(next);
    std::swap(bag[dealer_.number(0, static_cast<int>(bag.size()) - 1)], bag.back());
    const std::size_t drawn = bag.back();
    bag.pop_back();
    return drawn;
  }

  const Recipe& next_recipe() {
    if (options_.kind != mixed_kind) return *std::ranges::find(recipes, options_.kind, &Recipe::kind);
    while (true) {
      if (const Recipe& recipe = recipes[draw(recipe_bag_, recipes.size())]; recipe.is_mixed_in)
        return recipe;
    }
  }

  Order next_order(const Recipe& recipe) {
    Order order{.level = options_.level, .style = {Notation::Algebraic, options_.language}};
    if (options_.roles.empty()) {
      const char letter = recipe.roles[dealer_.number(0, static_cast<int>(recipe.roles.size()) - 1)];
      order.role = piece_from_letter(letter).value_or(Piece{}).role;
    } else {
      order.role = options_.roles[dealer_.number(0, static_cast<int>(options_.roles.size()) - 1)];
    }
    const auto [least, most] = recipe.pieces[options_.level - 1];
    order.pieces = options_.pieces.value_or(dealer_.number(least, most));
    order.is_bare = options_.level == 1 && !options_.pieces;
    // A bag of four keeps Yes and No from simply taking turns.
    if (recipe.variants > 1)
      order.variant = options_.variant.value_or(static_cast<int>(draw(variant_bag_, 4)) % recipe.variants);
    return order;
  }

  /// Gives it the line that the checker finds, if that starts with its key and is short.
  bool confirm(Made& made, const Order& order) {
    constexpr std::size_t most_plies = 4;
    const Position start = Position::teaching({dealer_.board});
    const bool defends = made.claim.kind == GoalKind::Defend;
    std::vector<Move> line{made.key};
    if (!defends) {
      const auto found = check_cleanly({start, made.claim}, generator_.solvers_);
      if (!found || !found->trade) return false;
      line = moves_of(found->solution.value().main);
      const auto point = point_of(start, line, Colour::White);
      const std::optional<TacticKind> means = made.claim.traits().means;
      if (line[0] != made.key || line.size() > (means ? most_plies : 2) || !point ||
          (means && point->kind != means))
        return false;
      // A beginner counts what he sees taken, and learns that a skewer has the greater piece in front.

      if (found->trade->values != spoils_of(start.board(), start,
                                            after_recaptures(LineCursor(start).after_line(line)).moves,
                                            Colour::White)
                                      .trade.values ||
          (means == TacticKind::Skewer && role_points[point->first] == role_points[point->second]))
        return false;
      // An ending of Pawns alone may be lost, whatever was won on the way.
      if (const Board end = final_position(found->solution.value()).board();
          !keeps_piece(end, line.back().to()))
        return false;
      // A test does not say which tactic to look for.
      if (options_.kind == mixed_kind) made.claim = {GoalKind::Material};
    }
    made.solution = write_moves(start, line, order.style);
    return check_cleanly({start, made.claim, line}, generator_.solvers_).has_value();
  }

  /// Nothing if none was found that is not known.
  std::optional<Item> fresh_exercise(const Recipe& recipe, const Order& order) {
    for (int attempt = 0, repeats = 0; attempt < most_attempts && repeats < most_repeats; ++attempt) {
      dealer_.board = {};
      std::optional<Made> made = recipe.make(order, dealer_);
      if (!made || (options_.pieces && dealer_.board.occupied().count() != order.pieces) ||
          (!made->key.is_null() && !confirm(*made, order)))
        continue;
      const std::string fen =
          to_fen({.board = dealer_.board, .turn = made->turn, .castling = made->castling});
      const Goal goal{{made->claim}};
      if (generator_.known_.insert(dealer_.board.occupied() ? fen : name_of(goal)).second) {
        Item item{.fen = {fen}};
        item.edit<Question>() = {.goal = written_goal(goal), .solution = {made->solution}};
        return item;
      }
      ++repeats;
    }
    return {};
  }

  Generator& generator_;
  const GenerateOptions& options_;
  Dealer dealer_;
  std::vector<std::size_t> recipe_bag_;
  std::vector<std::size_t> variant_bag_;
};

std::vector<std::string> generated_kinds() {
  std::vector<std::string> kinds;
  kinds.reserve(recipes.size() + 1);
  for (const Recipe& recipe : recipes) kinds.emplace_back(recipe.kind);
  kinds.emplace_back(mixed_kind);
  return kinds;
}

Generator::Generator(World& world, std::size_t total) : solvers_(world, own_searches_only()), total_(total) {}

std::vector<Item> Generator::make(const GenerateOptions& options) { return Run(*this, options).make(); }

}  // namespace caxton

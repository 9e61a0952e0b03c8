#include "check/play/playable.hpp"

#include <fmt/format.h>

#include <atomic>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/parallel.hpp"
#include "check/cache/text_cache.hpp"
#include "check/play/play_tree.hpp"
#include "chess/fen.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

using nlohmann::json;

std::string spelled(Move move) { return move.is_null() ? "" : to_uci(move); }

/// Without the positions, which follow from the ways.
std::string tree_text(std::span<const PlayNode> tree) {
  json nodes = json::array();
  for (const PlayNode& node : tree) {
    json data{{"ways", json::array()}, {"also", json::array()}, {"misses", json::array()}};
    for (const auto& [move, reply, next] : node.ways)
      data["ways"].push_back({spelled(move), spelled(reply), next.value_or(0)});
    for (const Move move : node.also) data["also"].push_back(spelled(move));
    for (const auto& [move, reply, flaw] : node.misses)
      data["misses"].push_back({spelled(move), spelled(reply), flaw});
    nodes.push_back(std::move(data));
  }
  return nodes.dump();
}

std::vector<PlayNode> read_tree(const std::string& text, const Position& start) {
  const json nodes = json::parse(text);
  std::vector<PlayNode> tree(nodes.size(), PlayNode{start});
  const auto move_of = [](const Position& position, const json& word) {
    return legal_move_from_uci(position, word.get<std::string>()).value_or(Move{});
  };
  for (std::size_t index = 0; index < tree.size(); ++index) {
    PlayNode& node = tree[index];
    for (const json& way : nodes[index]["ways"]) {
      const Move move = move_of(node.position, way[0]);
      const Position after = node.position.after(move);
      const Move reply = move_of(after, way[1]);
      const auto next = way[2].get<std::size_t>();
      node.ways.push_back({move, reply, next == 0 ? std::nullopt : std::optional(next)});
      if (next != 0) tree.at(next).position = reply.is_null() ? after : after.after(reply);
    }
    for (const json& move : nodes[index]["also"]) node.also.push_back(move_of(node.position, move));
    for (const json& miss : nodes[index]["misses"]) {
      const Move move = move_of(node.position, miss[0]);
      node.misses.push_back({move, move_of(node.position.after(move), miss[1]), miss[2].get<Flaw>()});
    }
  }
  return tree;
}

std::vector<PlayNode> sorted_or_loaded(const CheckedItem& item, const Score& solution, bool goal_is_stated,
                                       Solvers& solvers) {
  const CheckedQuestion& question = item.question;
  const MoveStyle style{Notation::Pgn};
  std::string key = fmt::format("{}|{}|{}|{}|{}", to_fen(solution.start.setup()),
                                write_score(solution, style), question.goal ? name_of(*question.goal) : "",
                                goal_is_stated, keyword_for(verdict_words, question.verdict));
  for (const Move move : question.keys) key += to_uci(move);
  if (item.given) key += "|" + to_fen(item.given->start.setup()) + write_score(*item.given, style);
  std::optional<std::vector<PlayNode>> tree;
  const auto text = cached_text("play", std::move(key), solvers, [&] {
    SolveContext context(solvers, style);
    tree = play_tree(item, goal_is_stated, context);
    return context.engine_failure || tree->empty() ? std::nullopt : std::optional(tree_text(*tree));
  });
  if (tree) return std::move(*tree);
  const bool is_lost = traits_of(question.goal).player == GoalPlayer::Opponent;
  return read_tree(text.value(),
                   is_lost ? solution.start.after(solution.main.plies.front().move) : solution.start);
}

}  // namespace

void add_play_trees(World& world, CheckedFile& file, const CheckOptions& options) {
  std::vector<std::optional<Solvers>> solvers(std::max(1U, options.jobs));
  std::vector<CheckedItem>& items = file.checked.items;
  std::atomic<std::size_t> done = 0;
  world.progress(Stage::Sorting, 0, items.size());
  parallel_for(items.size(), options.jobs, [&](std::size_t index, unsigned worker) {
    stop_if_cancelled(world);
    const Item& written = file.document.items[index];
    CheckedItem& item = items[index];
    if (written.kind() == ItemKind::Exercise && item.verdict != Verdict::Failed && item.question.solution &&
        item.question.choices.empty()) {
      if (!solvers[worker]) solvers[worker].emplace(world, options);
      // An author's own question is printed in place of the goal.
      const bool goal_is_stated = !written.question().goal.empty() && written.question().text.empty();
      item.question.play = sorted_or_loaded(item, *item.question.solution, goal_is_stated, *solvers[worker]);
    }
    world.progress(Stage::Sorting, ++done, items.size());
  });
}

}  // namespace caxton

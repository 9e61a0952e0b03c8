#include "check/prose/subject.hpp"

#include "check/continued_games.hpp"

namespace caxton {
namespace {

NodeId add_lead_in(PositionTree& tree, const LeadIn& lead_in) {
  const TrackedPosition& first = lead_in.positions.front();
  NodeId node = tree.add_root(first.position, ply_of(first.position), &first.origins);
  for (const Move move : lead_in.moves) node = tree.child(node, move);
  tree.add_line(node, line_of(lead_in.sequel));
  return node;
}

}  // namespace

std::optional<ItemNodes> add_item(PositionTree& tree, const Item& item, const CheckedItem& checked) {
  const auto shown = checked.diagram ? Position::from(*checked.diagram) : Illegality{};
  if (!shown) return std::nullopt;
  const Position& first = checked.game ? checked.game->start : *shown;
  ItemNodes nodes{item.id,
                  item.lead_in ? add_lead_in(tree, *item.lead_in) : tree.add_root(first, ply_of(first))};
  nodes.shown = tree.add_line(nodes.start, checked.game ? checked.game->main : Line{});
  nodes.end = nodes.solution = checked.given ? tree.add_line(nodes.shown, checked.given->main) : nodes.shown;
  if (is_played_through(item.kind())) return nodes;

  // The solution may count from 1 and the text go on from the game, or the other way round.
  const auto counted_from = [&](int number, NodeId node) { return 2 * (number - 1 - tree[node].ply / 2); };
  nodes.shifts = {0, counted_from(1, nodes.solution), counted_from(1, nodes.shown)};
  if (checked.given) nodes.shifts.push_back(counted_from(checked.given->start.move_number(), nodes.shown));
  if (const std::optional<Score>& solution = checked.question.solution) {
    // That of a threat starts after a pass.
    if (solution->start.turn() != tree[nodes.solution].scene.position.turn())
      nodes.solution = tree.child(nodes.solution, Move{});
    nodes.end = tree.add_line(nodes.solution, solution->main);
    nodes.shifts.insert(nodes.shifts.begin(), counted_from(solution->start.move_number(), nodes.solution));
  }
  nodes.any_number =
      nodes.end == nodes.start && first.move_number() == 1 && first.board() != Position().board();
  return nodes;
}

Subject subject_at(std::size_t word, const Mentions& mentions, const Subject& usual,
                   const DiagramFinder& find) {
  const ProseWords words = mentions.words;
  const std::vector<DiagramMention>& all = mentions.diagrams;
  if (all.empty()) return usual;
  const auto from = [&](std::size_t at) {
    return std::ranges::lower_bound(all, at, {}, &DiagramMention::word);
  };
  std::span<const DiagramMention> named(from(sentence_begin(words, word)), from(sentence_end(words, word)));
  const bool in_sentence = !named.empty();
  if (!in_sentence && from(word) != all.begin()) named = {from(word) - 1, 1};
  Subject subject = usual;
  const bool leads =
      named.size() == 1 && !named.front().is_aside && (in_sentence || named.front().paragraph_end > word);
  for (const DiagramMention& diagram : named) {
    const std::optional<TextAnchor> anchor = find(diagram);
    if (!anchor) {
      subject.names_unknown_diagram |= !diagram.is_aside && (in_sentence || diagram.paragraph_end > word);
    } else if (leads && usual.kind == Subject::Kind::RunningText) {
      subject.anchors = {*anchor};
      subject.is_sole_topic = true;
      subject.is_named = in_sentence;
    } else if (usual.kind == Subject::Kind::RunningText) {
      subject.anchors.push_back(*anchor);
    }
  }
  return subject;
}

void QuotedNodes::add(int ply, const Entry& entry) {
  constexpr std::size_t most = 32;
  std::vector<Entry>& entries = by_ply_[ply];
  const auto known =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& other) { return other.at == entry.at; });
  if (known != entries.end()) {
    entries.erase(known);
  } else if (entries.size() == most) {
    entries.erase(entries.begin());
  }
  entries.push_back(entry);
}

std::span<const QuotedNodes::Entry> QuotedNodes::at(int ply) const {
  const auto found = by_ply_.find(ply);
  return found == by_ply_.end() ? std::span<const Entry>() : found->second;
}

}  // namespace caxton

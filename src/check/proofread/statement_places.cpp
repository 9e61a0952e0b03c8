// The positions that a statement may be about, by where it stands.
#include "check/proofread/proofreader.hpp"

#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// How far from its move a remark may look back or ahead.
constexpr int told_plies = 2;
/// In bytes. No more of one is read again for each statement.
constexpr std::size_t longest_question = 1000;

/// The last move before word `at` in its paragraph. Those in brackets that have closed are passed over.
std::optional<std::size_t> move_before(ProseWords words, std::size_t at) {
  constexpr std::size_t furthest = 400;
  int depth = 0;
  for (const std::size_t least = at - std::min(at, furthest);
       at > least && words[at - 1].kind != ProseWord::Kind::Paragraph; --at) {
    const ProseWord& word = words[at - 1];
    depth = std::max(0, depth + (word.text == ")" ? 1 : word.text == "(" ? -1 : 0));
    if (word.kind == ProseWord::Kind::Move && depth == 0) return at - 1;
  }
  return std::nullopt;
}

/// As far as a text is read again for each statement.
ProseWords words_around(const Statement& statement, ProseWords words) {
  constexpr std::size_t reach = 40;
  return words.first(std::min(words.size(), statement.end + reach))
      .subspan(statement.begin - std::min(statement.begin, reach));
}

/// Whether a move, and the words that follow it up to a statement, make that a statement about the move.
bool ties_to_move(ProseWords words) {
  return words.size() <= 3 && std::ranges::none_of(words, [](const ProseWord& word) {
           return word.ends_sentence() ||
                  (word.kind == ProseWord::Kind::Word && !has_phrase("closing-opener", {&word, 1}));
         });
}

}  // namespace

std::optional<Proofreader::Places> Proofreader::places_of(const Statement& statement,
                                                          const PlacedText& text) const {
  const ProseWords words = text.mentions.words;
  const Subject subject = subject_at(statement.begin, text.mentions, text.subject, text.find);
  if (subject.names_unknown_diagram) return std::nullopt;
  Places places;
  if (subject.kind != Subject::Kind::RunningText || subject.is_named) places.anchors = subject.anchors;
  const bool names_its_move =
      statement.fact == Fact::MoveCount && words[statement.end - 1].kind == ProseWord::Kind::Move;
  const bool names_first_move = names_its_move && !move_before(words, statement.begin);
  if (const auto move = statement.line_end ? statement.line_end
                        : names_first_move
                            ? std::nullopt
                            : move_before(words, names_its_move ? statement.end : statement.begin)) {
    const auto& moves = text.mentions.moves;
    const auto index =
        static_cast<std::size_t>(std::ranges::lower_bound(moves, *move, {}, &Mention::word) - moves.begin());
    if (index >= text.quotations.positions.size() || text.quotations.positions[index].empty())
      return std::nullopt;
    places.quoted = text.quotations.positions[index];
    places.move = move;
    places.follows_move = statement.line_end ||
                          (!names_its_move && ties_to_move(words.subspan(*move, statement.begin - *move)));
    if (subject.kind == Subject::Kind::RunningText && !places.follows_move) return std::nullopt;
    if (places.anchors.empty()) places.anchors = {subject.anchors.front()};
  }
  if (!places.follows_move && answers_supposition(statement, text)) return std::nullopt;
  const bool is_teaching = item_ != nullptr && checked_->diagram && subject.anchors.empty();
  return places.anchors.empty() && !is_teaching ? std::nullopt : std::optional(places);
}

/// "What if the Rook moves?" and "What is it called?" are not answered from the diagram.
bool Proofreader::answers_supposition(const Statement& statement, const PlacedText& text) const {
  if (text.role != TextRole::Answer || item_->kind() != ItemKind::Exercise) return false;
  const auto leads_away = [](const SourceText& asked) {
    const std::vector<ProseWord> words =
        prose_words(std::string_view(asked.value).substr(0, longest_question));
    return std::ranges::count(words, ProseWord::Kind::Move, &ProseWord::kind) > 0 ||
           has_phrase("condition", words) || has_phrase("supposition", words) || has_phrase("story", words) ||
           has_phrase("action", words);
  };
  const Question& question = item_->question();
  const bool is_own = !question.text.empty() &&
                      !goal_words(std::string_view(question.text.value).substr(0, longest_question));
  if (is_own && (statement.is_bare || statement.is_event || leads_away(question.text))) return true;
  return !checked_->question.solution && leads_away(item_->caption);
}

std::vector<NodeId> Proofreader::path(NodeId from, NodeId to) const {
  std::vector<NodeId> nodes;
  if (tree_.ancestor_at(to, tree_[from].ply) != from) return nodes;
  for (NodeId node = to; node != from; node = tree_[node].parent.value()) nodes.push_back(node);
  std::ranges::reverse(nodes);
  return nodes;
}

/// A diagram that has no moves may be meant with either side to move.
void Proofreader::add_diagram(const Statement& statement, const TextAnchor& anchor, const PlacedText& text,
                              Scene& scene) const {
  const ItemNodes& nodes = *anchor.item;
  const auto at = [&](NodeId node) { return tree_[node].scene.position; };
  scene.shown.push_back(at(anchor.node));
  // An answer starts by telling its solution, and may go on to other moves.
  scene.may_tell_any_move = !(is_exercise_ && text.role == TextRole::Answer && !statement.follows_words &&
                              checked_->question.solution);
  // A stalemate is shown with its side to move, unless the text speaks of whose move it is.
  if ((statement.fact == Fact::Stalemate || statement.fact == Fact::Checkmate) &&
      is_stalemate(at(anchor.node)) && !has_phrase("on-move", words_around(statement, text.mentions.words)))
    return;
  if (text.role == TextRole::Hint && statement.is_current && !statement.is_event &&
      !statement.follows_words) {
    scene.may_tell_any_move = false;
    return;
  }
  // A result is that of the whole solution.
  if (statement.fact == Fact::Score && statement.is_final && is_exercise_ && text.role == TextRole::Answer) {
    scene.shown = {at(nodes.end)};
    return;
  }
  const bool tells_solution = text.subject.kind == Subject::Kind::RunningText || may_tell_solution(text.role);
  const bool is_game = item_ != nullptr && is_played_through(item_->kind());
  if (!is_game) scene.shown.push_back(at(nodes.shown));
  if (const auto turned = tree_[anchor.node].parent ? std::nullopt : with_other_turn(at(anchor.node)))
    scene.shown.push_back(*turned);
  if (const auto before = tree_[nodes.shown].parent) scene.near.push_back(at(*before));
  // The caption of a game, and an answer, may speak of any moment.
  for (const NodeId node : tree_.last_written()) {
    if (is_game || (tree_[node].ply >= tree_[nodes.shown].ply &&
                    tree_.ancestor_at(node, tree_[nodes.shown].ply) == nodes.shown))
      (is_game || tells_solution ? scene.shown : scene.near).push_back(at(node));
  }
}

Scene Proofreader::scene_of(const Statement& statement, const Places& places, const PlacedText& text) const {
  Scene scene;
  const auto at = [&](NodeId node) { return tree_[node].scene.position; };
  const auto add_around = [&](NodeId node, NodeId line_end) {
    scene.shown.push_back(at(node));
    const int ply = tree_[node].ply;
    for (int other = ply - told_plies; other <= ply + told_plies; ++other) {
      // "The only legal move" is the one just played, or the next.
      if (statement.fact == Fact::MoveCount && other != ply - 1) continue;
      if (is_about_king(statement.fact) && other < ply) continue;
      if (const auto near = tree_.ancestor_at(other < ply ? node : line_end, other))
        scene.near.push_back(at(*near));
    }
    if (!is_about_material(statement.fact) || at(node).is_teaching()) return;
    // Material is counted once an exchange is over.
    for (std::optional<NodeId> next = node; (next = tree_.ancestor_at(line_end, tree_[*next].ply + 1)) &&
                                            at(tree_[*next].parent.value()).victim(tree_[*next].move);)
      scene.shown.push_back(at(*next));
    const Move last = tree_[node].move;
    const Move back = last.is_null() || !at(tree_[node].parent.value()).victim(last)
                          ? Move{}
                          : cheapest_capture(at(node), last.to());
    if (!back.is_null() && exchange_gain(at(node), last.to()) >= 0)
      scene.shown.push_back(at(node).after(back));
  };
  for (const NodeId node : places.quoted) add_around(node, node);
  if (places.follows_move) return scene;
  if (places.anchors.empty()) {
    scene.shown = {checked_->asked_position().value(), Position::teaching(checked_->diagram.value())};
    if (const auto turned = with_other_turn(scene.shown.front())) scene.shown.push_back(*turned);
    if (const auto& solution = checked_->question.solution)
      (may_tell_solution(text.role) ? scene.shown : scene.near).push_back(final_position(*solution));
    scene.may_tell_any_move = true;
  } else if (text.subject.kind == Subject::Kind::Frame) {
    add_around(places.anchors.back().node, places.anchors.back().line_end);
    const bool shows_start = item_->movie().frame_moment == FrameMoment::Before;
    if (statement.fact == Fact::Score && statement.is_final) return scene;
    // A frame tells of its own checks, and not of those of the next.
    if (statement.fact == Fact::Check &&
        !path(places.anchors.front().node, places.anchors.back().node).empty())
      scene.near.clear();
    if (shows_start || !is_about_king(statement.fact)) scene.shown.push_back(at(places.anchors.front().node));
    // Of each move some denial is true, so one is held to the diagram.
    if (statement.is_denied) return scene;
    for (const NodeId node : path(places.anchors.front().node, places.anchors.back().node))
      scene.shown.push_back(at(node));
  } else if (text.role == TextRole::Note && text.subject.kind != Subject::Kind::RunningText) {
    add_around(places.anchors.front().node, places.anchors.front().line_end);
    if (!statement.may_be_unplayed) return scene;
    const Position now = scene.shown.back();
    for (const auto& from : {std::optional(now), with_other_turn(now)}) {
      for (const Move move : from ? legal_moves(*from) : MoveList()) scene.near.push_back(from->after(move));
    }
  } else {
    add_diagram(statement, places.anchors.front(), text, scene);
  }
  return scene;
}

ClaimPosition Proofreader::claim_position(NodeId node, const TextAnchor& anchor,
                                          std::vector<Move>& line) const {
  const ItemNodes& nodes = *anchor.item;
  const bool in_solution =
      is_exercise_ && tree_.ancestor_at(node, tree_[nodes.solution].ply) == nodes.solution;
  NodeId root = in_solution ? nodes.solution : node;
  for (int back = 0; !in_solution && back < told_plies; ++back) root = tree_[root].parent.value_or(root);
  std::vector<NodeId> way = path(root, node);
  const auto pass =
      std::ranges::find_if(way.rbegin(), way.rend(), [&](NodeId step) { return tree_[step].move.is_null(); });
  const bool has_passed = pass != way.rend();
  if (has_passed) way = path(root = *pass, node);

  const bool on_main_line = !has_passed && tree_.ancestor_at(nodes.end, tree_[node].ply) == node;
  ClaimPosition at{LineCursor(tree_[root].scene.position),
                   tree_[root].scene.position.turn(),
                   {},
                   on_main_line,
                   in_solution && !has_passed};
  for (const NodeId step : way) at.cursor = at.cursor.after(tree_[step].move);
  for (const NodeId step : path(node, on_main_line ? nodes.end : anchor.line_end)) {
    if (tree_[step].move.is_null() || (!in_solution && line.size() > 4 * told_plies)) break;
    line.push_back(tree_[step].move);
  }
  at.cursor.ahead = line;
  if (!at.in_exercise) {
    const bool in_variation = node == anchor.node && !on_main_line && !has_passed;
    at.solver = in_variation ? tree_[anchor.line_start].scene.position.turn() : ~at.cursor.now.turn();
  } else if (kept_ && (on_main_line || (node == anchor.node && !anchor.in_try))) {
    at.kept = kept_->kind == GoalKind::Lose ? Claim{GoalKind::Win} : kept_;
    if (kept_->kind == GoalKind::Lose) at.solver = ~at.solver;
  }
  return at;
}

/// The first is the one that a message speaks of.
std::vector<NodeId> Proofreader::result_nodes(const Statement& statement, const Places& places,
                                              const PlacedText& text) {
  std::vector<NodeId> nodes = places.quoted;
  if (places.follows_move) return nodes;
  const TextAnchor& anchor = places.anchors.back();
  const ItemNodes& item = *anchor.item;
  const bool is_remark = text.role == TextRole::Note && text.subject.kind != Subject::Kind::RunningText;
  if (text.subject.kind == Subject::Kind::Frame) {
    std::vector<NodeId> frame = path(places.anchors.front().node, anchor.node);
    nodes.insert(nodes.end(), frame.rbegin(), frame.rend());
    nodes.push_back(places.anchors.front().node);
  } else if (is_remark) {
    nodes.push_back(anchor.node);
  } else if (is_exercise_) {
    const std::vector<NodeId> line = path(item.solution, item.end);
    // A gain is easier to judge once the key is known.
    const bool is_keyed = kept_ && kept_->kind != GoalKind::Lose && !line.empty() &&
                          statement.claims.front().kind == GoalKind::Material &&
                          statement.side.value_or(checked_->question.solver) == checked_->question.solver;
    nodes.push_back(is_keyed ? line.front() : item.solution);
    if (statement.follows_action || (statement.follows_words && may_tell_solution(text.role))) {
      nodes.insert(nodes.end(), line.begin(), line.end());
    } else if (const auto& solution = checked_->question.solution;
               solution && text.role == TextRole::Answer) {
      const auto written =
          std::ranges::count_if(solution->main.plies, [](const Ply& ply) { return ply.where.end > 0; });
      if (written > 0) nodes.push_back(line[static_cast<std::size_t>(written) - 1]);
    }
  } else if (!statement.follows_action && item.shown == anchor.node &&
             (item_ == nullptr || item_->kind() == ItemKind::Figure)) {
    nodes.push_back(anchor.node);
    const auto turned = with_other_turn(tree_[anchor.node].scene.position);
    if (turned && (!tree_[anchor.node].parent || statement.mover))
      nodes.push_back(tree_.add_root(*turned, tree_[anchor.node].ply + 1));
  } else {
    return {};
  }
  return nodes;
}

}  // namespace caxton

#include "check/proofread/proofreader.hpp"

#include <fmt/format.h>

#include "solve/material/material.hpp"

namespace caxton {
namespace {

/// How far from its move a remark may look back or ahead.
constexpr int told_plies = 2;
constexpr std::size_t most_scene_positions = 200;

MoveStyle author_style(const Item* item, const CheckedItem* checked) {
  if (item == nullptr) return {Notation::Algebraic};
  const std::optional<Score>& score = checked->question.solution ? checked->question.solution : checked->game;
  return {score && score->descriptive ? Notation::Descriptive : Notation::Algebraic, item->move_language};
}

Fault fault_of(const Objection& objection, TextRange where, std::string_view typed) {
  return {Code::WrongText, where,
          fmt::format("{} {}: {}", in_quotes(replace_all(std::string(typed), "\n", " ")),
                      objection.is_certain ? "is not true" : "seems not to be true", objection.reason),
          "correct it or take it out, or check the position and the moves", objection.severity};
}

std::optional<Position> with_other_turn(const Position& position) {
  Setup setup = position.setup();
  setup.turn = ~setup.turn;
  setup.en_passant.reset();
  if (position.is_teaching()) return Position::teaching(setup);
  const auto turned = Position::from(setup, LastMove::MayBeImpossible);
  return turned ? std::optional(*turned) : std::nullopt;
}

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

}  // namespace

Proofreader::Proofreader(const Item* item, const CheckedItem* checked, PositionTree& tree, Solvers& solvers)
    : item_(item), checked_(checked), tree_(tree), context_(solvers, author_style(item, checked)) {
  context_.starts_in_table = item != nullptr && !is_played_through(item->kind);
  if (item == nullptr) return;
  const std::optional<Goal>& goal = checked->question.goal;
  is_exercise_ = !is_played_through(item->kind) && (item->kind != ItemKind::Figure || goal);
  checks_results_ = !goal || goal->traits().result != GoalResult::None ||
                    (goal->kind() != GoalKind::None && goal->traits().answer != AnswerShape::Line &&
                     !goal->traits().is_lesson);
  if (goal && checked->verdict >= Verdict::Supported && goal->claims.size() == 1 &&
      goal->traits().result != GoalResult::None)
    kept_ = goal->claims.front();
}

void Proofreader::read(const PlacedText& text, std::span<const Statement> statements,
                       std::vector<Fault>& faults) {
  for (const Statement& statement : statements) {
    // A title, a hint or a question may name a topic: "Stalemate".
    const bool may_be_topic = text.role == TextRole::Title || (is_exercise_ && text.role < TextRole::Answer);
    const std::optional<Places> places = places_of(statement, text);
    if (!places || (statement.is_bare && may_be_topic && !places->follows_move)) continue;
    std::optional<Objection> objection = to_mover(statement, statements, text);
    if (!objection)
      objection = statement.fact == Fact::Result ? to_result(statement, *places, text)
                                                 : to_fact(statement, *places, text);
    if (!objection) continue;
    const std::size_t begin =
        places->follows_move
            ? text.mentions.words[move_before(text.mentions.words, statement.begin).value()].range.begin
            : statement.range.begin;
    const TextRange where{begin, statement.range.end};
    faults.push_back(fault_of(*objection, where, where.of(text.text)));
  }
}

std::optional<Fault> Proofreader::read_sign(const Annotation& annotation, std::string_view typed,
                                            const TextAnchor& at) {
  std::vector<Move> line;
  ClaimPosition position = claim_position(at.node, at, line);
  position.in_exercise &= checks_results_;
  const auto objection = outcomes_.to_sign(annotation, position);
  return objection ? std::optional(fault_of(*objection, {0, typed.size()}, typed)) : std::nullopt;
}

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
  if (const auto move = names_first_move
                            ? std::nullopt
                            : move_before(words, names_its_move ? statement.end : statement.begin)) {
    const auto& moves = text.mentions.moves;
    const auto index =
        static_cast<std::size_t>(std::ranges::lower_bound(moves, *move, {}, &Mention::word) - moves.begin());
    if (index >= text.quotations.positions.size() || text.quotations.positions[index].empty())
      return std::nullopt;
    places.quoted = text.quotations.positions[index];
    places.follows_move =
        !names_its_move && statement.begin - *move <= 3 &&
        std::none_of(words.begin() + static_cast<std::ptrdiff_t>(*move),
                     words.begin() + static_cast<std::ptrdiff_t>(statement.begin), [](const ProseWord& word) {
                       return word.ends_sentence() || (word.kind == ProseWord::Kind::Word &&
                                                       !has_phrase("closing-opener", {&word, 1}));
                     });
    if (subject.kind == Subject::Kind::RunningText && !places.follows_move) return std::nullopt;
    if (places.anchors.empty()) places.anchors = {subject.anchors.front()};
  }
  const bool is_teaching = item_ != nullptr && checked_->diagram && subject.anchors.empty();
  return places.anchors.empty() && !is_teaching ? std::nullopt : std::optional(places);
}

std::vector<NodeId> Proofreader::path(NodeId from, NodeId to) const {
  std::vector<NodeId> nodes;
  if (tree_.ancestor_at(to, tree_[from].ply) != from) return nodes;
  for (NodeId node = to; node != from; node = tree_[node].parent.value()) nodes.push_back(node);
  std::ranges::reverse(nodes);
  return nodes;
}

/// A diagram that has no moves may be meant with either side to move.
void Proofreader::add_diagram(const TextAnchor& anchor, TextRole role, Scene& scene) const {
  const ItemNodes& nodes = *anchor.item;
  const auto at = [&](NodeId node) { return tree_[node].scene.position; };
  scene.shown.push_back(at(anchor.node));
  scene.may_tell_any_move = true;
  const bool is_game = item_ != nullptr && is_played_through(item_->kind);
  if (!is_game) scene.shown.push_back(at(nodes.shown));
  if (const auto turned = tree_[anchor.node].parent ? std::nullopt : with_other_turn(at(anchor.node)))
    scene.shown.push_back(*turned);
  if (const auto before = tree_[nodes.shown].parent) scene.near.push_back(at(*before));
  // The caption of a game, and an answer, may speak of any moment.
  for (const NodeId node :
       std::span(tree_.written()).last(std::min(most_scene_positions, tree_.written().size()))) {
    if (is_game || (tree_[node].ply >= tree_[nodes.shown].ply &&
                    tree_.ancestor_at(node, tree_[nodes.shown].ply) == nodes.shown))
      (is_game || role >= TextRole::Hint ? scene.shown : scene.near).push_back(at(node));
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
      if (statement.fact <= Fact::NoMove && other < ply) continue;
      if (const auto near = tree_.ancestor_at(other < ply ? node : line_end, other))
        scene.near.push_back(at(*near));
    }
    if (statement.fact < Fact::Lead) return;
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
      (text.role >= TextRole::Hint ? scene.shown : scene.near).push_back(final_position(*solution));
    scene.may_tell_any_move = true;
  } else if (text.subject.kind == Subject::Kind::Frame) {
    add_around(places.anchors.back().node, places.anchors.back().line_end);
    const bool shows_start = item_->frame_moment == FrameMoment::Before;
    if (shows_start || statement.fact > Fact::NoMove) scene.shown.push_back(at(places.anchors.front().node));
    // Of each move some denial is true, so one is held to the diagram.
    if (statement.is_denied) return scene;
    for (const NodeId node : path(places.anchors.front().node, places.anchors.back().node))
      scene.shown.push_back(at(node));
  } else if (text.role == TextRole::Note && text.subject.kind != Subject::Kind::RunningText) {
    add_around(places.anchors.front().node, places.anchors.front().line_end);
  } else {
    add_diagram(places.anchors.front(),
                text.subject.kind == Subject::Kind::RunningText ? TextRole::Answer : text.role, scene);
  }
  return scene;
}

std::optional<Objection> Proofreader::to_fact(const Statement& statement, const Places& places,
                                              const PlacedText& text) {
  const Scene scene = scene_of(statement, places, text);
  const bool is_state = statement.fact <= Fact::NoMove;
  const bool places_piece =
      checked_ != nullptr && checked_->question.goal && checked_->question.goal->kind() == GoalKind::Place;
  // After moves that are told in words, the position is no longer known.
  const bool has_moved_on = statement.follows_action && !places.follows_move &&
                            (statement.fact == Fact::Stands || (scene.may_tell_any_move && !is_exercise_));
  if (has_moved_on || places_piece) return std::nullopt;
  Statement meant = statement;
  meant.follows_action &= !places.follows_move && text.subject.kind != Subject::Kind::Frame;
  meant.is_about |=
      statement.follows_words && scene.may_tell_any_move && !places.follows_move && statement.is_bare;
  const auto reason = refute_fact(meant, scene, context_);
  if (!reason) return std::nullopt;
  // Under a diagram, "White gives checkmate" may be its task, and "a classic mate" its subject.
  if (statement.fact == Fact::Checkmate && statement.is_about && scene.may_tell_any_move &&
      !scene.shown.front().in_check()) {
    meant = {.side = statement.side ? std::optional(~*statement.side) : std::nullopt,
             .claims = {{GoalKind::Mate}}};
    const auto wins = [&](const Position& position) {
      return position.is_teaching() || std::ranges::any_of(both_colours, [&](Colour side) {
               return meant.side.value_or(side) == side &&
                      material_balance(position, side) >= role_points[Role::Rook];
             });
    };
    if (std::ranges::any_of(scene.shown, wins) || (is_exercise_ && !to_result(meant, places, text)))
      return std::nullopt;
  }
  return Objection{*reason, is_state ? Severity::Error : Severity::Warning};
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
    if (statement.follows_action || (statement.follows_words && text.role >= TextRole::Hint)) {
      nodes.insert(nodes.end(), line.begin(), line.end());
    } else if (const auto& solution = checked_->question.solution;
               solution && text.role == TextRole::Answer) {
      const auto written =
          std::ranges::count_if(solution->main.plies, [](const Ply& ply) { return ply.where.end > 0; });
      if (written > 0) nodes.push_back(line[static_cast<std::size_t>(written) - 1]);
    }
  } else if (!statement.follows_action && item.shown == anchor.node &&
             (item_ == nullptr || item_->kind == ItemKind::Figure)) {
    nodes.push_back(anchor.node);
    const auto turned = with_other_turn(tree_[anchor.node].scene.position);
    if (turned && (!tree_[anchor.node].parent || statement.mover))
      nodes.push_back(tree_.add_root(*turned, tree_[anchor.node].ply + 1));
  } else {
    return {};
  }
  return nodes;
}

std::optional<Objection> Proofreader::to_result(const Statement& statement, const Places& places,
                                                const PlacedText& text) {
  if (!checks_results_ || statement.claims.empty() || places.anchors.empty()) return std::nullopt;
  const Claim& claim = statement.claims.front();
  // "Can White mate in one?" sets a false task, unless the answer says No.
  if (statement.is_open && !(kept_ && kept_->kind == GoalKind::Mate && claim.count > 0 &&
                             claim.count < kept_->count && item_->question.answer.empty()))
    return std::nullopt;
  std::vector<NodeId> nodes = result_nodes(statement, places, text);
  if (statement.mover && !places.follows_move) {
    const auto other_turn = [&](NodeId node) { return tree_[node].scene.position.turn() != statement.mover; };
    if (is_exercise_ && text.role != TextRole::Note ? other_turn(places.anchors.front().item->solution)
                                                    : (std::erase_if(nodes, other_turn), false))
      return std::nullopt;
  }
  const bool is_task =
      !places.follows_move && text.role != TextRole::Note && text.subject.kind == Subject::Kind::Caption;
  std::optional<Objection> first;
  for (const NodeId node : nodes) {
    std::vector<Move> line;
    ClaimPosition at = claim_position(node, places.anchors.back(), line);
    at.is_offered = at.in_exercise && text.role == TextRole::Answer && places.follows_move &&
                    at.cursor.moves.size() == 1 && !at.kept &&
                    statement.side.value_or(at.solver) == at.solver;
    // A side that is lost may still go on to win the game.
    const bool tells_game = !at.in_exercise && at.on_main_line && node != places.anchors.back().item->end &&
                            claim.count == 0 && claim.kind != GoalKind::Material;
    const Position& end = tree_[places.anchors.back().item->end].scene.position;
    if (tells_game && !(is_checkmate(end) && statement.side.value_or(at.solver) == end.turn()))
      return std::nullopt;
    auto objection = outcomes_.to_words(
        statement, at, is_task && at.cursor.moves.size() <= (is_exercise_ ? 0U : told_plies));
    if (!objection) return std::nullopt;
    if (!first || objection->severity < first->severity) first = std::move(objection);
  }
  return first;
}

/// "White to play wins; Black to play draws" is about both, and only one half is about this position.
std::optional<Objection> Proofreader::to_mover(const Statement& statement, std::span<const Statement> all,
                                               const PlacedText& text) const {
  if (!is_exercise_ || !checks_results_ || !statement.mover || text.role >= TextRole::Answer ||
      text.subject.anchors.empty() || !text.mentions.moves.empty() ||
      &statement != &*std::ranges::find(all, statement.mover, &Statement::mover))
    return std::nullopt;
  const Colour turn = tree_[text.subject.anchors.front().item->solution].scene.position.turn();
  if (statement.mover == checked_->diagram.value().turn ||
      std::ranges::count(all, turn, &Statement::mover) > 0)
    return std::nullopt;
  return Objection{fmt::format("it is {}'s turn", name_of(turn))};
}

}  // namespace caxton

#include "check/proofread/proofreader.hpp"

#include <fmt/format.h>

#include "check/provers/spoils.hpp"
#include "notation/read/syntax/evaluations.hpp"

namespace caxton {
namespace {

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

}  // namespace

Proofreader::Proofreader(const Item* item, const CheckedItem* checked, PositionTree& tree, Solvers& solvers)
    : item_(item), checked_(checked), tree_(tree), context_(solvers, author_style(item, checked)) {
  context_.starts_in_table = item != nullptr && !is_played_through(item->kind());
  if (item == nullptr) return;
  const std::optional<Goal>& goal = checked->question.goal;
  is_exercise_ = !is_played_through(item->kind()) && (item->kind() != ItemKind::Figure || goal);
  const GoalTraits& traits = traits_of(goal);
  checks_results_ = !goal || traits.has_result() ||
                    (claims_something(goal) && traits.answer != AnswerShape::Line && !traits.is_lesson);
  if (traits.has_result() && checked->verdict >= Verdict::Supported && goal->claims.size() == 1)
    kept_ = goal->claims.front();
}

void Proofreader::read(const PlacedText& text, std::span<const Statement> statements,
                       std::vector<Fault>& faults) {
  // Each costs a look at many positions, and a fault that is repeated so often has been told.
  constexpr int most_statements = 1000;
  read_signs_after_mates(text, faults);
  for (const Statement& statement : statements) {
    if (++statements_ > most_statements) return;
    // A title, a hint or a question may name a topic: "Stalemate".
    const bool may_be_topic = text.role == TextRole::Title || (is_exercise_ && sets_task(text.role));
    const std::optional<Places> places = places_of(statement, text);
    if (!places || (statement.is_bare && may_be_topic && !places->follows_move)) continue;
    std::optional<Objection> objection = to_mover(statement, statements, text);
    if (!objection)
      objection = statement.fact == Fact::Result ? to_result(statement, *places, text)
                                                 : to_fact(statement, *places, text);
    if (!objection) continue;
    const std::size_t begin = places->follows_move && !statement.line_end
                                  ? text.mentions.words[places->move.value()].range.begin
                                  : statement.range.begin;
    const TextRange where{begin, statement.range.end};
    faults.push_back(fault_of(*objection, where, where.of(text.text)));
  }
}

void Proofreader::read_signs_after_mates(const PlacedText& text, std::vector<Fault>& faults) {
  constexpr std::size_t longest_sign = 8;
  for (std::size_t index = 0; index < text.quotations.positions.size(); ++index) {
    const std::vector<NodeId>& nodes = text.quotations.positions[index];
    if (nodes.size() != 1 || !is_checkmate(tree_[nodes.front()].scene.position)) continue;
    const std::size_t begin = text.mentions.words[text.mentions.moves[index].word].range.end + 1;
    if (begin >= text.text.size() || text.text[begin - 1] != ' ') continue;
    const std::string_view ahead = text.text.substr(begin, longest_sign);
    const std::string_view sign = ahead.substr(0, ahead.find_first_of(" \n.,;)"));
    if (!glyph_of(sign)) continue;
    const Position& mate = tree_[nodes.front()].scene.position;
    if (const auto objection =
            outcomes_.to_sign({Annotation::Kind::Evaluation, std::string(sign)}, {LineCursor(mate)}))
      faults.push_back(fault_of(*objection, {begin, begin + sign.size()}, sign));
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

/// The end of the play is known only in the answer to an exercise whose gain is exact.
std::optional<Objection> Proofreader::to_final_lead(const Statement& lead, const PlacedText& text) const {
  if (text.role != TextRole::Answer || lead.follows_words || !text.mentions.moves.empty() ||
      !item_->given.empty())
    return std::nullopt;
  const CheckedQuestion& question = checked_->question;
  if (!question.trade || !question.solution) return std::nullopt;
  Trade ahead = lead_in_pieces(question.solution->start.board(), question.solver);
  for (const Role role : all_roles) ahead[role] += (*question.trade)[role];
  const auto reason = refute_lead(lead, ahead, question.solver);
  return reason ? std::optional(Objection{"in the end " + *reason, Severity::Warning}) : std::nullopt;
}

std::optional<Objection> Proofreader::to_fact(const Statement& statement, const Places& places,
                                              const PlacedText& text) {
  if (statement.fact == Fact::Lead && statement.is_final) return to_final_lead(statement, text);
  const Scene scene = scene_of(statement, places, text);
  const bool is_state = is_about_king(statement.fact);
  const bool places_piece =
      checked_ != nullptr && traits_of(checked_->question.goal).subject == GoalSubject::NewPiece;
  // After moves that are told in words, the position is no longer known.
  const bool has_moved_on = statement.follows_action && !places.follows_move &&
                            (statement.fact == Fact::Stands || is_about_material(statement.fact) ||
                             (scene.may_tell_any_move && !is_exercise_));
  // The solution of a study stops long before the end that its answer may tell of.
  const bool may_tell_end = is_state && may_tell_solution(text.role) && !places.follows_move &&
                            text.role != TextRole::Note && (statement.is_event || statement.follows_words) &&
                            kept_ && (kept_->kind == GoalKind::Win || kept_->kind == GoalKind::Draw);
  if (has_moved_on || places_piece || may_tell_end) return std::nullopt;
  Statement meant = statement;
  meant.follows_action &= !places.follows_move && text.subject.kind != Subject::Kind::Frame;
  meant.is_about |=
      statement.follows_words && scene.may_tell_any_move && !places.follows_move && statement.is_bare;
  const auto reason = refute_fact(meant, scene, context_);
  if (!reason) return std::nullopt;
  // Under a diagram, "White gives checkmate" may be its task, and "a classic mate" its subject.
  if (statement.fact == Fact::Checkmate && statement.is_about && scene.may_tell_any_move &&
      !scene.shown.front().in_check() && has_legal_move(scene.shown.front())) {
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

std::optional<Objection> Proofreader::to_result(const Statement& statement, const Places& places,
                                                const PlacedText& text) {
  if (!checks_results_ || statement.claims.empty() || places.anchors.empty()) return std::nullopt;
  const Claim& claim = statement.claims.front();
  // "Can White mate in one?" sets a false task, unless the answer says No.
  if (statement.is_open && !(kept_ && kept_->kind == GoalKind::Mate && claim.count > 0 &&
                             claim.count < kept_->count && item_->question().answer.empty()))
    return std::nullopt;
  std::vector<NodeId> nodes = result_nodes(statement, places, text);
  if (statement.mover && !places.follows_move) {
    const auto other_turn = [&](NodeId node) { return tree_[node].scene.position.turn() != statement.mover; };
    const bool is_about_start = is_exercise_ && text.role != TextRole::Note;
    if (is_about_start && other_turn(places.anchors.front().item->solution)) return std::nullopt;
    if (!is_about_start) std::erase_if(nodes, other_turn);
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
    // The last remark of a game may sum it up: "Black wins the Queen, White wins the game".
    if (!is_exercise_ && claim.kind == GoalKind::Material && text.role == TextRole::Note &&
        node == places.anchors.back().item->end)
      return std::nullopt;
    if (tells_game && !(is_checkmate(end) && statement.side.value_or(at.solver) == end.turn()))
      return std::nullopt;
    auto objection = outcomes_.to_words(statement, at, is_task && (!is_exercise_ || at.cursor.moves.empty()));
    if (!objection) return std::nullopt;
    if (!first || objection->severity < first->severity) first = std::move(objection);
  }
  return first;
}

/// "White to play wins; Black to play draws" is about both, and only one half is about this position.
std::optional<Objection> Proofreader::to_mover(const Statement& statement, std::span<const Statement> all,
                                               const PlacedText& text) const {
  if (!is_exercise_ || !checks_results_ || !statement.mover || !sets_task(text.role) ||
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

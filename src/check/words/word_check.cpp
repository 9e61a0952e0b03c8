#include "check/words/word_check.hpp"

#include <fmt/format.h>

#include "check/goals/reading.hpp"
#include "check/words/remark_claims.hpp"
#include "check/words/signed_result.hpp"
#include "document/claims/stated_claim.hpp"

namespace caxton {
namespace {

/// Whether a sentence beside this goal can be about what the solver achieves.
bool has_outcome_to_state(GoalKind kind) {
  return kind >= GoalKind::Mate && kind <= GoalKind::PerpetualCheck;
}

class WordChecker {
 public:
  WordChecker(const Item& item, const CheckedItem& checked, const Position& start, Solvers& solvers,
              Diagnostics& diagnostics)
      : item_(item),
        checked_(checked),
        solution_(checked.question.solution),
        inquiry_(solvers.toolbox(),
                 {solution_ && solution_->descriptive ? Notation::Descriptive : Notation::Algebraic,
                  item.move_language}),
        diagnostics_(diagnostics),
        main_(solution_ ? moves_of(solution_->main) : std::vector<Move>{}),
        root_{Trail(start), start.turn()} {
    root_.trail.ahead = main_;
    if (!checked.question.goal || checked.verdict < Verdict::Supported ||
        checked.question.goal->claims.size() > 1)
      return;
    root_.kept = checked.question.goal->claims.front();
    if (root_.kept->kind != GoalKind::Lose) return;
    root_.kept = Claim{GoalKind::Win};
    root_.solver = ~root_.solver;
  }

  void check_text(const SourceText& text, bool is_answer) {
    const std::vector<StatedClaim> claims = stated_claims(text.value);
    const Colour turn = root_.trail.now.turn();
    // "White to play wins; Black to play draws." Only one half is about this position.
    const bool names_the_mover = std::ranges::count(claims, turn, &StatedClaim::mover) > 0;
    bool other_turn = false;
    for (const StatedClaim& claim : claims) {
      if (claim.mover) other_turn = claim.mover != turn;
      if (claim.form == StatedClaim::Form::Shorthand ||
          (claim.form == StatedClaim::Form::Label && !is_answer))
        continue;
      if (other_turn) {
        if (claim.mover && !names_the_mover && !is_answer && claim.moves.empty() &&
            claim.mover != checked_.diagram->turn) {
          diagnostics_.error(
              Code::WrongText, text.span(claim.range),
              fmt::format("the text has {} to move, but it is {}'s turn", name_of(~turn), name_of(turn)),
              "correct the words, or who is to move");
        }
      } else if (claim.moves.empty() || claim.mover) {
        check_task(claim, text, is_answer);
      } else if (const auto moment = after_quoted(claim, text)) {
        hold(claim, *moment, text);
      }
    }
  }

  void check_solution() {
    if (solution_) check_line(solution_->main, root_);
  }

  /// A game has no verdict, so only a mate on the board can belie its result.
  void check_result_on_board(const Line& line, const SourceText& text) {
    const Position& end = root_.trail.now;
    if (!is_checkmate(end)) return;
    const Wdl value = end.turn() == Colour::White ? Wdl::Loss : Wdl::Win;
    for (const Annotation& annotation : line.last_annotations()) {
      const auto result = signed_result(annotation);
      if (result && (value < result->low || value > result->high) && is_written(annotation, text))
        report({name_of(end.turn()) + " is mated"}, true, text, annotation.where);
    }
  }

 private:
  /// Each may cost a search, so a tree of very many is not checked to its end.
  static constexpr int most_claims = 200;

  static bool is_written(const Annotation& annotation, const SourceText& text) {
    return annotation.where.end > annotation.where.begin && annotation.where.end <= text.value.size();
  }

  /// An engine's view of a side line is only worth a look.
  void report(const Refutation& refutation, bool certain, const SourceText& text, TextRange range) {
    const bool wrong = refutation.exact || certain;
    diagnostics_.add(wrong ? Severity::Error : Severity::Note, Code::WrongText, text.span(range),
                     fmt::format("{} {}: {}", in_quotes(range.of(text.value)),
                                 wrong ? "is not true" : "seems not to be true", refutation.reason),
                     "correct it or take it out, or check the position and the moves");
  }

  [[nodiscard]] int mate_length() const {
    return root_.kept && root_.kept->kind == GoalKind::Mate ? root_.kept->count : 0;
  }

  /// A claim about the exercise as a whole. One in the answer may follow on from the solution.
  void check_task(const StatedClaim& stated, const SourceText& text, bool is_answer) {
    if (stated.claims.empty()) return;
    if (is_answer && !main_.empty()) {
      Moment end = root_;
      while (end.trail.moves.size() < main_.size() &&
             solution_->main.plies[end.trail.moves.size()].where.end > 0)
        end.trail = end.trail.after(main_[end.trail.moves.size()]);
      if (!end.trail.moves.empty() && !refute(stated, end)) return;
    }
    const Claim& claim = stated.claims.front();
    const bool solvers = stated.side.value_or(root_.solver) == root_.solver;
    if (stated.claims.size() == 1 && claim.kind == GoalKind::Mate && claim.count > 0 && mate_length() > 0 &&
        solvers && claim.count != mate_length())
      return report({fmt::format("it is a mate in {}", mate_length())}, true, text, stated.range);
    Moment keyed = root_;
    // A gain is easier to judge once the key is known.
    if (root_.kept && solvers && claim.kind == GoalKind::Material && !main_.empty() &&
        root_.trail.now.turn() == root_.solver)
      keyed.trail = keyed.trail.after(main_.front());
    hold(stated, keyed, text);
  }

  /// The point of the main line that the moves quoted before the claim lead to, if they are its start.
  [[nodiscard]] std::optional<Moment> after_quoted(const StatedClaim& claim, const SourceText& text) const {
    Moment moment = root_;
    for (const TextRange& move : claim.moves) {
      if (moment.trail.ahead.empty() || move.of(text.value).find('?') != std::string_view::npos)
        return std::nullopt;
      const Move played = moment.trail.ahead.front();
      if (!possible_readings(move.of(text.value), moment.trail.now, {item_.move_language}).contains(played))
        return std::nullopt;
      moment.trail = moment.trail.after(played);
    }
    return moment;
  }

  /// Words that name no side are the solver's where he keeps his goal, and else may be about either.
  std::optional<Refutation> refute(const StatedClaim& stated, const Moment& moment) {
    if (++claims_ > most_claims) return std::nullopt;
    std::vector<Colour> sides{stated.side.value_or(moment.solver)};
    if (!stated.side && (!moment.kept || moment.kept->kind == GoalKind::BestMove))
      sides.push_back(~moment.solver);
    std::optional<Refutation> first;
    for (const Colour side : sides) {
      for (const Claim& claim : stated.claims) {
        if (claim.kind == GoalKind::Mate && moment.kept && side == moment.solver && mate_length() > 0) {
          if (claim.count == mate_length()) return std::nullopt;
          if (claim.count > mate_length())
            return Refutation{fmt::format("it is a mate in {}", mate_length())};
        }
        const auto refutation = refute_claim(inquiry_, moment, side, claim);
        if (!refutation) return std::nullopt;
        if (!first) first = refutation;
      }
    }
    // Of several alternatives, each defence may allow another.
    return stated.claims.size() > 1 ? std::nullopt : first;
  }

  void hold(const StatedClaim& stated, const Moment& moment, const SourceText& text) {
    if (const auto refutation = refute(stated, moment))
      report(*refutation, moment.kept && moment.on_main_line, text, stated.range);
  }

  void check_sign(SignedResult result, const Moment& moment, TextRange where) {
    if (++claims_ > most_claims) return;
    const SourceText& text = solution_text(item_);
    auto refutation = refute_result(inquiry_, moment, Colour::White, result.low, result.high);
    if (!refutation) return;
    const bool drawing = moment.kept && moment.kept->kind == GoalKind::Draw;
    if (result.of_the_game && !refutation->exact && !drawing) {
      // Only a win for the side that is losing is too much.
      if (result.low == Wdl::Draw) return;
      refutation = refute_result(inquiry_, moment, Colour::White, std::min(result.low, Wdl::Draw),
                                 std::max(result.high, Wdl::Draw));
    }
    if (refutation) report(*refutation, moment.kept && moment.on_main_line, text, where);
  }

  void check_annotations(const Annotations& annotations, const Moment& moment) {
    const SourceText& text = solution_text(item_);
    for (const Annotation& annotation : annotations) {
      if (!is_written(annotation, text) || !(annotation.is_outcome() || annotation.is_remark())) continue;
      if (const auto result = signed_result(annotation)) {
        check_sign(*result, moment, annotation.where);
        continue;
      }
      SourceText words = text.part(annotation.where);
      if (annotation.is_remark()) words.value = annotation.text;
      for (const StatedClaim& claim : stated_claims(words.value)) {
        if (claim.moves.empty() && !claim.claims.empty() && claim.form != StatedClaim::Form::Shorthand &&
            claim.mover.value_or(moment.trail.now.turn()) == moment.trail.now.turn())
          hold(claim, moment, words);
      }
    }
  }

  void check_line(const Line& line, Moment moment) {
    if (line.implied) return;
    const std::vector<Move> moves = moves_of(line);
    moment.trail.ahead = moves;
    if (moment.on_main_line) check_annotations(line.opening, moment);
    for (const Ply& ply : line.plies) {
      const Moment before = moment;
      moment.trail = moment.trail.after(ply.move);
      check_annotations(ply.annotations, moment);
      for (const Line& alternative : ply.alternatives) {
        Moment aside = before;
        aside.on_main_line = false;
        if (before.trail.now.turn() == before.solver && is_try(alternative)) aside.kept.reset();
        check_line(alternative, std::move(aside));
      }
    }
  }

  const Item& item_;
  const CheckedItem& checked_;
  const std::optional<Score>& solution_;
  Inquiry inquiry_;
  Diagnostics& diagnostics_;
  std::vector<Move> main_;
  Moment root_;
  int claims_ = 0;
};

}  // namespace

void check_words(const Item& item, const CheckedItem& checked, Solvers& solvers, Diagnostics& diagnostics) {
  if (!checked.diagram || !solvers.options().solve) return;
  if (is_played_through(item.kind)) {
    if (checked.game && item.frames.empty()) {
      WordChecker(item, checked, final_position(*checked.game), solvers, diagnostics)
          .check_result_on_board(checked.game->main, item.moves);
    }
    return;
  }
  if (checked.question.goal && !has_outcome_to_state(checked.question.goal->kind())) return;
  const std::optional<Score>& solution = checked.question.solution;
  const auto shown = Position::from(*checked.diagram);
  // A figure may show any moment of the story that its caption tells.
  if (!shown || (item.kind == ItemKind::Figure && !checked.question.goal)) return;
  const Position start = solution ? solution->start : checked.given ? final_position(*checked.given) : *shown;
  WordChecker checker(item, checked, start, solvers, diagnostics);
  for (const SourceText* text : {&item.title, &item.caption, &item.question.hint})
    checker.check_text(*text, false);
  for (const SourceText* text : {&item.question.answer, &item.after_caption}) checker.check_text(*text, true);
  checker.check_solution();
}

}  // namespace caxton

#include "check/check_question.hpp"

#include <fmt/format.h>

#include <utility>

#include "check/cache/result_cache.hpp"
#include "check/goals/goals.hpp"
#include "check/goals/prize.hpp"
#include "check/goals/question_reader.hpp"
#include "check/themes/themes.hpp"
#include "chess/movegen.hpp"

namespace caxton {
namespace {

bool works_for_other_side(const QuestionInput& question, bool was_legal, Solvers& solvers) {
  constexpr int longest_sought_mate = 3;
  const std::optional<Position> turned = with_other_turn(question.position);
  if (!turned) return false;
  Exercise exercise{.start = *turned, .goal = question.goal.value_or(Goal{}), .unique = false};
  if (const SourceText& text = solution_text(question.item); !text.empty()) {
    // Without its number, since "1..." and "1." each name a side.
    const std::size_t first = std::min(text.value.find_first_not_of("0123456789. "), text.value.size());
    const std::string_view moves =
        std::string_view(text.value).substr(text.value.starts_with("0") ? 0 : first);
    ScoreReading reading = read_score(moves, *turned, {question.item.language_of(text)});
    if (reading.score.main.plies.empty()) return false;
    if (!was_legal) return true;
    if (reading.failed()) return false;
    exercise.solution = std::move(reading.score.main);
  } else if (!question.goal || question.goal->kind() != GoalKind::Mate ||
             question.goal->claims.front().count == 0 ||
             question.goal->claims.front().count > longest_sought_mate) {
    return false;
  }
  return solvers.options().solve && solve_or_load(exercise, solvers).verdict >= Verdict::Supported;
}

/// `found` holds the errors of the question. If its solution, or its short mate, works for the side that
/// waits, the first of them says so.
void point_to_other_side(const QuestionInput& question, Solvers& solvers, Diagnostics& found) {
  std::vector<Diagnostic> all = found.all();
  const auto first = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
  const bool claims = claims_something(question.goal);
  if (first == all.end() || (claims && !question.goal->traits().is_played_from_diagram()) ||
      !question.item.question().choices.empty())
    return;
  const bool was_legal = first->code == Code::GoalNotMet;
  if (was_legal && question.goal && !claims) return;
  if (!was_legal) {
    const SourceText& text = solution_text(question.item);
    const bool starts_badly = (first->code == Code::IllegalMove || first->code == Code::WrongSide) &&
                              read_solution_score(text.value, question.position, solution_reading(question))
                                  .score.main.plies.empty();
    if (!starts_badly) return;
  }
  if (!works_for_other_side(question, was_legal, solvers)) return;
  const std::string other = name_of(~question.position.turn());
  first->message += fmt::format("; it would {} for {}", was_legal ? "work" : "be legal", other);
  first->help =
      fmt::format("if {} is to move, say so in the FEN or with `to-move`; else {}", other, first->help);
  found = {};
  for (Diagnostic& diagnostic : all) found.add(std::move(diagnostic));
}

/// Where each move stands, in the order in which `FaultPlace` counts them.
void list_move_ranges(const Line& line, std::vector<TextRange>& ranges) {
  for (const Ply& ply : line.plies) {
    ranges.push_back(ply.where);
    for (const Line& alternative : ply.alternatives) list_move_ranges(alternative, ranges);
  }
}

void report_faults(const Judgement& judgement, const Exercise& exercise, const Item& item,
                   Diagnostics& diagnostics) {
  if (judgement.faults.empty()) return;
  std::vector<TextRange> ranges;
  list_move_ranges(exercise.solution, ranges);
  std::vector<std::pair<Code, TextRange>> reported;
  for (const SolutionFault& fault : judgement.faults) {
    const auto [part, index] = fault.place;
    Span span = goal_span(item);
    if (part == FaultPlace::Part::Move && index < ranges.size())
      span = solution_text(item).span(ranges[index]);
    if (part == FaultPlace::Part::Choice && index < item.question().choices.size())
      span = item.question().choices[index].span();
    // The lines of a wild card share their text, and one of them is enough to show.
    const std::pair place(fault.code, span.range);
    if (span.source != nullptr && std::ranges::count(reported, place) > 0) continue;
    reported.push_back(place);
    diagnostics.add(fault.severity, fault.code, span, fault.message, fault.help);
  }
}

/// Whether there is anything to play for. `start` is where the solution begins.
bool can_be_played(const QuestionInput& question, const Position& start, Diagnostics& diagnostics) {
  if (has_legal_move(start)) return true;
  diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                    fmt::format("{} has no move: this is already {}", name_of(start.turn()),
                                start.in_check() ? "checkmate" : "stalemate"),
                    "check the position and who is to move");
  return false;
}

void apply_judgement(Judgement judgement, const Position& start, bool descriptive, CheckedQuestion& checked) {
  checked.verdict = judgement.verdict;
  if (!judgement.goal.claims.empty()) checked.goal = std::move(judgement.goal);
  checked.method = judgement.method;
  checked.effort = std::move(judgement.effort);
  checked.keys = std::move(judgement.keys);
  checked.trade = judgement.trade;
  checked.refutations = std::move(judgement.refutations);
  for (Choice& choice : checked.choices)
    choice.right = choice.right || std::ranges::count(checked.keys, choice.move) > 0;
  if (judgement.continuation.plies.empty()) return;
  if (!checked.solution) checked.solution = Score{start, {}, descriptive};
  for (Ply& ply : judgement.continuation.plies) checked.solution->main.plies.push_back(std::move(ply));
}

/// Marks the choice that the solution starts with, where nothing is solved.
void mark_authors_choice(const Item& item, CheckedQuestion& checked, Diagnostics& diagnostics) {
  if (!checked.solution || checked.choices.empty()) return;
  for (Choice& choice : checked.choices)
    choice.right = choice.move == checked.solution->main.plies.front().move;
  if (std::ranges::none_of(checked.choices, &Choice::right)) {
    diagnostics.error(Code::GoalNotMet, item.question().solution.span(),
                      "the solution's first move is not one of the choices", "add it to `choices`");
  }
}

/// Points out the first position of the main line that the tables call won, and that the fifty-move rule
/// draws. It does so for a failed claim too, since a `draw` may rest on that rule. Whether there is one.
bool note_cursed_win(const Item& item, const Exercise& exercise, const CheckedQuestion& checked,
                     Tablebase& tables, Diagnostics& diagnostics) {
  const auto asks_tables = [](const Claim& claim) { return claim.traits().asks_tables; };
  if (!checked.goal || std::ranges::none_of(checked.goal->claims, asks_tables)) return false;
  const std::vector<Move> moves = checked.solution ? moves_of(checked.solution->main) : std::vector<Move>();
  LineCursor cursor(exercise.start);
  while (!tables.covers(cursor.now) || !tables.is_cursed(cursor.now)) {
    if (cursor.moves.size() == moves.size()) return false;
    cursor = cursor.after(moves[cursor.moves.size()]);
  }
  const Colour winner = tables.wdl(cursor.now) == Wdl::Win ? cursor.now.turn() : ~cursor.now.turn();
  const std::string when =
      cursor.moves.empty() ? ""
                           : "after " + numbered(cursor.before, cursor.moves.back(), exercise.style) + " ";
  diagnostics.note(
      Code::FiftyMoves, goal_span(item),
      fmt::format("{}{} needs over fifty moves without a capture or a Pawn move to win, so {} can "
                  "claim a draw",
                  when, name_of(winner), name_of(~winner)),
      "say so in the text; the fifty-move rule does not count in a composition");
  return true;
}

/// No method counts the fifty moves, so a line that the rule would end is pointed out.
void note_fifty_moves(const Item& item, const CheckedQuestion& checked, MoveStyle style,
                      Diagnostics& diagnostics) {
  constexpr int draw_clock = 100;
  if (!checked.solution || !checked.goal || checked.verdict < Verdict::Trusted) return;
  if (checked.goal->traits().aim == GoalAim::Draw) return;
  Position position = checked.solution->start;
  for (const Ply& ply : checked.solution->main.plies) {
    const Position before = std::exchange(position, position.after(ply.move));
    if (position.halfmove_clock() < draw_clock || is_checkmate(position)) continue;
    diagnostics.note(Code::FiftyMoves,
                     ply.where.end > 0 ? solution_text(item).span(ply.where) : goal_span(item),
                     fmt::format("after {} a draw can be claimed by the fifty-move rule",
                                 numbered(before, ply.move, style)),
                     "check the FEN's halfmove clock; the rule does not count in a composition");
    return;
  }
}

/// No search runs on a teaching position, so of the goals that are played it can have only a mate in one.
void check_teaching_mate(const QuestionInput& question, CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Item& item = question.item;
  const Position& start = question.position;
  const MoveList mates = legal_moves(start).where([&](Move move) { return is_checkmate(start.after(move)); });
  checked.keys.assign(mates.begin(), mates.end());
  checked.verdict = Verdict::Proved;
  for (Choice& choice : checked.choices) choice.right = mates.contains(choice.move);
  expect_one_right(item, checked.choices, "mate", diagnostics);
  for (const Choice& choice : checked.choices) {
    const Position after = start.after(choice.move);
    if (after.in_check() && !choice.right)
      checked.refutations.push_back({0, {choice.move, captures_first(after).front()}});
  }
  if (!checked.solution && !mates.empty()) checked.solution = Score{start, line_of({mates.begin(), 1})};
  if (!checked.solution || !mates.contains(checked.solution->main.plies.front().move)) {
    diagnostics.error(
        Code::GoalNotMet, solution_text(item).empty() ? goal_span(item) : solution_text(item).span(),
        mates.empty() ? name_of(start.turn()) + " has no mate in one" : "this move does not mate",
        "check the position and who is to move");
  } else if (mates.size() > 1 && checked.choices.empty() && item.question().unique != false) {
    diagnostics.add(
        item.question().unique ? Severity::Error : Severity::Warning, Code::SecondSolution, goal_span(item),
        "more than one move mates: " + some_moves(start, checked.keys, author_style(question, false)),
        "change the position, or write `unique: false`");
  }
}

/// Set play is checked where it is written out.
void expect_set_play(const QuestionInput& question, const CheckedQuestion& checked,
                     Diagnostics& diagnostics) {
  // A defence alone shows nothing. In a helpmate, that move is judged too.
  const auto is_set_play = [&](const Line& line) {
    return line.plies.size() > 1 && line.plies.front().move.is_null() &&
           (line.plies.size() > 2 || question.goal->traits().player == GoalPlayer::Both ||
            is_checkmate(final_position({checked.solution->start, line})));
  };
  if (!question.goal || !question.goal->has_set_play ||
      (checked.solution &&
       std::ranges::any_of(checked.solution->main.plies.front().alternatives, is_set_play)))
    return;
  diagnostics.error(Code::GoalNotMet, goal_span(question.item),
                    "the star claims set play, but the solution gives none",
                    "write the set play first, as in \"1...Kg6 2.Kg8 Ra8#\", or remove the star");
}

/// Any goal whose answer is a line of play, and a solution without a goal.
void check_play(const QuestionInput& question, Solvers& solvers, CheckedQuestion& checked,
                Diagnostics& diagnostics) {
  const Item& item = question.item;
  const bool unchecked = question.goal && !claims_something(question.goal);
  const GoalPlayer player = traits_of(question.goal).player;
  Position start = question.position;
  if (player == GoalPlayer::AfterPass) {
    if (start.in_check()) {
      diagnostics.error(Code::GoalNotMet, goal_span(item),
                        name_of(start.turn()) + " is in check, and so cannot pass",
                        "a threat is what the waiting side would do with another move");
      return;
    }
    start = start.after(Move{});
  }
  checked.solution = read_solution(question, start, diagnostics);
  checked.choices = unchecked ? loose_choices(question, start) : move_choices(question, start, diagnostics);
  if (!diagnostics.has_errors()) mark_authors_choice(item, checked, diagnostics);
  if (!question.goal && solution_text(item).empty() && !item.question().choices.empty()) {
    diagnostics.error(Code::BadValue, item.question().choices.front().span(),
                      "nothing says which of the choices is right", "add a `goal` or a `solution`");
  }
  if (player == GoalPlayer::Opponent && !item.question().choices.empty()) {
    diagnostics.error(Code::BadValue, item.question().choices.front().span(),
                      "every move loses, so no choice can be the right one",
                      "put the loser's move in `given`, and offer the winner's answers");
  }
  if (!diagnostics.has_errors()) expect_set_play(question, checked, diagnostics);
  const bool claims = question.goal ? !unchecked : checked.solution && !question.in_own_words;
  if (diagnostics.has_errors() || !claims || !solvers.options().solve) return;
  if (start.is_teaching())
    return question.goal ? check_teaching_mate(question, checked, diagnostics) : void();
  if (!can_be_played(question, start, diagnostics)) return;

  const bool descriptive = checked.solution ? checked.solution->descriptive : question.descriptive;
  Exercise exercise{start, question.goal.value_or(Goal{}), {},
                    {},    item.question().unique,         author_style(question, descriptive)};
  exercise.solutions = item.question().solutions;
  exercise.trusted = !item.question().trusted.empty();
  if (!item.given.empty() && !question.reading.history.empty() && player == GoalPlayer::Mover)
    exercise.before_exchange = position_before_exchange(question.reading.history.back());
  if (checked.solution) exercise.solution = checked.solution->main;
  for (const Choice& choice : checked.choices) exercise.choices.push_back(choice.move);
  Judgement judgement = solve_or_load(exercise, solvers);
  report_faults(judgement, exercise, item, diagnostics);
  apply_judgement(std::move(judgement), start, descriptive, checked);
  if (!note_cursed_win(item, exercise, checked, solvers.tablebase(), diagnostics))
    note_fifty_moves(item, checked, exercise.style, diagnostics);
}

void check_goal(const QuestionInput& question, Solvers& solvers, CheckedQuestion& checked,
                Diagnostics& diagnostics) {
  const Claim claim = question.goal ? question.goal->claims.front() : Claim{};
  const Question& asked = question.item.question();
  if (asked.solutions && (!question.goal || !question.goal->is_problem() || !asked.choices.empty())) {
    return diagnostics.error(
        Code::BadValue, goal_span(question.item),
        "solutions are counted only in a problem, such as \"#2\" or \"h#3\", that has no choices",
        "remove `solutions`; `unique: false` accepts and lists every first move that works");
  }
  RulesCheck* const by_rules = rules_check_for(claim.kind);
  if (by_rules == nullptr) return check_play(question, solvers, checked, diagnostics);
  by_rules(question, claim, solvers.options().solve, checked, diagnostics);
  if (solvers.options().solve) checked.verdict = Verdict::Proved;
}

}  // namespace

CheckedQuestion check_question(const QuestionInput& question, Solvers& solvers, Diagnostics& diagnostics) {
  const Colour mover = question.position.turn();
  const bool threat = traits_of(question.goal).player == GoalPlayer::AfterPass;
  CheckedQuestion checked{.goal = question.goal, .solver = threat ? ~mover : mover};
  Diagnostics found;
  if (question.goal && question.goal->mover == ~mover) {
    found.error(Code::WrongSide, goal_span(question.item),
                fmt::format("the goal has {} to move, but it is {}'s turn", name_of(~mover), name_of(mover)),
                question.goal->kind() == GoalKind::Win
                    ? fmt::format("correct who is to move, or write \"{} to play, {} wins\"", name_of(mover),
                                  name_of(~mover))
                    : fmt::format("correct who is to move, or put {}'s move in `given`", name_of(mover)));
  } else {
    check_goal(question, solvers, checked, found);
    if (found.has_errors() && !question.position.is_teaching()) point_to_other_side(question, solvers, found);
  }
  if (found.has_errors()) {
    checked.verdict = Verdict::Failed;
  } else if (solvers.options().solve && checked.solution && !question.item.themes.empty() &&
             !question.position.is_teaching()) {
    const bool loses = traits_of(question.goal).player == GoalPlayer::Opponent;
    check_themes(question.item.themes, *checked.solution, loses ? ~mover : checked.solver, solvers, found);
  }
  diagnostics.append(found);
  return checked;
}

}  // namespace caxton

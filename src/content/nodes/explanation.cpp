#include "content/nodes/explanation.hpp"

#include <set>

#include "check/themes/tactic.hpp"
#include "check/themes/themes.hpp"
#include "chess/movegen.hpp"
#include "content/nodes/answers.hpp"
#include "content/nodes/stipulation.hpp"

namespace caxton {
namespace {

/// The pieces of one side of a trade, the largest first. `sign` is 1 for those won, and -1 for those given.
std::optional<std::vector<std::string>> pieces_in_words(const Trade& trade, int sign,
                                                        const ContentContext& context) {
  // A minor piece is won as "a piece", and given as what it is.
  const bool is_a_piece = sign > 0 && (trade[Role::Knight] <= 0 || trade[Role::Bishop] <= 0);
  const ByRole<std::string_view> phrases{{"prize-pawn", is_a_piece ? "prize-piece" : "prize-knight",
                                          is_a_piece ? "prize-piece" : "prize-bishop", "prize-rook",
                                          "prize-queen", ""}};
  std::vector<std::string> found;
  for (const Role role : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn}) {
    const int count = sign * trade[role];
    if (count > 2) return std::nullopt;
    if (count == 2)
      found.push_back(role == Role::Pawn ? context.phrase("prize-two-pawns")
                                         : context.piece_word("pairs", role));
    if (count == 1) found.push_back(context.phrase(phrases[role]));
  }
  return found;
}

std::string joined(std::span<const std::string> words, const ContentContext& context) {
  return words.size() == 1 ? words[0]
                           : context.phrase("prize-and", {{"first", words[0]}, {"second", words[1]}});
}

std::string sentence_for(const Tactic& tactic, Colour solver, const ContentContext& context) {
  constexpr EnumArray<TacticKind, std::string_view, 11> phrases{
      {"explain-fork", "explain-pin", "explain-skewer", "explain-discovery", "explain-double-check",
       "explain-back-rank", "explain-smothered", "explain-to-", "explain-sacrifice", "explain-free",
       "explain-exchange"}};
  constexpr ByRole<std::string_view> promotions{{"", "knight", "bishop", "rook", "queen", ""}};
  std::string phrase(phrases[tactic.kind]);
  if (tactic.kind == TacticKind::Promotion) phrase += promotions[tactic.piece];
  if (tactic.kind <= TacticKind::Skewer && tactic.first == tactic.second) phrase += "-pair";
  if (tactic.unguarded) phrase += "-guard";
  return with_capital(context.phrase(
      phrase, {{"piece", context.piece_word("subjects", tactic.piece)},
               {"victim", context.piece_word("subjects", tactic.first)},
               {"first", context.piece_word("objects", tactic.first)},
               {"second", context.piece_word("objects", tactic.second)},
               {"pair", context.piece_word("pairs", tactic.first)},
               {"square", write_square(tactic.unguarded.value_or(Square{}), solver, context.move_style)}}));
}

}  // namespace

std::string trade_in_words(Trade trade, const ContentContext& context) {
  const Role minor = trade[Role::Knight] < 0 ? Role::Knight : Role::Bishop;
  const bool exchange =
      trade[Role::Rook] == 1 && trade[Role::Queen] == 0 && trade[Role::Knight] + trade[Role::Bishop] == -1;
  if (exchange) trade[Role::Rook] = trade[minor] = 0;
  auto won = pieces_in_words(trade, 1, context);
  const auto given = pieces_in_words(trade, -1, context);
  if (!won || !given) return {};
  if (exchange) won->insert(won->begin(), context.phrase("prize-exchange"));
  // A Pawn beside a piece is not worth the words, unless it makes the gain.
  if (won->size() > 1 && trade[Role::Pawn] == 1 &&
      (given->empty() || (trade[Role::Queen] > 0 && given->size() == 1)))
    won->pop_back();
  if (won->empty() || won->size() > 2 || given->size() > 2) return {};
  const std::string prize = joined(*won, context);
  return given->empty() ? prize
                        : context.phrase("prize-for", {{"prize", prize}, {"price", joined(*given, context)}});
}

std::string explanation(const Item& item, const CheckedQuestion& question, const ContentContext& context) {
  const Score& solution = question.solution.value();
  const GoalTraits& goal = traits_of(question.goal);
  const Colour solver = goal.player == GoalPlayer::Opponent ? ~question.solver : question.solver;
  const std::vector<Move> line = moves_of(solution.main);
  std::set<TacticKind> named;
  for (const SourceText& theme : item.themes) {
    if (const auto kind = tactic_named(theme.value)) named.insert(*kind);
  }
  if (goal.means) named = {*goal.means};
  constexpr std::size_t most_sentences = 2;
  std::vector<std::string> sentences;
  for (const TacticKind kind : named) {
    // A sacrifice or a promotion is only the means of another theme.
    if (sentences.size() >= (kind < TacticKind::Promotion ? most_sentences : 1)) break;
    if (const auto tactic = tactic_in(solution.start, line, solver, kind);
        tactic && allows_tactic(solution.start, line, solver, kind))
      sentences.push_back(sentence_for(*tactic, solver, context));
  }
  const auto point = sentences.empty() ? point_of(solution.start, line, solver) : std::nullopt;
  return point ? sentence_for(*point, solver, context) : join(sentences, " ");
}

Text refutation_sentence(const FailedTry& failed, const CheckedQuestion& question, const Position& start,
                         const ContentContext& context) {
  const std::vector<Move> main = question.solution ? moves_of(question.solution->main) : std::vector<Move>();
  const auto& [ply, moves] = failed;
  const Position from = question.solution ? question.solution->start.after_line(std::span(main).first(ply))
                                          : renumbered(start, 1);
  const Position tried = from.after(moves.front());
  Text line;
  const auto choice = std::ranges::find(question.choices, moves.front(), &Choice::move);
  if (choice != question.choices.end())
    line.push_back({choice_label(static_cast<std::size_t>(choice - question.choices.begin())) + "\u00A0"});
  // Against a move that does not check, no one reply is the reason that it does not mate.
  const bool only_lacks_check = question.goal &&
                                question.goal->claims == std::vector<Claim>{{GoalKind::Mate, 1}} &&
                                !tried.in_check() && has_legal_move(tried);
  Score score{from, line_of(std::span(moves).first(only_lacks_check ? 1 : moves.size()))};
  score.main.plies.front().assessment = "?";
  for (Inline& part : context.moves(score)) {
    part.emphasis.bold = false;
    line.push_back(std::move(part));
  }
  const std::string_view phrase = only_lacks_check                      ? "not-check"
                                  : is_stalemate(final_position(score)) ? "not-stalemate"
                                                                        : "not";
  return context.phrase_with_moves(phrase, std::move(line));
}

}  // namespace caxton

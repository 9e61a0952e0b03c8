#include "content/nodes/explanation.hpp"

#include "check/themes/tactic.hpp"
#include "content/nodes/stipulation.hpp"

namespace caxton {
namespace {

/// The pieces of one side of a trade, the largest first. `sign` is 1 for those won, and -1 for those given.
std::optional<std::vector<std::string_view>> piece_phrases(const Trade& trade, int sign) {
  // A minor piece is won as "a piece", and given as what it is.
  const ByRole<std::string_view> phrases{{"prize-pawn", sign > 0 ? "prize-piece" : "prize-knight",
                                          sign > 0 ? "prize-piece" : "prize-bishop", "prize-rook",
                                          "prize-queen", ""}};
  std::vector<std::string_view> found;
  for (const Role role : {Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn}) {
    const int count = sign * trade[role];
    if (count > (role == Role::Pawn ? 2 : 1)) return std::nullopt;
    if (count > 0) found.push_back(count == 2 ? "prize-two-pawns" : phrases[role]);
  }
  if (const auto both = std::ranges::adjacent_find(found); both != found.end()) {
    both[0] = "prize-bishop";
    both[1] = "prize-knight";
  }
  return found;
}

std::string joined(std::span<const std::string_view> phrases, const ContentContext& context) {
  if (phrases.size() == 1) return context.phrase(phrases[0]);
  return context.phrase("prize-and",
                        {{"first", context.phrase(phrases[0])}, {"second", context.phrase(phrases[1])}});
}

}  // namespace

std::string trade_in_words(Trade trade, const ContentContext& context) {
  const Role minor = trade[Role::Knight] < 0 ? Role::Knight : Role::Bishop;
  const bool exchange =
      trade[Role::Rook] == 1 && trade[Role::Queen] == 0 && trade[Role::Knight] + trade[Role::Bishop] == -1;
  if (exchange) trade[Role::Rook] = trade[minor] = 0;
  auto won = piece_phrases(trade, 1);
  const auto given = piece_phrases(trade, -1);
  if (!won || !given) return {};
  if (exchange) won->insert(won->begin(), "prize-exchange");
  // A Pawn beside a piece is not worth the words, unless it makes the gain.
  if (won->size() > 1 && trade[Role::Pawn] == 1 &&
      (given->empty() || (trade[Role::Queen] > 0 && given->size() == 1)))
    won->pop_back();
  if (won->empty() || won->size() > 2 || given->size() > 2) return {};
  const std::string prize = joined(*won, context);
  return given->empty() ? prize
                        : context.phrase("prize-for", {{"prize", prize}, {"price", joined(*given, context)}});
}

std::string explanation(const Score& solution, Colour solver, const ContentContext& context) {
  constexpr EnumArray<TacticKind, std::string_view, 9> phrases{
      {"explain-fork", "explain-pin", "explain-skewer", "explain-discovery", "explain-double-check",
       "explain-back-rank", "explain-smothered", "explain-to-", "explain-sacrifice"}};
  constexpr ByRole<std::string_view> promotions{{"", "knight", "bishop", "rook", "queen", ""}};
  const std::optional<Tactic> tactic = tactic_of(solution, solver);
  if (!tactic) return {};
  std::string phrase(phrases[tactic->kind]);
  if (tactic->kind == TacticKind::Promotion) phrase += promotions[tactic->piece];
  return with_capital(context.phrase(phrase, {{"piece", context.piece_word("subjects", tactic->piece)},
                                              {"first", context.piece_word("objects", tactic->first)},
                                              {"second", context.piece_word("objects", tactic->second)}}));
}

}  // namespace caxton

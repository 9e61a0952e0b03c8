#include "content/nodes/stipulation.hpp"

#include "base/unicode.hpp"
#include "content/nodes/lessons.hpp"
#include "words/phrase_match.hpp"

namespace caxton {
namespace {

std::string number_in_words(int number, const ContentContext& context) {
  const std::string numbers = context.phrase("numbers");
  const auto words = split_words(numbers);
  const auto index = static_cast<std::size_t>(number - 1);
  return index < words.size() ? std::string(words[index]) : std::to_string(number);
}

std::string claim_in_words(const Claim& claim, Colour side, const ContentContext& context) {
  std::string name(claim.traits().phrase);
  if (claim.traits().length == GoalLength::Optional && claim.count > 0) name += "-in";
  if (claim.is_counted) name += "-count";
  if (claim.wing) name += *claim.wing == Wing::King ? "-short" : "-long";
  const std::string prize = "prize-" + std::string(keyword_for(prize_names, claim.prize));
  std::string words = context.phrase(name, claim.count,
                                     {{"side", context.side_name(side)},
                                      {"other", context.side_name(~side)},
                                      {"n", number_in_words(claim.count, context)},
                                      {"prize", context.counted(prize, claim.count)}});
  if (!claim.square) return words;
  return context.phrase("goal-from-square",
                        {{"goal", words}, {"square", write_square(*claim.square, side, context.move_style)}});
}

bool asks_for_turn(const Item& item) {
  return has_phrase("asks-turn", prose_words(item.question().text.value));
}

/// A FEN has `w` even where nobody has thought of the turn.
bool is_said_to_be_blacks_turn(const Item& item, const CheckedItem& checked) {
  return checked.turn_is_stated && checked.diagram && checked.diagram->turn == Colour::Black && item.legal &&
         !item.question().text.empty() && !asks_for_turn(item);
}

/// `next` without the opening words that it shares with `first`: "White wins a Rook or the Queen".
std::string without_shared_opening(const std::string& first, const std::string& next) {
  const auto shared = static_cast<std::size_t>(
      std::mismatch(first.begin(), first.end(), next.begin(), next.end()).first - first.begin());
  const std::size_t space = shared == 0 ? std::string::npos : next.rfind(' ', shared - 1);
  return space == std::string::npos ? next : next.substr(space + 1);
}

}  // namespace

const Goal* stated_goal(const Item& item, const CheckedItem& checked) {
  return !item.question().goal.empty() && claims_something(checked.question.goal) ? &*checked.question.goal
                                                                                  : nullptr;
}

Text given_moves(const CheckedItem& checked, const ContentContext& context) {
  if (!checked.given || checked.given->main.plies.empty()) return {};
  return context.phrase_with_moves("given", context.moves(*checked.given));
}

std::string with_capital(std::string_view text) {
  const std::size_t first = text.starts_with("¿") ? offset_of_character(text, 1) : 0;
  const std::size_t second = offset_of_character(text, first == 0 ? 1 : 2);
  return in_capitals(text.substr(0, second)) + std::string(text.substr(second));
}

bool somebody_plays(const Item& item, const CheckedItem& checked) {
  const CheckedQuestion& question = checked.question;
  if (!checked.diagram) return false;
  if (const Goal* goal = stated_goal(item, checked)) return goal->traits().has_mover();
  if (item.to_move || question.solution || checked.given || is_said_to_be_blacks_turn(item, checked))
    return true;
  return item.legal && item.question().text.empty() && !question.has_word_choices;
}

std::string stipulation(const Item& item, const CheckedItem& checked, const ContentContext& context) {
  if (const Claim* lesson = lesson_of(checked)) return lesson_stipulation(*lesson, checked, context);
  if (!somebody_plays(item, checked)) return {};
  const Setup asked = checked.given ? final_position(*checked.given).setup() : checked.diagram.value();
  const Colour mover = asked.turn;
  const Goal* goal = stated_goal(item, checked);
  const auto to_play = [&] {
    return context.phrase(mover == Colour::White ? "white-to-play" : "black-to-play");
  };
  if (goal == nullptr) return to_play();
  const Colour side = goal->traits().player == GoalPlayer::AfterPass ? ~mover : mover;
  if (const auto square = goal->claims.front().square; square && asked.board.pieces(~mover).has(*square)) {
    return with_capital(context.phrase(
        "goal-captures-of",
        {{"side", context.side_name(side)}, {"square", write_square(*square, side, context.move_style)}}));
  }
  const std::string first = claim_in_words(goal->claims.front(), side, context);
  std::string words = first;
  for (const Claim& claim : std::span(goal->claims).subspan(1))
    words += " " + context.phrase("or") + " " +
             without_shared_opening(first, claim_in_words(claim, side, context));
  if (goal->has_set_play) words += "*";
  // Who starts a problem is said only where it is against the convention.
  if (goal->traits().starter == ~mover) words = to_play() + ". " + with_capital(words);
  if (const auto count = item.question().solutions; count > 1)
    words += ", " + context.counted("solution-count", *count);
  return with_capital(words);
}

std::string turn_in_words(const Item& item, const CheckedItem& checked, const ContentContext& context) {
  const std::optional<Position> asked = checked.asked_position();
  if (!asked || !checked.turn_is_stated || checked.given || context.style.board.turn_sign ||
      (!item.to_move && !somebody_plays(item, checked)) || asks_for_turn(item))
    return {};
  for (const SourceText* text : {&item.question().text, &item.caption, &item.title}) {
    if (has_phrase("colour", prose_words(text->value))) return {};
  }
  return with_capital(context.phrase(asked->turn() == Colour::White ? "white-to-play" : "black-to-play")) +
         ".";
}

std::string task_in_words(const Item& item, const CheckedItem& checked, const ContentContext& context) {
  return checked.question.text.empty() ? stipulation(item, checked, context)
                                       : context.plain(checked.question.text);
}

}  // namespace caxton

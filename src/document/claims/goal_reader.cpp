#include "document/claims/goal_reader.hpp"

#include <algorithm>

#include "base/suggestions.hpp"
#include "locale/locale.hpp"
#include "notation/read/prose_moves.hpp"
#include "words/grammar.hpp"

namespace caxton {
namespace {

constexpr int longest_stated_mate = 120;
constexpr int most_points = 103;  ///< All that one side can have.

std::optional<GoalKind> kind_named(std::string_view sense) {
  const std::string name = replace_all(std::string(sense), "-", " ");
  const auto found = std::ranges::find(all_goals(), name, &GoalTraits::name);
  return found == all_goals().end() ? std::nullopt : std::optional(found->kind);
}

/// The colour that the slots `same` name and the slots `opposite` do not. False if they disagree.
bool agree(const PhraseMatch& match, std::string_view same, std::string_view opposite,
           std::optional<Colour>& colour) {
  for (const std::string_view slot : {same, opposite}) {
    for (const PhraseMatch& named : match.all({slot})) {
      const Colour meant = (named.sense() == "white") == (slot == same) ? Colour::White : Colour::Black;
      if (std::exchange(colour, meant).value_or(meant) != meant) return false;
    }
  }
  return true;
}

bool read_squares(const PhraseMatch& match, const MatchedText& from, Colour side, Claim& claim) {
  if (match.all({"square"}).size() > 1) return false;
  for (const auto& [slot, square] : {std::pair{"square", &claim.square}, {"target", &claim.target}}) {
    if (!match.has(slot)) continue;
    const NamedSquare named = named_square(*match.find(slot), from, side);
    if (named.squares.count() != 1 || (named.role && claim.role.value_or(*named.role) != named.role))
      return false;
    *square = named.squares.first();
    if (named.role && claim.traits().is_lesson) claim.role = named.role;
  }
  return true;
}

std::optional<Claim> claim_of(const PhraseMatch& match, const MatchedText& from, Colour side) {
  const auto kind = kind_named(match.sense());
  if (!kind) return std::nullopt;
  if (kind == GoalKind::Material) return prize_claim(match);
  Claim claim{.kind = *kind, .role = match.role("piece")};
  claim.count = moves_in_words(match);
  claim.is_safe = match.has("safe");
  if (match.has("wing")) claim.wing = match.sense("wing") == "king" ? Wing::King : Wing::Queen;
  // Nobody is to play in a beginner's question, so its squares count from White's side.
  if (!agree(match, "owner", "enemy", claim.colour) ||
      !read_squares(match, from, traits_of(*kind).is_lesson ? Colour::White : side, claim))
    return std::nullopt;
  return claim.traits().names_piece() && !claim.square && !claim.role ? std::nullopt : std::optional(claim);
}

void read_prize_pieces(const PhraseMatch& match, const MatchedText& from, GoalWords& words) {
  const std::vector<PhraseMatch> prizes = match.all({"prize", "prizes"});
  if (prizes.size() != 1) return;
  const PhraseMatch& prize = prizes.front();
  words.prize_count = match.number("count").value_or(1);
  if (words.prize_count > 1) words.prize_role = match.role(match.has("prize") ? "prize" : "prizes");
  const auto named =
      prize.sense() == "piece"
          ? match_whole("piece", from.words.subspan(prize.begin(), prize.end() - prize.begin()),
                        from.language)
          : std::nullopt;
  if (named) words.prize_role = named->role("role");
}

Fault goal_fault(std::string_view text, std::string message, std::string help) {
  return {Code::BadValue, {0, text.size()}, std::move(message), std::move(help)};
}

std::optional<Fault> fault_in_claims(std::span<const Claim> claims, std::string_view text) {
  for (const Claim& claim : claims) {
    const bool mate = counts_moves(claim.kind);
    if (claim.traits().length == GoalLength::Required && claim.count == 0)
      return goal_fault(text, in_quotes(text) + " does not say in how many moves",
                        R"(add the number, as in "h#2" or "selfmate in 3")");
    if (claim.count > (mate ? longest_stated_mate : most_points) ||
        (claim.prize == Prize::Amount && claim.count < 1))
      return goal_fault(text, "the number in " + in_quotes(text) + " is out of range",
                        mate ? "a mate takes 1 to 120 moves" : "1 to 103 points can be won");
    if (claim.is_counted && (!claim.traits().is_countable || (claim.square && !claim.traits().is_lesson)))
      return goal_fault(text, "the answer to this goal cannot be counted",
                        "ask for the moves or the squares themselves");
    if (claims.size() > 1 && !claim.traits().is_joinable())
      return goal_fault(text, "these goals cannot be joined by \"or\"",
                        "\"or\" joins mates, material, win, draw, stalemate and perpetual check");
  }
  return std::nullopt;
}

/// Works out who moves from the sides that the words name.
Result<Goal, Fault> goal_of(const GoalWords& words, std::string_view text) {
  if (auto fault = fault_in_claims(words.claims, text)) return *fault;
  Goal goal{words.claims, words.mover};
  if (!words.side) return goal;
  const Colour mover = goal.traits().player == GoalPlayer::AfterPass ? ~*words.side : *words.side;
  if (!goal.mover) goal.mover = mover;
  if (goal.mover == mover) return goal;
  if (goal.claims.size() == 1 && (goal.kind() == GoalKind::Win || goal.kind() == GoalKind::Lose))
    return Goal{{{goal.kind() == GoalKind::Win ? GoalKind::Lose : GoalKind::Win}}, goal.mover};
  return goal_fault(text, "this goal must belong to the side to move",
                    "put " + name_of(~mover) + "'s move in `given`, or write \"" + name_of(~mover) +
                        " to play, " + name_of(mover) + " wins\"");
}

/// What an English text stands for, once one word that no pattern has is corrected.
std::optional<Goal> goal_meant(std::string_view text) {
  constexpr std::size_t most_words = 20;
  static const std::vector<std::string> vocabulary = vocabulary_of(grammar_of(Language::English));
  const std::vector<ProseWord> words = prose_words(text);
  for (const ProseWord& word : ProseWords(words).first(words.size() > most_words ? 0 : words.size())) {
    if (word.text.size() < 3 || word.text.size() > most_words ||
        std::ranges::count(vocabulary, word.text) > 0)
      continue;
    for (const std::string& known : vocabulary) {
      if (!nearest_word(word.text, {&known, 1})) continue;
      const auto read =
          goal_words(std::string(text).replace(word.range.begin, word.range.end - word.range.begin, known));
      if (!read || read->claims.empty()) continue;
      if (const auto goal = goal_of(*read, text)) return *goal;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_outcome(const Claim& claim) {
  return claim.traits().is_outcome() && !fault_in_claims({&claim, 1}, "");
}

bool GoalWords::settle_outcome() {
  if (!side) side = mover;
  if (!std::ranges::all_of(claims, is_outcome)) return false;
  if (claims.empty() || claims.front().kind != GoalKind::Lose) return true;
  claims = {{GoalKind::Win}};
  if (side) side = ~*side;
  return side.has_value();
}

int moves_in_words(const PhraseMatch& match) {
  for (const std::string_view slot : {"count", "next-move", "movers"}) {
    // 0 stands for a length that is to be found, so a stated 0 is kept out of range.
    if (const auto moves = match.number(slot)) return *moves > 0 ? *moves : longest_stated_mate + 1;
  }
  return 0;
}

Claim prize_claim(const PhraseMatch& match) {
  const Prize prize = find_keyword(prize_names, match.sense(match.has("prize") ? "prize" : "prizes"))
                          .value_or(Prize::Material);
  const int many = std::min(match.number("count").value_or(1), most_points + 1);
  const Claim one{GoalKind::Material, prize == Prize::Amount ? 1 : 0, prize};
  return many == 1 ? one : Claim{GoalKind::Material, many * points_of(one), Prize::Amount};
}

NamedSquare named_square(const PhraseMatch::Filled& slot, const MatchedText& from, Colour side) {
  std::string_view word = from.words[slot.begin].range.of(from.text);
  word = word.substr(0, word.find_first_of("?!"));
  const auto square = word.size() > 2 && is_lower(word[word.size() - 2])
                          ? parse_square(word.substr(word.size() - 2))
                          : std::nullopt;
  if (!square) return {squares_named(word, side)};
  const std::string letter = capitalised(std::string(word.substr(0, word.size() - 2)));
  const auto& letters = locale_of(from.language).typed_letters;
  const auto named = std::ranges::find(letters, letter, &Keyword<Role>::word);
  return named == letters.end() ? NamedSquare{} : NamedSquare{*square, named->value};
}

std::optional<GoalWords> goal_words(const PhraseMatch& match, const MatchedText& from) {
  GoalWords words{.is_open = match.has("open")};
  words.is_stated = match.has("stated");
  if (!agree(match, "mover", "nobody", words.mover) || !agree(match, "side", "other", words.side))
    return std::nullopt;
  if (match.has("suffered")) {
    if (!words.side && !words.mover) return std::nullopt;
    words.side = ~(words.side ? *words.side : *words.mover);
  }
  for (const PhraseMatch& aim :
       match.all({"aim", "prize-aim", "question", "bare-question", "count-question"})) {
    auto claim = claim_of(aim, from, words.side.value_or(words.mover.value_or(Colour::White)));
    if (!claim || (match.has("suffered") && !words.claims.empty())) return std::nullopt;
    claim->is_counted = match.has("counted");
    if (std::ranges::count(words.claims, *claim) == 0) words.claims.push_back(*claim);
  }
  read_prize_pieces(match, from, words);
  words.is_topic = !words.mover && !words.side && !words.is_stated &&
                   std::ranges::none_of(words.claims, [](const Claim& claim) { return claim.count > 0; });
  return words;
}

std::optional<GoalWords> goal_words(std::string_view rule, std::string_view text, ProseWords words) {
  std::vector<ProseWord> bare;
  std::ranges::remove_copy_if(words, std::back_inserter(bare), &ProseWord::is_sign);
  for (const Language language : languages_of(bare)) {
    const auto match = match_whole(rule, bare, language);
    if (auto read = match ? goal_words(*match, {text, bare, language}) : std::nullopt) return read;
  }
  return std::nullopt;
}

std::optional<GoalWords> goal_words(std::string_view text) {
  const std::vector<ProseWord> words = prose_words(text);
  if (words.empty()) return std::nullopt;
  if (text[words.back().range.end - 1] != '?') return goal_words("goal", text, words);
  if (auto asked = goal_words("asked-goal", text, words)) return asked;
  auto read = goal_words("goal", text, words);
  // "Mate in two?" may be answered with No, and "How does White mate in two?" may not.
  const bool presumes = std::ranges::any_of(language_words, [&](const auto& language) {
    return match_within("asks-how", words, 0, words.size(), language.value).has_value();
  });
  if (read && !presumes && !read->claims.empty() && read->claims.front().traits().is_joinable())
    read->is_open = true;
  return read;
}

Result<Goal, Fault> valid_goal(const Goal& goal, std::string_view text) {
  return goal_of({goal.claims, goal.mover}, text);
}

Result<Goal, Fault> parse_goal(std::string_view text) {
  // "h#2*". A star that opens the text is emphasis.
  if (const std::size_t star = std::min({text.find("(*"), text.find('*'), text.find("∗")});
      star != std::string_view::npos && star > 0) {
    const std::string_view rest = trimmed(text.substr(star));
    Result<Goal, Fault> goal = parse_goal(text.substr(0, star));
    if (goal && goal->is_problem() && rest.find_first_not_of("*∗() ") == std::string_view::npos) {
      if (!is_one_of(rest, "* ∗ (*)"))
        return goal_fault(text, "Caxton does not count the lines of set play", "write one star, or none");
      goal->has_set_play = true;
      return goal;
    }
  }
  if (const auto words = goal_words(text); words && !words->claims.empty()) return goal_of(*words, text);
  const auto meant = goal_meant(text);
  const std::string side = meant && meant->mover ? name_of(*meant->mover) + " to play: " : "";
  return goal_fault(
      text, in_quotes(text) + " is not a goal that Caxton knows",
      meant ? "did you mean " + in_quotes(side + name_of(*meant)) + "?"
            : "write a goal such as \"mate in 2\", \"win a piece\", \"win\", \"draw\" or \"best move\"; "
              "put any other task in `question`");
}

}  // namespace caxton

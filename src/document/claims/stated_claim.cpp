#include "document/claims/stated_claim.hpp"

#include <algorithm>

#include "document/claims/claim_grammar.hpp"

namespace caxton {
namespace {

using ProseWords = std::span<const ProseWord>;

/// No task is set in a longer sentence, or so far into a paragraph. The bounds keep the time linear.
constexpr std::size_t longest_claim_sentence = 80;
constexpr std::size_t latest_claim_word = 400;

bool ends_sentence(const ProseWord& word) {
  return word.kind == ProseWord::Kind::Stop || word.kind == ProseWord::Kind::Question;
}
bool is_quoted_move(const ProseWord& word) {
  return word.kind == ProseWord::Kind::Move || word.kind == ProseWord::Kind::MoveNumber;
}

/// "Morphy, Paris 1858"
bool are_names(ProseWords words) {
  return std::ranges::none_of(words,
                              [](const ProseWord& word) { return word.small || is_quoted_move(word); });
}

/// Looks for claims in one sentence, `begin` up to `end`, of a paragraph.
class ClaimFinder {
 public:
  ClaimFinder(ProseWords paragraph, std::size_t begin, std::size_t end)
      : words_(paragraph), begin_(begin), end_(end) {}

  void read(std::vector<StatedClaim>& claims) const {
    const bool asks = end_ < words_.size() && words_[end_].kind == ProseWord::Kind::Question;
    for (std::size_t from = begin_, to = begin_; from < end_; from = ++to) {
      while (to < end_ && words_[to].kind != ProseWord::Kind::Break) ++to;
      auto claim = in_clause(from, to);
      if (claim && (!asks || (claim->mover && to < end_))) claims.push_back(std::move(*claim));
    }
  }

 private:
  [[nodiscard]] ProseWords part(std::size_t from, std::size_t to) const {
    return words_.subspan(from, to - from);
  }

  /// The claim may follow moves, and commas may part it from names.
  [[nodiscard]] std::optional<StatedClaim> in_clause(std::size_t from, std::size_t to) const {
    const auto comma = [&](std::size_t at) { return words_[at].kind == ProseWord::Kind::Comma; };
    std::size_t after_moves = from;
    while (after_moves < to && (is_quoted_move(words_[after_moves]) || comma(after_moves))) ++after_moves;
    for (std::size_t first = after_moves; first < to && are_names(part(after_moves, first)); ++first) {
      if (first > after_moves && !comma(first - 1)) continue;
      for (std::size_t last = to; last > first && are_names(part(last, to)); --last) {
        if (last < to && !comma(last)) continue;
        auto claim = exactly(first, last);
        if (claim && (claim->form != StatedClaim::Form::Label || (first == after_moves && last == to)))
          return claim;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<StatedClaim> exactly(std::size_t from, std::size_t to) const {
    std::optional<ClauseReading> reading;
    for (const auto& [code, language] : language_words) {
      auto read = read_clause(part(from, to), language);
      if (!read) continue;
      // "Mate" is a word of several languages, and any of them may hold the condition.
      const bool supposed = has_word_of(WordList::If, part(read->claim.mover ? begin_ : 0, from), language) ||
                            has_word_of(WordList::If, part(to, end_), language);
      if (supposed || has_word_of(WordList::Doubt, part(begin_, from), language)) return std::nullopt;
      if (!reading) reading = std::move(read);
    }
    if (!reading) return std::nullopt;
    StatedClaim& claim = reading->claim;
    claim.range = {words_[from].range.begin, words_[from + reading->words - 1].range.end};
    if (from + reading->words == to) widen(claim, from, to);
    for (const ProseWord& word : part(claim.mover ? begin_ : 0, to)) {
      if (word.kind == ProseWord::Kind::Move) claim.moves.push_back(word.range);
    }
    return std::move(claim);
  }

  /// Takes in the signs around a claim that is a whole sentence, or stands in brackets.
  void widen(StatedClaim& claim, std::size_t from, std::size_t to) const {
    if (from > begin_ && to < end_ && words_[from - 1].text == "(" && words_[to].text == ")") {
      claim.alone = true;
      claim.range = {words_[from - 1].range.begin, words_[to].range.end};
    } else if (from == begin_ && to == end_) {
      claim.alone = true;
      for (; to < words_.size() && ends_sentence(words_[to]); ++to) claim.range.end = words_[to].range.end;
    }
  }

  ProseWords words_;
  std::size_t begin_;
  std::size_t end_;
};

void read_paragraph_claims(ProseWords words, std::vector<StatedClaim>& claims) {
  for (std::size_t begin = 0, end = 0; begin < std::min(words.size(), latest_claim_word); begin = ++end) {
    while (end < words.size() && !ends_sentence(words[end])) ++end;
    if (end - begin <= longest_claim_sentence) ClaimFinder(words, begin, end).read(claims);
  }
}

/// Nothing if no goal can say it, such as a mate by the side that is not to move.
std::optional<Goal> goal_stated(const StatedClaim& stated, std::optional<Colour> mover,
                                std::optional<Colour> turn) {
  const std::optional<Colour> on_move = mover ? mover : turn;
  if (!stated.side || !on_move || stated.side == on_move)
    return Goal{stated.claims, mover ? mover : stated.side};
  const GoalKind kind = stated.claims.size() == 1 ? stated.claims.front().kind : GoalKind::None;
  if (kind == GoalKind::Win) return Goal{{{GoalKind::Lose}}, on_move};
  // "White mates in two" says who moves, unless other words do.
  return mover || kind == GoalKind::Draw ? std::nullopt : std::optional(Goal{stated.claims, stated.side});
}

/// "White wins. Mate in two." sets the mate.
int precision_of(const Goal& goal) {
  const Claim& claim = goal.claims.front();
  if (claim.kind == GoalKind::Mate) return claim.count > 0 ? 3 : 2;
  return claim.kind == GoalKind::Win || claim.kind == GoalKind::Draw ? 0 : 1;
}

}  // namespace

std::vector<StatedClaim> stated_claims(std::string_view text) {
  const std::vector<ProseWord> words = prose_words(text);
  std::vector<StatedClaim> claims;
  for (auto begin = words.begin(); begin != words.end();) {
    const auto end = std::ranges::find(begin, words.end(), ProseWord::Kind::Paragraph, &ProseWord::kind);
    read_paragraph_claims({begin, end}, claims);
    begin = end == words.end() ? end : end + 1;
  }
  // Emphasis around a whole sentence goes with it, and a sentence inside other markup cannot be cut out.
  for (StatedClaim& claim : claims) {
    auto& [begin, end] = claim.range;
    const auto marks = [&](std::size_t at) {
      return at < text.size() && (text[at] == '*' || text[at] == '_');
    };
    for (; claim.alone && begin > 0 && marks(begin - 1) && marks(end); ++end) --begin;
    if (claim.alone && text.substr(0, begin).ends_with("¡")) begin -= 2;
    if ((begin > 0 && marks(begin - 1)) || marks(end) ||
        std::ranges::count(claim.range.of(text), '*') % 2 == 1)
      claim.alone = false;
  }
  return claims;
}

StatedTask stated_task(std::string_view text, std::optional<Colour> turn, bool shorthand) {
  std::vector<StatedClaim> claims = stated_claims(text);
  std::erase_if(claims, [&](const StatedClaim& claim) {
    // An earlier move of the game may lead up to a task, but an outcome may be that of a side line.
    const bool aside = !claim.moves.empty() && (claim.form != StatedClaim::Form::Task ||
                                                (turn && !claim.mover && claim.side == ~*turn));
    return aside || claim.form == StatedClaim::Form::Label ||
           (claim.form == StatedClaim::Form::Shorthand && !shorthand);
  });
  // "White to play wins. Black to play draws." Only one half is about this position.
  const auto moves = [&](Colour side) { return std::ranges::count(claims, side, &StatedClaim::mover) > 0; };
  const bool both = moves(Colour::White) && moves(Colour::Black);
  if (both) std::erase_if(claims, [&](const StatedClaim& claim) { return !turn || claim.mover != turn; });

  StatedTask task;
  if (const auto says =
          std::ranges::find_if(claims, [](const StatedClaim& claim) { return claim.mover.has_value(); });
      says != claims.end()) {
    task.mover = says->mover;
    task.range = says->range;
  }
  for (const StatedClaim& claim : claims) {
    const auto goal = claim.claims.empty() ? std::nullopt : goal_stated(claim, task.mover, turn);
    if (!goal || (task.goal && precision_of(*goal) <= precision_of(*task.goal))) continue;
    task.goal = goal;
    task.range = claim.range;
  }
  if (task.goal && task.goal->mover) task.mover = task.goal->mover;
  for (const StatedClaim& claim : claims) {
    if (claim.alone && !both && (claim.claims.empty() || (task.goal && claim.range == task.range)))
      task.spare.push_back(claim.range);
  }
  return task;
}

std::string without_ranges(std::string_view text, std::span<const TextRange> ranges) {
  std::string rest;
  std::size_t at = 0;
  for (const TextRange& range : ranges) {
    rest += text.substr(at, range.begin - at);
    while (rest.ends_with(' ')) rest.pop_back();
    at = range.end;
  }
  return std::string(trimmed(rest + std::string(text.substr(at))));
}

}  // namespace caxton

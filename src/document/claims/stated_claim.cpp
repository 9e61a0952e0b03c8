#include "document/claims/stated_claim.hpp"

#include <algorithm>
#include "document/claims/claim_words.hpp"

namespace caxton {
namespace {

struct ClauseReading {
  StatedClaim claim;      ///< Its form, claims and sides.
  std::size_t words = 0;  ///< How many words state it. The rest tell the means: "with a fork".
};

using ClaimForm = StatedClaim::Form;

std::optional<Colour> side_meant(Meaning meaning) {
  if (meaning == Meaning::White) return Colour::White;
  return meaning == Meaning::Black ? std::optional(Colour::Black) : std::nullopt;
}

std::optional<Prize> prize_meant(Meaning meaning) {
  switch (meaning) {
    case Meaning::Material: return Prize::Material;
    case Meaning::Pawn: return Prize::Pawn;
    case Meaning::Exchange: return Prize::Exchange;
    case Meaning::Piece: return Prize::Piece;
    case Meaning::Rook: return Prize::Rook;
    case Meaning::Queen: return Prize::Queen;
    default: return std::nullopt;
  }
}

/// clause := [mover] ["and"] [side] outcome {"or" outcome} [side] [mover] [means]
class ClauseParser {
 public:
  explicit ClauseParser(std::vector<Term> terms) : terms_(std::move(terms)) {}

  std::optional<ClauseReading> parse(std::size_t words) {
    read_mover();
    if (at_ == terms_.size())
      return found_.mover ? std::optional(ClauseReading{found_, words}) : std::nullopt;
    const bool continues = take(Meaning::And);
    stated_ = take(Meaning::Do);
    read_side();
    do {
      if (!read_outcome()) return std::nullopt;
    } while (take(Meaning::Or));
    read_mover();
    // "Ganan las blancas", "a win for White". After "mate" a side may be the loser.
    const bool names_winner = side_meant(peek(1)) && take(Meaning::For);
    if (names_winner || (!found_.side && found_.claims.back().kind != GoalKind::Mate)) read_side();
    if (!found_.side) found_.side = found_.mover;
    if (loses_ && !found_.side) return std::nullopt;
    if (loses_) found_.side = ~*found_.side;

    const bool counts = found_.claims.front().kind == GoalKind::Mate && found_.claims.front().count > 0;
    found_.form = found_.mover || counts                             ? ClaimForm::Task
                  : found_.side || continues || (stated_ && !topic_) ? ClaimForm::Outcome
                                                                     : ClaimForm::Label;
    if (at_ == terms_.size()) return ClauseReading{found_, words};
    const bool means = peek() == Meaning::With ||
                       (peek() == Meaning::For && found_.claims.back().kind == GoalKind::Material);
    if (!means || found_.form == ClaimForm::Label) return std::nullopt;
    return ClauseReading{found_, terms_[at_].word};
  }

 private:
  [[nodiscard]] Meaning peek(std::size_t ahead = 0) const {
    return at_ + ahead < terms_.size() ? terms_[at_ + ahead].meaning : Meaning::Unknown;
  }
  bool take(Meaning meaning) {
    const bool there = peek() == meaning;
    at_ += there ? 1 : 0;
    return there;
  }

  /// "White to play", "Juegan las blancas"
  void read_mover() {
    if (found_.mover) return;
    if (peek(1) == Meaning::Play) found_.mover = side_meant(peek());
    if (peek() == Meaning::Play) found_.mover = side_meant(peek(1));
    if (found_.mover) at_ += 2;
  }

  void read_side() {
    if (!side_meant(peek())) return;
    found_.side = side_meant(peek());
    ++at_;
  }

  /// "in two moves"
  std::optional<int> read_length() {
    if (peek() != Meaning::In || peek(1) != Meaning::Number) return std::nullopt;
    const int moves = terms_[at_ + 1].number;
    at_ += 2;
    take(Meaning::Play);
    return moves;
  }

  /// "two Pawns", "the black Queen"
  std::optional<Claim> read_prize() {
    std::size_t ahead = peek() == Meaning::Number ? 1 : 0;
    const int many = ahead == 1 ? terms_[at_].number : 1;
    if (side_meant(peek(ahead))) ++ahead;
    const auto prize = prize_meant(peek(ahead));
    if (!prize || many < 1 || many > 8) return std::nullopt;
    at_ += ahead + 1;
    const Claim one{.kind = GoalKind::Material, .prize = *prize};
    return many == 1 ? one : Claim{GoalKind::Material, many * points_of(one), Prize::Amount};
  }

  bool read_outcome() {
    const bool after_prize = !found_.claims.empty() && found_.claims.back().kind == GoalKind::Material;
    if (const auto prize = after_prize ? read_prize() : std::nullopt) {
      found_.claims.push_back(*prize);
      return true;
    }
    while (take(Meaning::Do)) stated_ = true;
    topic_ = take(Meaning::Topic);
    auto length = read_length();  // German puts it first: "setzt in zwei Zügen matt".
    const Meaning verb = peek();
    ++at_;
    Claim claim;
    loses_ = verb == Meaning::Mated || verb == Meaning::Lose;
    if (verb == Meaning::Win || verb == Meaning::Gain || verb == Meaning::Lose) {
      const auto prize = read_prize();
      if (!prize && verb == Meaning::Gain) return false;
      stated_ = stated_ || prize;
      claim = prize.value_or(Claim{GoalKind::Win});
    } else if (verb == Meaning::Mate || verb == Meaning::Mated) {
      claim.kind = GoalKind::Mate;
      if (found_.side && side_meant(peek()) == ~*found_.side) ++at_;
    } else if (verb == Meaning::Draw || verb == Meaning::Stalemate || verb == Meaning::Perpetual) {
      claim.kind = verb == Meaning::Draw        ? GoalKind::Draw
                   : verb == Meaning::Stalemate ? GoalKind::Stalemate
                                                : GoalKind::PerpetualCheck;
    } else {
      return false;
    }
    if (!length) length = read_length();
    if (length && (*length < 1 || *length > 120)) return false;
    if (claim.kind == GoalKind::Mate) claim.count = length.value_or(0);
    found_.claims.push_back(claim);
    return !loses_ || found_.claims.size() == 1;
  }

  std::vector<Term> terms_;
  std::size_t at_ = 0;
  StatedClaim found_;
  bool stated_ = false;  ///< It has a verb and an object, and so is more than a label.
  bool topic_ = false;
  bool loses_ = false;  ///< The side that it names is the loser.
};

/// "#2", "2#"
std::optional<ClauseReading> read_shorthand(std::span<const ProseWord> words) {
  if (words.size() != 2 || (words[0].text != "#" && words[1].text != "#")) return std::nullopt;
  const int moves = parse_int(words[words[0].text == "#" ? 1 : 0].text).value_or(0);
  if (moves < 1 || moves > 120) return std::nullopt;
  return ClauseReading{{ClaimForm::Shorthand, {{GoalKind::Mate, moves}}}, 2};
}

/// Nothing unless every word is part of the claim or of its means.
std::optional<ClauseReading> read_clause(std::span<const ProseWord> words, Language language) {
  if (auto shorthand = read_shorthand(words)) return shorthand;
  auto reading = ClauseParser(terms_of(words, language)).parse(words.size());
  if (!reading) return std::nullopt;
  const auto means = words.subspan(reading->words);
  if (has_word_of(WordList::If, means, language) || has_word_of(WordList::Doubt, means, language))
    return std::nullopt;
  return reading;
}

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

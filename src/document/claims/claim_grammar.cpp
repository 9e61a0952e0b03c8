#include "document/claims/claim_grammar.hpp"

#include <algorithm>

namespace caxton {
namespace {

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
    if (side_meant(peek(1)) && take(Meaning::For)) {
      read_side();
    } else if (!found_.side && found_.claims.back().kind != GoalKind::Mate) {
      read_side();
    }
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

}  // namespace

std::optional<ClauseReading> read_clause(std::span<const ProseWord> words, Language language) {
  if (auto shorthand = read_shorthand(words)) return shorthand;
  auto reading = ClauseParser(terms_of(words, language)).parse(words.size());
  if (!reading) return std::nullopt;
  const auto means = words.subspan(reading->words);
  if (has_word_of(WordList::If, means, language) || has_word_of(WordList::Doubt, means, language))
    return std::nullopt;
  return reading;
}

}  // namespace caxton

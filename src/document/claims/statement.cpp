#include "document/claims/statement.hpp"

#include <algorithm>

#include "notation/read/prose_moves.hpp"

namespace caxton {
namespace {

constexpr auto fact_senses = std::to_array<Keyword<Fact>>({
    {"check", Fact::Check},
    {"double-check", Fact::DoubleCheck},
    {"checkmate", Fact::Checkmate},
    {"stalemate", Fact::Stalemate},
    {"no-move", Fact::NoMove},
    {"score", Fact::Score},
    {"move-count", Fact::MoveCount},
    {"stands", Fact::Stands},
    {"fork", Fact::Fork},
    {"pin", Fact::Pin},
    {"lead", Fact::Lead},
    {"level", Fact::Level},
    {"owns", Fact::Owns},
    {"result", Fact::Result},
    {"mate-in", Fact::Result},
    {"gain", Fact::Result},
});

/// A descriptive square may be counted from either side, and "B3" may be one.
void place_piece(PieceInWords& piece, const PhraseMatch::Filled& slot, const MatchedText& from) {
  const std::string_view name = from.words[slot.begin].range.of(from.text);
  Bitboard squares =
      named_square(slot, from, Colour::White).squares | named_square(slot, from, Colour::Black).squares;
  if (name.size() == 2 && name[0] == 'B') {
    const Bitboard counted = files_of(Role::Bishop) & Bitboard::rank(Rank{name[1] - '1'});
    squares |= counted | flipped_vertically(counted);
  }
  if (squares) piece = {piece.colour, piece.role, squares, name};
}

std::vector<PieceInWords> pieces_in(const PhraseMatch& match, std::string_view slot,
                                    const MatchedText& from) {
  std::vector<PieceInWords> pieces;
  for (const PhraseMatch& man : match.all({slot})) {
    PieceInWords& piece = pieces.emplace_back(PieceInWords{man.colour("owner"), man.role("role")});
    if (man.has("square")) place_piece(piece, *man.find("square"), from);
  }
  return pieces;
}

void read_pieces_of(const PhraseMatch& match, const MatchedText& from, Statement& statement) {
  for (const std::string_view slot : {"striker", "actor"}) {
    for (const PieceInWords& piece : pieces_in(match, slot, from)) statement.actor = piece;
  }
  for (const std::string_view slot : {"victim", "forked", "front", "shielded"}) {
    for (const PieceInWords& piece : pieces_in(match, slot, from)) statement.targets.push_back(piece);
  }
  if (statement.fact == Fact::Fork && match.has("roles"))
    statement.targets.assign(2, {std::nullopt, match.role("roles")});
  if (statement.fact == Fact::Stands && match.has("target")) {
    if (!match.has("actor"))
      statement.actor = {match.has("side") ? match.colour("side") : match.colour("owner"),
                         match.role("piece")};
    place_piece(statement.actor, *match.find("target"), from);
  }
  for (const PhraseMatch& square : match.has("several") ? match.all({"square"}) : std::vector<PhraseMatch>())
    place_piece(statement.targets.emplace_back(PieceInWords{match.colour("owner"), match.role("roles")}),
                *square.find("square"), from);
  if (statement.fact == Fact::MoveCount) statement.count = match.number("count").value_or(1);
  if (statement.fact == Fact::Owns) {
    statement.actor.role = match.role(match.has("pair") ? "pair" : "owned");
    statement.is_for_both = match.has("each") || match.has("gone");
    statement.count = match.has("pair") ? 2 : match.number("count").value_or(0);
  }
}

bool read_result(const PhraseMatch& claim, const MatchedText& from, Statement& statement) {
  auto said = goal_words(claim, from);
  // "#2" and "Mate 2" may be the number of an exercise.
  if (!said || (claim.end() - claim.begin() == 2 && claim.has("digits"))) return false;
  if (claim.sense() == "gain") said->claims = {prize_claim(claim)};
  if (claim.has("verdict"))
    said->claims = {{claim.sense("verdict") == "win" ? GoalKind::Win : GoalKind::Draw}};
  if (claim.sense() == "mate-in") said->claims = {{GoalKind::Mate, moves_in_words(claim)}};
  if (!said->side && claim.has("actor")) said->side = claim.all({"actor"}).front().colour("owner");
  if (!said->settle_outcome()) return false;
  statement.mover = said->mover;
  statement.side = said->side;
  statement.claims = said->claims;
  statement.is_open = said->is_open;
  statement.is_bare = claim.sense() == "result" && said->is_topic && !claim.has("verdict");
  if (said->prize_role) statement.targets = {{std::nullopt, said->prize_role}};
  statement.count = said->prize_count;
  return true;
}

std::optional<Statement> statement_of(const PhraseMatch& claim, const MatchedText& from) {
  const auto fact = find_keyword(fact_senses, claim.sense());
  if (!fact) return std::nullopt;
  Statement statement{.fact = *fact,
                      .range = {from.words[claim.begin()].range.begin, from.words[claim.end() - 1].range.end},
                      .begin = claim.begin(),
                      .end = claim.end(),
                      .side = claim.has("other") ? ~*claim.colour("other") : claim.colour("side"),
                      .is_denied = claim.has("denial"),
                      .is_bare = claim.has("bare"),
                      .is_event = claim.has("event"),
                      .is_about = claim.has("about"),
                      .is_still = claim.has("still")};
  if (fact == Fact::Result)
    return read_result(claim, from, statement) ? std::optional(statement) : std::nullopt;
  if (fact == Fact::Score && claim.sense("score") != "draw") statement.side = claim.colour("score");
  read_pieces_of(claim, from, statement);
  if (fact == Fact::Stands) {
    // Without a square, "the Bishop" may be the start of "the Bishop's Pawn".
    const auto has_no_square = [](const PieceInWords& piece) { return piece.square_name.empty(); };
    std::erase_if(statement.targets, has_no_square);
    if (has_no_square(statement.actor)) statement.actor = {};
    if (!statement.actor.role && statement.targets.empty()) return std::nullopt;
  }
  if (fact == Fact::Lead) {
    statement.claims = {prize_claim(claim)};
    statement.count = claim.number("count").value_or(1);
    if (const auto named = find_keyword(prize_names, claim.sense("prizes")))
      statement.claims.front().prize = *named;
    if (statement.side && claim.has("suffered")) statement.side = ~*statement.side;
  }
  return statement;
}

/// Reads one sentence after another, and remembers what turns the later ones off.
class StatementFinder {
 public:
  StatementFinder(std::string_view text, ProseWords words, std::span<const Language> languages)
      : text_(text), words_(words), languages_(languages) {}

  std::vector<Statement> find() && {
    for (std::size_t begin = 0; begin < words_.size(); begin = end_ + 1) {
      begin_ = begin;
      end_ = sentence_end(words_, begin);
      for (std::size_t at = begin_; at < end_;) at = read_at(at);
      if (end_ < words_.size() && words_[end_].kind == ProseWord::Kind::Paragraph) {
        paragraph_ = {.read_to = end_ + 1};
      }
    }
    if (!found_.empty() && has("riddle", 0, words_.size())) found_.clear();
    return std::move(found_);
  }

 private:
  /// What is known of the words that no statement took.
  struct Paragraph {
    std::size_t read_to = 0;
    std::optional<std::size_t> hedged_sentence;
    bool is_supposed = false;
    bool has_words = false;
    bool has_action = false;
    bool has_threat = false;
    std::optional<Colour> mover;
  };

  /// Gives the word at which the next statement may start.
  std::size_t read_at(std::size_t at) {
    for (const Language language : languages_) {
      const auto match =
          words_[at].is_sign() ? std::nullopt : match_from("statement", words_.first(end_), at, language);
      if (!match) continue;
      const PhraseMatch claim = match->all({"claim", "sighting"}).front();
      auto statement = statement_of(claim, {text_, words_, language});
      if (statement && !stands_right(*statement, *match, language)) continue;
      if (statement && !is_hidden(*statement, *match, language)) {
        if (statement->mover) paragraph_.mover = statement->mover;
        statement->mover = paragraph_.mover;
        statement->follows_words = paragraph_.has_words;
        statement->follows_action = paragraph_.has_action;
        found_.push_back(std::move(*statement));
        // More may be said of a piece that is only sighted.
        if (match->has("claim")) paragraph_.read_to = claim.end();
      }
      return match->has("claim") ? claim.end() : next_start(claim.end() - 1);
    }
    return next_start(at);
  }

  /// A statement starts a clause, follows a move, or is joined on by a word such as "and".
  [[nodiscard]] std::size_t next_start(std::size_t at) const {
    std::size_t next = at;
    while (next < end_ && words_[next].kind == ProseWord::Kind::Word) ++next;
    std::size_t start = next + 1;
    for (const Language language : languages_) {
      if (const auto link = match_within("link", words_, at, next, language))
        start = std::min(start, link->begin() == at ? link->end() : link->begin());
    }
    return start;
  }

  /// Words with no subject are a statement only by themselves, or after a move.
  [[nodiscard]] bool stands_right(const Statement& statement, const PhraseMatch& match,
                                  Language language) const {
    std::size_t before = match.begin();
    if (before > begin_ && words_[before - 1].is_sign()) --before;
    const bool after_move = before > begin_ && words_[before - 1].kind == ProseWord::Kind::Move;
    if (match.has("of-move")) return after_move;
    if (!statement.is_bare) return true;
    const bool ends =
        statement.end == end_ || words_[statement.end].text == ")" ||
        (words_[statement.end].is_sign() && (match_from("link", words_, statement.end + 1, language) ||
                                             match_from("colour", words_, statement.end + 1, language)));
    return (after_move ||
            (before == begin_ && (language == languages_.front() || language == Language::English))) &&
           ends;
  }

  bool is_hidden(Statement& statement, const PhraseMatch& match, Language language) {
    // "Mate" is a word of several languages, and any of them may hold the condition.
    spoken_ = {languages_.front()};
    for (const Language other : languages_.subspan(1)) {
      if (other == language || match_from("statement", words_.first(end_), match.begin(), other))
        spoken_.push_back(other);
    }
    read_between(statement.begin);
    const auto caution =
        match.has("of-move") ? match_from("caution", words_, begin_, language) : std::nullopt;
    const bool is_cautioned = caution && caution->end() + 1 >= match.begin();
    if (paragraph_.is_supposed || (paragraph_.hedged_sentence == begin_ && !is_cautioned)) return true;
    if (paragraph_.has_threat && (is_about_king(statement.fact) || statement.fact == Fact::Result))
      return true;
    if (follows_fragment(match.begin(), language)) return true;
    std::size_t clause_end = statement.end;
    while (clause_end < end_ && !words_[clause_end].is_sign()) ++clause_end;
    const auto hedges = [&](const PhraseMatch& word) { return has("hedge", word.begin(), word.end()); };
    if (has("condition", statement.end, end_) || has("story", statement.end, clause_end) ||
        std::ranges::any_of(match.all({"adjective"}), hedges) ||
        std::ranges::any_of(match.all({"adverb"}), hedges))
      return true;
    const bool asks = end_ < words_.size() && words_[end_].kind == ProseWord::Kind::Question;
    if (!asks || statement.fact == Fact::Stands || match_from("asks-how", words_, match.begin(), language))
      return false;
    // "Black is in check: what can he do?"
    if (clause_end < end_ && !statement.is_bare && match_from("asks-how", words_, clause_end + 1, language))
      return false;
    statement.is_open = true;
    return statement.fact != Fact::Result;
  }

  /// Whether a comma or an "and" ties it to words that are no clause, and so may be its condition.
  [[nodiscard]] bool follows_fragment(std::size_t at, Language language) const {
    const auto joins = [&](std::size_t word) {
      return match_from("joins-loosely", words_, word, language).has_value();
    };
    if (at == begin_ || !(words_[at - 1].kind == ProseWord::Kind::Comma || joins(at) || joins(at - 1)))
      return false;
    std::size_t first = at;
    while (first > begin_ && words_[first - 1].kind != ProseWord::Kind::Break) --first;
    const ProseWords before = words_.subspan(first, at - first);
    const bool is_read = !found_.empty() && found_.back().begin >= first;
    return !is_read && !before.empty() &&
           std::ranges::count(before, ProseWord::Kind::Move, &ProseWord::kind) == 0 &&
           !(at == first + 1 && joins(first)) && !match_from("clause", words_, first, language);
  }

  /// Takes in the words up to `end` that no statement took.
  void read_between(std::size_t end) {
    const std::size_t begin = std::exchange(paragraph_.read_to, end);
    if (begin >= end) return;
    paragraph_.is_supposed |= has("supposition", begin, end);
    paragraph_.has_threat |= has("warns", begin, end);
    paragraph_.has_action |= has("action", begin, end);
    for (std::size_t at = begin; at < end; ++at) {
      if (words_[at].kind != ProseWord::Kind::Word) continue;
      paragraph_.has_words |= !has("link", at, at + 1);
      // The moves of "if 5. Nxe5" are played, so their "if" hides nothing.
      const bool leads_to_move =
          at + 1 < end && words_[at + 1].kind == ProseWord::Kind::Move && has("condition", at, at + 1);
      if (at >= begin_ && !leads_to_move && has("hedge", at, at + 1)) paragraph_.hedged_sentence = begin_;
    }
  }

  [[nodiscard]] bool has(std::string_view rule, std::size_t begin, std::size_t end) const {
    return std::ranges::any_of(spoken_, [&](Language language) {
      return match_within(rule, words_, begin, end, language).has_value();
    });
  }

  std::string_view text_;
  ProseWords words_;
  std::span<const Language> languages_;
  std::vector<Language> spoken_;  ///< Those in which the last statement can be read.
  std::size_t begin_ = 0;         ///< Of the sentence.
  std::size_t end_ = 0;
  Paragraph paragraph_;
  std::vector<Statement> found_;
};

}  // namespace

std::vector<Statement> find_statements(std::string_view text, ProseWords words,
                                       std::span<const Language> languages) {
  return StatementFinder(text, words, languages).find();
}

}  // namespace caxton

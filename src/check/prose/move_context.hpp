/// What the words around a quoted move say of it. No position is involved.
#pragma once

#include <algorithm>

#include "words/phrase_match.hpp"

namespace caxton {

/// The senses of the patterns `lead` and `tail`.
enum class Link : std::uint8_t {
  None,
  Article,   ///< "the": an `Nf3` after it names a piece.
  Counted,   ///< "diagram": a number after it is no move number.
  Plays,     ///< "White can play"
  Played,    ///< "White has just played"
  Named,     ///< "White's", which may be of the past or the future.
  Instead,   ///< "better was": another move for the side that has just moved.
  OtherWay,  ///< "would have": the same, or a move that the one played has prevented.
  Replaced,  ///< "instead of": the text does not go on from this move.
  Now,
  If,
  After,
  Threat,   ///< The same side would move again.
  Parried,  ///< "was threatened": the other side would have moved again.
  Prevent,
  Reply,    ///< "is answered by"
  Because,  ///< "on account of": a reply, or a threat that the move before meets.
  Then,
  Follow,  ///< "followed by": the same side moves again.
  And,
  Or,
  Game,       ///< "in the game": back from a side line.
  Line,       ///< "in this variation"
  Clause,     ///< "is", "follows": the move is the subject of a clause of its own.
  OtherSide,  ///< "by Black", "is White's idea": the words after it may give it to another side.
  Ahead,      ///< "in reply to": it is played after a move that is still to be quoted.
};

/// The most that stands between a move and the one that it follows.
enum class Separation : std::uint8_t { Space, Semicolon, Comma, Words, Sentence, Paragraph };

struct MoveContext {
  /// The mention that it follows. Those in brackets that have closed are passed over.
  std::optional<std::size_t> previous;
  Separation separation = Separation::Paragraph;
  int words = 0;  ///< Since that mention or the start of the sentence.
  Link link = Link::None;
  std::optional<Colour> side;  ///< Named as the mover.
  bool is_direct = false;  ///< Only the words of its link stand between it and the move before, or the start
                           ///< of its sentence.
  bool follows_verb = false;  ///< "plays", so an `e4` is no square.
  bool conditional = false;   ///< The sentence has an "if".
  bool supposed = false;      ///< It may come after a move that is only told in words.
  bool hedged = false;        ///< Its clause tells of a plan, a story or a doubt.
  bool is_past = false;       ///< "would have been better"

  bool opens_text = false;  ///< It is the first move, in the first sentence.

  [[nodiscard]] bool in_sentence() const { return previous && separation < Separation::Sentence; }
  [[nodiscard]] bool is(std::initializer_list<Link> links) const {
    return std::ranges::count(links, link) > 0;
  }
};

/// The side that was named last before `offset`. It may raise a doubt or order its readings, but settles
/// none.
[[nodiscard]] Colour likelier_side(std::string_view text, std::size_t offset);

/// Splits a text into words as its moves are found.
class ContextReader {
 public:
  /// English is read too, since many documents take only their piece letters from `language`.
  ContextReader(std::string_view text, Language language, std::vector<ProseWord>& words)
      : text_(text), language_(language), words_(words) {}

  /// Offsets must not go back.
  void read_to(std::size_t offset);
  /// What is known of a move that starts at `offset`.
  [[nodiscard]] MoveContext context_at(std::size_t offset);
  /// What the words in `gap`, just after a move, say of it: its `link`, and whether it `is_past`.
  [[nodiscard]] MoveContext context_after(TextRange gap, bool move_follows) const;
  /// Goes on after a move, which is mention `index`.
  void pass(TextRange move, const MoveContext& context, std::size_t index);
  /// Goes on after markup, whose characters are not words. `id` is that of a reference.
  void skip(TextRange markup, std::string_view id);

 private:
  void read_sign(const ProseWord& sign);
  [[nodiscard]] std::optional<PhraseMatch> lead() const;
  [[nodiscard]] bool has(std::string_view rule, std::size_t begin, std::size_t end) const;

  std::string_view text_;
  Language language_;
  std::vector<ProseWord>& words_;
  std::size_t at_ = 0;
  std::size_t since_move_ = 0;  ///< The first word after the last move, or of the paragraph.
  MoveContext context_{.opens_text = true};
  std::vector<MoveContext> outside_;  ///< Of each bracket that is open.
};

}  // namespace caxton

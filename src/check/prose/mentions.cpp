#include "check/prose/mentions.hpp"

#include <utility>

#include "base/unicode.hpp"

namespace caxton {
namespace {

using MentionShape = ProseMove::Form;

/// A move, or markup that is not a part of the sentence.
struct ProsePart {
  TextRange where;
  std::optional<ProseMove> move;
  Mention::Use use = Mention::Use::Plain;
  std::string_view item;       ///< Of `{line ID}`.
  std::string_view reference;  ///< Of `{ref ID}`.
};

/// Finds the moves of a text, and reads the markup that says what is a move and what is none.
class PieceFinder {
 public:
  PieceFinder(std::string_view text, ProseLanguages languages, Mentions& found)
      : text_(text), languages_(languages), found_(found) {}

  std::vector<ProsePart> find() && {
    for (const TextRange paragraph : paragraphs_of(text_)) {
      done_ = paragraph.begin;
      const std::string_view text = text_.substr(0, paragraph.end);
      for (std::size_t at = done_; (at = text.find_first_of("\\`{", at)) != std::string_view::npos;) {
        const std::size_t length = text.substr(at, longest_markup).find(text[at] == '`' ? '`' : '}', 1);
        if (text[at] != '\\' && length != std::string_view::npos && length > 1)
          read_markup({at, at + length + 1});
        at = std::max(done_, at + (text[at] == '\\' ? 2 : 1));
      }
      add_plain_moves(paragraph.end);
    }
    return std::move(pieces_);
  }

 private:
  static constexpr std::size_t longest_markup = 400;

  void add_plain_moves(std::size_t end) {
    for (ProseMove& move : find_prose_moves(text_, {done_, end}, languages_))
      pieces_.push_back({move.where, std::move(move)});
  }

  void add_markup(TextRange where, std::string_view printed = {}, std::string_view item = {}) {
    found_.markup.push_back({replace_all(std::string(printed), "\n", " "), {}, where});
    pieces_.push_back({.where = where, .item = item});
  }

  void read_markup(TextRange whole) {
    const TextRange inside{whole.begin + 1, whole.end - 1};
    const std::vector<std::string_view> words = split_words(inside.of(text_));
    const bool backticks = text_[whole.begin] == '`';
    const std::string name = words.size() < 2 ? "" : lower_case(words[0]);
    if (!backticks && name != "line" && name != "plain" && name != "ref" && name != "page") return;
    const TextRange content{backticks ? inside.begin : range_of(words[1], text_).begin, inside.end};
    auto moves = read_marked_moves(text_, content, languages_.moves);
    const bool hidden = !backticks && name == "line";
    if (hidden && !moves && words.size() > 2) return;
    add_plain_moves(whole.begin);
    done_ = whole.end;
    if (!backticks && !hidden) {
      if (name == "plain") add_markup(whole, content.of(text_));
      if (name != "plain") pieces_.push_back({.where = whole, .reference = name == "ref" ? words[1] : ""});
    } else if (moves) {
      add_marked_moves(whole, *moves, hidden);
    } else if (hidden) {
      add_markup(whole, {}, words[1]);
    } else {
      found_.faults.push_back(
          {Code::UnreadableMove, moves.error(),
           "in this text, " + in_quotes(moves.error().of(text_)) + " cannot be read as a move",
           "it is printed as typed; backticks are for moves, and \\` prints one", Severity::Warning});
      add_markup(whole, content.of(text_));
    }
    if (hidden) drop_space_after(found_.markup.back());
  }

  void add_marked_moves(TextRange whole, std::vector<ProseMove>& moves, bool hidden) {
    found_.markup.push_back({"", {}, hidden ? whole : TextRange{whole.begin, whole.begin + 1}});
    if (hidden) pieces_.push_back({.where = {whole.begin, moves.front().where.begin}});
    for (ProseMove& move : moves)
      pieces_.push_back(
          {move.where, std::move(move), hidden ? Mention::Use::Hidden : Mention::Use::Backticks});
    if (!hidden) found_.markup.push_back({"", {}, {whole.end - 1, whole.end}});
  }

  void drop_space_after(Run& run) {
    if (run.where.begin > 0 && !is_space(text_[run.where.begin - 1])) return;
    if (run.where.end + 1 < text_.size() && text_[run.where.end] == ' ' &&
        !is_space(text_[run.where.end + 1]))
      ++run.where.end;
  }

  std::string_view text_;
  ProseLanguages languages_;
  Mentions& found_;
  std::vector<ProsePart> pieces_;
  std::size_t done_ = 0;
};

Colour side_at(int ply) { return ply % 2 == 0 ? Colour::White : Colour::Black; }

std::optional<int> typed_ply(const ProseMove& move) {
  if (!move.number || !move.number->value) return std::nullopt;
  return 2 * (*move.number->value - 1) + (move.number->black ? 1 : 0);
}

/// What the piece after a move shows of it.
struct Sequel {
  std::optional<int> ply;  ///< Of a numbered move that follows with only punctuation between.
  bool listed = false;     ///< An unnumbered move follows after a comma, an "and" or an "or".
  bool word = false;       ///< Some other word follows.
};

class MentionFinder {
 public:
  MentionFinder(std::string_view text, Language language, Mentions& found)
      : text_(text),
        language_(language),
        reader_(text, language, found.words),
        words_(found.words),
        mentions_(found.moves) {}

  void add(ProsePart& piece, const ProsePart* next) {
    if (!piece.move) {
      reader_.skip(piece.where, piece.reference);
      if (!piece.item.empty()) item_ = piece.item;
      return;
    }
    Mention mention{std::move(*piece.move), piece.use, reader_.context_at(piece.where.begin)};
    ProseMove& move = mention.move;
    MoveContext& context = mention.context;
    if (mention.numbered() && !move.number->black && piece.use == Mention::Use::Plain &&
        context.link == Link::Counted && is_digit(text_[move.number->where.end - 1])) {
      move.where.begin = move.spellings.front().where.begin;  // "In diagram 3 Nf3 wins."
      move.number.reset();
    }
    const TextRange gap{move.where.end,
                        next != nullptr ? std::max(next->where.begin, move.where.end) : text_.size()};
    const Sequel sequel = sequel_of(gap, next);
    mention.ply = typed_ply(move);
    if (move.number) {
      mention.is_misplaced =
          !move.number->black &&
          ((context.side == Colour::Black && context.is({Link::Plays, Link::Played})) || is_given_to_black());
      context.side = move.number->black ? Colour::Black : Colour::White;
    }
    const MoveContext after = reader_.context_after(gap, next != nullptr && next->move);
    const bool stands_apart =
        !move.number && context.separation != Separation::Space && after.is({Link::OtherSide, Link::Threat});
    const bool in_line =
        follows_in_line(mention, sequel) && !(stands_apart && context.separation <= Separation::Comma);
    if (piece.use == Mention::Use::Plain && !is_move(mention, in_line, sequel)) return;
    mention.is_misplaced |= is_in_list_for_black(mention, sequel) || after.link == Link::Ahead ||
                            (after.link == Link::OtherSide && !context.side && !in_line);
    read_words_after(after, sequel, context);
    link(mention, in_line);
    mention.item = std::exchange(item_, {});
    reader_.pass(move.where, context, mentions_.size());
    mention.word = words_.size() - 1;
    mentions_.push_back(std::move(mention));
  }

  void finish() { reader_.read_to(text_.size()); }

 private:
  static void read_words_after(const MoveContext& after, const Sequel& sequel, MoveContext& context) {
    const bool opens =
        context.link == Link::None && (context.words == 0 || context.is_direct) && !context.in_sentence();
    const bool is_threat = after.is({Link::Threat, Link::Parried});
    if (opens && (is_threat || after.is({Link::Instead, Link::OtherWay}))) {
      context.link = after.link;
      context.is_past = after.is_past;
    } else if (context.link == Link::Now && sequel.word) {
      context.link = is_threat ? after.link : Link::If;  // "Now P-Q4 cannot be stopped"
    } else if (context.is({Link::And, Link::Prevent}) && after.link != Link::None && !context.side) {
      context.link = Link::None;  // "and P-K4 follows", "To prevent P-K4 is hard"
    }
  }

  [[nodiscard]] Sequel sequel_of(TextRange whole_gap, const ProsePart* next) const {
    constexpr std::size_t longest_link = 12;
    const std::string_view gap = whole_gap.of(text_).substr(0, longest_link + 1);
    const std::vector<std::string_view> words = split_words(gap, ",;*`");
    const bool joins = !words.empty() && match_whole("joins-moves", prose_words(words.front()), language_);
    Sequel sequel{.word = gap.starts_with('-') ||
                          (gap.starts_with(' ') && !joins && !Scanner(gap, 1).at_word_end())};
    if (next == nullptr || !next->move || gap.size() > longest_link) return sequel;
    if (words.empty()) sequel.ply = typed_ply(*next->move);
    sequel.listed =
        !next->move->number && (words.empty() ? gap.starts_with(',') : words.size() == 1 && joins);
    return sequel;
  }

  /// "Black has time for 1. R-Q1, 2. B-Kt2" counts one side's moves, and its numbers do not make them
  /// White's.
  [[nodiscard]] bool is_in_list_for_black(const Mention& mention, const Sequel& sequel) const {
    if (!mention.ply || side_at(*mention.ply) != Colour::White) return false;
    const MoveContext& context = mention.context;
    const bool goes_on = context.in_sentence() && context.separation == Separation::Comma &&
                         mentions_[*context.previous].ply == *mention.ply - 2;
    if (goes_on) return mentions_[*context.previous].is_misplaced || is_after_black(mention);
    return sequel.ply == *mention.ply + 2 && context.separation >= Separation::Words &&
           is_after_black(mention);
  }

  /// "Black is more likely to play"
  [[nodiscard]] bool is_given_to_black() const {
    constexpr std::size_t furthest = 10;
    const auto match = match_ending("gives-move", words_, words_.size() - std::min(words_.size(), furthest),
                                    Language::English);
    return match && match->colour("side") == Colour::Black;
  }

  [[nodiscard]] bool is_after_black(const Mention& mention) const {
    const std::size_t sentence = sentence_begin(words_, words_.size());
    if (sentence == words_.size()) return false;
    const TextRange before{words_[sentence].range.begin, mention.move.where.begin};
    return likelier_side(before.of(text_), before.end - before.begin) == Colour::Black;
  }

  /// Whether it is the reply to the move that it follows, by its words or by the punctuation between them.
  [[nodiscard]] bool follows_in_line(const Mention& mention, const Sequel& sequel) const {
    const MoveContext& context = mention.context;
    if (!context.in_sentence()) return false;
    const Mention& before = mentions_[*context.previous];
    if (before.move.shape == MentionShape::Route || mention.move.shape == MentionShape::Route) return false;
    const std::optional<Colour> side_before = before.ply ? side_at(*before.ply) : before.context.side;
    if (context.side && context.side == side_before) return false;
    if (context.separation > Separation::Comma)
      return !mention.ply && context.link == Link::Reply && context.is_direct;
    if (mention.ply && before.ply) return *mention.ply == *before.ply + 1;
    if (context.separation == Separation::Space) return !mention.ply || *mention.ply > 0;
    if (before.context.link == Link::Replaced) return false;
    if (mention.ply)
      return *mention.ply > 0 && (context.separation == Separation::Semicolon || before.move.number);
    if (before.ply && sequel.ply == *before.ply + 2) return true;
    if (before.context.is({Link::Threat, Link::Follow, Link::And})) return false;
    const bool awaits_reply =
        before.ply && side_before == Colour::White && context.separation == Separation::Comma;
    if (sequel.ply && !before.ply && side_at(*sequel.ply) == Colour::White) return !before.continues;
    // In "if he fears P-Kt3, he must play R-K1, Kt-B1" the comma parts a plan, and not the "if" from its
    // answer.
    const bool answers_if =
        context.conditional &&
        (before.continues || before.ply || before.context.is({Link::If, Link::Now, Link::After, Link::Or}) ||
         (before.context.link == Link::Plays && !before.context.supposed && !before.context.in_sentence()));
    return sequel.listed && !before.continues ? awaits_reply && answers_if : awaits_reply || answers_if;
  }

  /// Whether the characters are meant as a move here. Marks the mention where that is not sure.
  static bool is_move(Mention& mention, bool in_line, const Sequel& sequel) {
    const bool numbered = mention.move.number.has_value();
    const Link link = mention.context.link;
    switch (mention.move.shape) {
      case MentionShape::Move:
      case MentionShape::Route: return true;
      case MentionShape::Piece: return numbered || link != Link::Article;
      case MentionShape::Worded:
        if (!numbered && link == Link::Article) mention.use = Mention::Use::Phrase;
        return true;
      case MentionShape::Square:
        mention.may_be_square = !numbered && in_line &&
                                mention.move.where.end == mention.move.where.begin + 2 && sequel.word &&
                                mention.context.separation != Separation::Space;
        return numbered || in_line || mention.context.follows_verb || link == Link::Follow;
      case MentionShape::Vague: return mention.numbered() && in_line;
      case MentionShape::Wild: return (in_line || numbered) && sequel.ply;
    }
    return false;
  }

  /// Joins the mention to its line, and gives each move of that line the number that one of them has.
  void link(Mention& mention, bool in_line) {
    MoveContext& context = mention.context;
    if (!context.in_sentence()) return;
    const Mention& before = mentions_[*context.previous];
    // In "6...P-QN4 and then 7 B-R6" the numbers show that the sides take turns.
    if (context.is({Link::Follow, Link::And}) && before.ply && mention.ply == *before.ply + 1)
      context.link = Link::Then;
    // "A or B"; but in "A, B, or C" the last may stand for either.
    const bool is_other = context.link == Link::Or && context.is_direct &&
                          !(before.continues && words_.end()[-2].kind == ProseWord::Kind::Comma);
    if (is_other && !mention.ply) mention.ply = before.ply;
    if (context.link == Link::Or && !is_other) context.is_direct = false;
    if (context.link == Link::Then && context.conditional && context.is_direct) context.link = Link::Reply;
    // "followed by A, B and C"
    if (!in_line && !mention.ply && context.separation == Separation::Comma &&
        before.context.is({Link::Follow, Link::Threat, Link::And}) && !before.continues) {
      context.link = Link::And;
      context.is_direct = true;
    }
    if (!in_line) return;
    context.link = Link::Reply;
    context.is_direct = true;
    mention.continues = *context.previous + 1 == mentions_.size();
    if (!mention.ply && before.ply) mention.ply = *before.ply + 1;
    if (!mention.continues || !mention.ply || before.ply) return;
    int ply = *mention.ply;
    for (auto earlier = mentions_.rbegin(); ply > 0; ++earlier) {
      earlier->ply = --ply;
      if (!earlier->continues) break;
    }
  }

  std::string_view text_;
  Language language_;
  ContextReader reader_;
  const std::vector<ProseWord>& words_;
  std::vector<Mention>& mentions_;
  std::string_view item_;
};

std::vector<DiagramMention> diagram_mentions(ProseWords words, Language language) {
  std::vector<DiagramMention> found;
  std::size_t paragraph_end = 0;
  for (std::size_t at = 0; const auto match = match_within("reference", words, at, words.size(), language);) {
    at = match->end();
    paragraph_end = std::max(paragraph_end, at);
    while (paragraph_end < words.size() && words[paragraph_end].kind != ProseWord::Kind::Paragraph)
      ++paragraph_end;
    const std::size_t sentence = sentence_begin(words, match->begin());
    const ProseWords before = words.subspan(sentence, match->begin() - sentence);
    const bool is_aside = std::ranges::count(before, "(", &ProseWord::text) >
                              std::ranges::count(before, ")", &ProseWord::text) ||
                          match_within("aside", words, sentence, match->begin(), language);
    found.push_back({match->has("ref")            ? DiagramMention::Kind::Id
                     : match->sense() == "figure" ? DiagramMention::Kind::Figure
                                                  : DiagramMention::Kind::Exercise,
                     words[at - 1].text, match->begin(), paragraph_end, is_aside});
  }
  return found;
}

}  // namespace

Mentions find_mentions(std::string_view text, ProseLanguages letters, Language language, Words words) {
  Mentions found;
  std::vector<ProsePart> pieces = PieceFinder(text, letters, found).find();
  if (pieces.empty() && words == Words::WhereNeeded) return found;
  MentionFinder finder(text, language, found);
  for (std::size_t index = 0; index < pieces.size(); ++index)
    finder.add(pieces[index], index + 1 < pieces.size() ? &pieces[index + 1] : nullptr);
  finder.finish();
  found.diagrams = diagram_mentions(found.words, language);
  return found;
}

}  // namespace caxton

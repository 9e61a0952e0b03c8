#include <algorithm>
#include <utility>

#include "locale/locale.hpp"
#include "notation/read/remarks.hpp"
#include "notation/read/syntax/evaluations.hpp"
#include "notation/write/descriptive_writer.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

class TokenWriter {
 public:
  TokenWriter(MoveStyle style, bool as_text)
      : style_(style), pgn_(style.notation == Notation::Pgn), as_text_(as_text) {}

  std::vector<ScoreToken> write(const Score& score) && {
    add_line(score.main, TrackedPosition(score.start), 0);
    if (pgn_) add_pgn_result(score.main.last_annotations());
    return std::move(tokens_);
  }

 private:
  using Kind = ScoreToken::Kind;

  /// The place in a line that annotations are written at.
  struct Site {
    const TrackedPosition& tracked;  ///< Before the move.
    const Ply* ply;                  ///< None before the first move.
    int depth;
    bool implied;  ///< The line repeats the rest of another, whose closing words are written there.
  };

  void add_line(const Line& line, TrackedPosition tracked, int depth) {
    add_annotations(line.opening, line.opening_drawing, {tracked, nullptr, depth, line.implied});
    for (const Ply& ply : line.plies) {
      add_move(ply, tracked, depth);
      add_annotations(ply.annotations, ply.drawing, {tracked, &ply, depth, line.implied});
      tracked = tracked.after(ply.move);
    }
  }

  void add_annotations(const Annotations& annotations, std::string drawing, const Site& site) {
    if (!as_text_) drawing.clear();
    std::vector<bool> written(site.ply != nullptr ? site.ply->alternatives.size() : 0);
    for (const Annotation& annotation : annotations) {
      if (annotation.kind != Annotation::Kind::Evaluation && !annotation.is_remark())
        add_remark(std::exchange(drawing, ""), site.depth);
      switch (annotation.kind) {
        case Annotation::Kind::Evaluation:
        case Annotation::Kind::Ending: add_outcome(annotation, site); break;
        case Annotation::Kind::Remark:
          if (as_text_ && &annotation != annotations.data() && (&annotation - 1)->is_remark() && !pgn_ &&
              follows(Kind::Remark)) {
            tokens_.back().text += " " + tidied_remark(annotation.text);
            break;
          }
          add_remark(tidied_remark(std::exchange(drawing, "") + " " + annotation.text), site.depth,
                     annotation.where);
          break;
        case Annotation::Kind::Diagram: add_diagram(annotation, site); break;
        case Annotation::Kind::Variation:
          if (annotation.variation >= written.size()) break;
          written[annotation.variation] = true;
          add_variation(site.ply->alternatives[annotation.variation], site);
          break;
      }
    }
    add_remark(drawing, site.depth);
    for (std::size_t index = 0; index < written.size(); ++index) {
      if (!written[index]) add_variation(site.ply->alternatives[index], site);
    }
  }

  void add_variation(const Line& line, const Site& site) {
    if (line.implied && !pgn_) return;
    tokens_.push_back({Kind::OpenVariation, "(", site.depth + 1});
    if (line.implied) {
      Line own = with_mark_of(*site.ply, line);
      std::ranges::copy_if(site.ply->annotations, std::back_inserter(own.plies.front().annotations),
                           [](const Annotation& note) { return note.kind == Annotation::Kind::Evaluation; });
      add_line(own, site.tracked, site.depth + 1);
    } else {
      add_line(line, site.tracked, site.depth + 1);
    }
    tokens_.push_back({Kind::CloseVariation, ")", site.depth + 1});
  }

  void add_remark(const std::string& text, int depth, TextRange where = {}) {
    if (text.empty()) return;
    // PGN has no braces within braces, which a reference would be.
    tokens_.push_back({.kind = Kind::Remark,
                       .text = pgn_ ? replace_all(replace_all(text, "{", "("), "}", ")") : text,
                       .depth = depth,
                       .where = where});
  }

  void add_diagram(const Annotation& diagram, const Site& site) {
    const std::optional<NamedDiagram> named = named_diagram(diagram.text);
    if (as_text_)
      return add_remark(named ? tidied_remark(diagram.text) : pgn_ ? "[#]" : "diagram", site.depth);
    ScoreToken token{.kind = Kind::Diagram,
                     .depth = site.depth,
                     .where = diagram.where,
                     .ply = site.ply,
                     .named = named.value_or(NamedDiagram{})};
    const Position& before = site.tracked.position;
    if (site.ply != nullptr) token.text = write_number(before, style_) + move_text(*site.ply, site.tracked);
    token.position = std::make_shared<Position>(site.ply != nullptr ? before.after(site.ply->move) : before);
    tokens_.push_back(std::move(token));
  }

  [[nodiscard]] bool follows(Kind kind) const { return !tokens_.empty() && tokens_.back().kind == kind; }

  [[nodiscard]] std::string move_text(const Ply& ply, const TrackedPosition& tracked) const {
    if (pgn_) return spelled(tracked, ply.move);
    return ply.wild == WildCard::None ? spelled(tracked, ply.move) + ply.assessment : wild_card(ply, tracked);
  }

  void add_move(const Ply& ply, const TrackedPosition& tracked, int depth) {
    // Without a number between them, the "N" of a novelty would be read as part of the next move.
    const bool numbered = tracked.position.turn() == first_mover(style_) || !follows(Kind::Move) ||
                          (!pgn_ && (!ply.prefix.empty() || tokens_.back().text.ends_with(" N")));
    const std::string number = numbered ? write_number(tracked.position, style_) : "";
    tokens_.push_back({Kind::Move, number + move_text(ply, tracked), depth, number.size()});
    if (!pgn_) tokens_.back().ply = &ply;
    if (!as_text_ && tracked.position.turn() != first_mover(style_))
      tokens_.back().reply_number = write_number(tracked.position, style_);
    if (const auto glyph = pgn_ ? glyph_of(std::string_view(ply.assessment).substr(0, 2)) : std::nullopt)
      add_glyph(*glyph, depth);
    for (const std::string_view sign : split_words(ply.prefix)) {
      // A typed "=" would be taken for an evaluation of the move before.
      if (pgn_ || (as_text_ && sign == "=")) {
        add_glyph(glyph_of_prefix(sign).value_or(0), depth);
      } else {
        tokens_.back().prefix.append(sign).append(" ");
      }
    }
  }

  void add_glyph(int glyph, int depth) { add_sign("$" + std::to_string(glyph), depth); }

  void add_sign(const std::string& sign, int depth) {
    if (follows(Kind::Move)) {
      tokens_.back().text += " " + sign;
    } else {
      tokens_.push_back({Kind::Sign, sign, depth});
    }
  }

  /// PGN has numbers for signs, only comments for words, and one result at the very end.
  void add_outcome(const Annotation& outcome, const Site& site) {
    const int depth = site.depth;
    const std::optional<int> usual = glyph_of(outcome.text, site.tracked.position.turn());
    if (usual || outcome.glyph != 0) {
      const int glyph = outcome.glyph != 0 ? outcome.glyph : *usual;
      if (pgn_ || (as_text_ && (usual != glyph || outcome.text == "N"))) return add_glyph(glyph, depth);
      // Only the usual signs are sure to be in the fonts. Those typed on a plain keyboard stay as they are.
      const bool plain = std::ranges::all_of(outcome.text, [](char c) { return c > ' ' && c <= '~'; }) ||
                         (glyph >= 14 && glyph <= 19);
      if (!outcome.text.empty())
        add_sign(plain ? outcome.text : std::string(evaluation_of_glyph(glyph)), depth);
    } else if (pgn_) {
      if (Scanner at(outcome.text); !site.implied && (depth > 0 || !take_result(at)))
        add_remark(outcome.text, depth);
    } else if (follows(Kind::Closing)) {
      tokens_.back().text += " " + outcome.text;
    } else {
      tokens_.push_back({Kind::Closing, outcome.text, depth});
    }
  }

  void add_pgn_result(const Annotations& annotations) {
    for (const Annotation& annotation : annotations) {
      Scanner at(annotation.text);
      const auto result = annotation.kind == Annotation::Kind::Ending ? take_result(at) : std::nullopt;
      if (result) return tokens_.push_back({Kind::Closing, std::string(*result)});
    }
  }

  [[nodiscard]] std::string spelled(const TrackedPosition& tracked, Move move) const {
    return is_descriptive(style_.notation) ? write_descriptive(tracked, move, style_.notation)
                                           : write_move(tracked.position, move, style_);
  }

  [[nodiscard]] std::string wild_card(const Ply& ply, const TrackedPosition& tracked) const {
    const WildWords& words =
        wild_words(is_descriptive(style_.notation) ? Language::English : style_.language);
    if (ply.wild == WildCard::Any) return std::string(words.any) + ply.assessment;
    if (ply.wild == WildCard::AnyOfRole)
      return write_role(ply.move.role(), style_) + " " + std::string(words.moves) + ply.assessment;
    std::string text = spelled(tracked, ply.move) + (ply.shares_mark ? "" : ply.assessment);
    for (const Line& other : ply.alternatives) {
      if (other.implied)
        text += " " + std::string(words.either) + " " + spelled(tracked, other.plies[0].move) +
                other.plies[0].assessment;
    }
    return ply.shares_mark ? text + ply.assessment : text;
  }

  MoveStyle style_;
  bool pgn_;
  bool as_text_;  ///< To be read again, so drawings and diagrams are written as comments.
  std::vector<ScoreToken> tokens_;
};

std::vector<ScoreToken> tokens_of(const Score& score, MoveStyle style, bool as_text) {
  if (style.notation != Notation::Uci) return TokenWriter(style, as_text).write(score);
  std::vector<ScoreToken> tokens;
  for (const Ply& ply : score.main.plies) tokens.push_back({ScoreToken::Kind::Move, to_uci(ply.move)});
  return tokens;
}

}  // namespace

std::vector<ScoreToken> score_tokens(const Score& score, MoveStyle style) {
  return tokens_of(score, style, false);
}

std::string write_score(const Score& score, MoveStyle style) {
  std::string text;
  bool opened = true;
  for (const ScoreToken& token : tokens_of(score, style, true)) {
    if (!opened && token.kind != ScoreToken::Kind::CloseVariation) text += ' ';
    text += token.kind == ScoreToken::Kind::Remark ? "{" + token.text + "}" : token.prefix + token.text;
    opened = token.kind == ScoreToken::Kind::OpenVariation;
  }
  return text;
}

std::string write_moves(const Position& start, std::span<const Move> moves, MoveStyle style) {
  return write_score({start, line_of(moves)}, style);
}

}  // namespace caxton

#include "notation/descriptive_writer.hpp"
#include "notation/letters.hpp"
#include "notation/syntax/evaluations.hpp"
#include "notation/writer.hpp"

namespace caxton {
namespace {

class TokenWriter {
 public:
  TokenWriter(MoveStyle style, bool keeps_drawings)
      : style_(style), pgn_(style.notation == Notation::Pgn), keeps_drawings_(keeps_drawings) {}

  std::vector<ScoreToken> write(const Score& score) && {
    add_line(score.main, Scene(score.start), 0);
    return std::move(tokens_);
  }

 private:
  using Kind = ScoreToken::Kind;

  void add_line(const Line& line, Scene scene, int depth) {
    add_remark(with_drawing(line.opening_remark, line.opening_drawing), depth);
    for (const Ply& ply : line.plies) {
      add_move(ply, scene, depth);
      // In PGN a sign stays with its move, ahead of any variation.
      if (pgn_ && &ply == &line.plies.back()) add_pgn_signs(line.closing, depth);
      add_remark(with_drawing(ply.remark, ply.drawing), depth);
      if (ply.diagram) add_remark(pgn_ ? "[#]" : "diagram", depth);
      for (const Line& other : ply.alternatives) {
        if (other.implied && !pgn_) continue;
        tokens_.push_back({Kind::OpenVariation, "(", depth + 1});
        add_line(other, scene, depth + 1);
        tokens_.push_back({Kind::CloseVariation, ")", depth + 1});
      }
      scene = scene.after(ply.move);
    }
    if (!pgn_ && !line.closing.empty()) tokens_.push_back({Kind::Closing, line.closing, depth});
    if (pgn_ && depth == 0) add_pgn_result(line.closing);
  }

  [[nodiscard]] std::string with_drawing(const std::string& remark, const std::string& drawing) const {
    if (!keeps_drawings_ || drawing.empty()) return remark;
    return remark.empty() ? drawing : drawing + " " + remark;
  }

  void add_remark(const std::string& text, int depth) {
    if (text.empty()) return;
    // PGN has no braces within braces, which a reference would be.
    tokens_.push_back(
        {Kind::Remark, pgn_ ? replace_all(replace_all(text, "{", "("), "}", ")") : text, depth});
  }

  void add_move(const Ply& ply, const Scene& scene, int depth) {
    const bool follows_move = !tokens_.empty() && tokens_.back().kind == Kind::Move;
    const bool numbered = scene.position.turn() == Colour::White || !follows_move;
    std::string text = numbered ? write_number(scene.position, style_) : "";
    const std::size_t number_size = text.size();
    text += pgn_ || ply.wild == WildCard::None ? spelled(scene, ply.move) : wild_card(ply, scene);
    if (!pgn_) {
      text += ply.assessment;
      if (!ply.evaluation.empty()) text += " " + ply.evaluation;
    }
    tokens_.push_back({Kind::Move, std::move(text), depth, number_size});
    if (!pgn_) return;
    add_pgn_signs(std::string_view(ply.assessment).substr(0, 2), depth);
    add_pgn_signs(ply.evaluation, depth);
  }

  /// PGN has numbers for signs, and only remarks for words.
  void add_pgn_signs(std::string_view signs, int depth) {
    std::vector<std::string> words;
    for (const std::string_view word : split_words(signs)) {
      Scanner at(word);
      if (const auto glyph = glyph_of(word)) {
        if (tokens_.back().kind == Kind::Move) tokens_.back().text += " $" + std::to_string(*glyph);
      } else if (!take_result(at)) {
        words.emplace_back(word);
      }
    }
    add_remark(join(words, " "), depth);
  }

  void add_pgn_result(std::string_view closing) {
    for (const std::string_view word : split_words(closing)) {
      Scanner at(word);
      if (const auto result = take_result(at))
        return tokens_.push_back({Kind::Closing, std::string(*result)});
    }
  }

  [[nodiscard]] std::string spelled(const Scene& scene, Move move) const {
    return is_descriptive(style_.notation) ? write_descriptive(scene, move, style_.notation)
                                           : write_move(scene.position, move, style_);
  }

  [[nodiscard]] std::string wild_card(const Ply& ply, const Scene& scene) const {
    const WildWords& words =
        wild_words(is_descriptive(style_.notation) ? Language::English : style_.language);
    if (ply.wild == WildCard::Any) return std::string(words.any);
    if (ply.wild == WildCard::AnyOfRole)
      return write_role(ply.move.role(), style_) + " " + std::string(words.moves);
    std::string text = spelled(scene, ply.move);
    for (const Line& other : ply.alternatives) {
      if (other.implied) text += " " + std::string(words.either) + " " + spelled(scene, other.plies[0].move);
    }
    return text;
  }

  MoveStyle style_;
  bool pgn_;
  bool keeps_drawings_;
  std::vector<ScoreToken> tokens_;
};

std::vector<ScoreToken> tokens_of(const Score& score, MoveStyle style, bool keeps_drawings) {
  if (style.notation != Notation::Uci) return TokenWriter(style, keeps_drawings).write(score);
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
    text += token.kind == ScoreToken::Kind::Remark ? "{" + token.text + "}" : token.text;
    opened = token.kind == ScoreToken::Kind::OpenVariation;
  }
  return text;
}

std::string write_moves(const Position& start, std::span<const Move> moves, MoveStyle style) {
  return write_score({start, line_of(moves)}, style);
}

}  // namespace caxton

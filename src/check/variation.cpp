#include "check/variation.hpp"

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "notation/writer.hpp"

namespace caxton {
namespace {

/// The starts of words, in every output language, that a swap or a mirror would make false. Either
/// changes the colour of every square.
constexpr std::string_view side_stems =
    "white black weiß weiss schwarz blanc negr noir bianc ner wit zwart branc pret бел чёрн черн";
constexpr std::string_view wing_stems =
    "kingside queenside side wing file left right castl königsfl damenfl flügel linie link "
    "recht flanco ala columna izquierd derech aile colonne gauche droit colonna lato sinistr destr vleugel "
    "koningsvl damevl lijn coluna esquerd direit фланг вертикал лев прав слев справ";
constexpr std::string_view shade_stems =
    "light dark hell dunkl clar oscur clair sombre chiar scur licht donker escur";

class Wording {
 public:
  Wording(const Item& item, const CheckedItem& checked) {
    for (const SourceText* text : {&item.title, &item.caption, &item.hint, &item.answer})
      text_ += text->value + " ";
    if (checked.settlement.solution) add_remarks(checked.settlement.solution->main);
    if (checked.given) add_remarks(checked.given->main);
    text_ = in_small_letters(text_);
  }

  [[nodiscard]] bool has(std::string_view stems) const {
    for (const std::string_view word : split_words(text_, "*\"'“‘(-")) {
      for (const std::string_view stem : split_words(stems)) {
        if (word.starts_with(stem)) return true;
      }
    }
    return false;
  }

  /// Any digit may be part of a move or a square.
  [[nodiscard]] bool may_name_squares() const {
    return text_.find_first_of("12345678`@") != std::string::npos;
  }

 private:
  void add_remarks(const Line& line) {
    text_ += remark_words(line.opening) + " ";
    for (const Ply& ply : line.plies) {
      text_ += remark_words(ply.annotations) + " ";
      for (const Line& alternative : ply.alternatives) add_remarks(alternative);
    }
  }

  std::string text_;
};

Square image_of(Square square, Symmetry symmetry) {
  return static_cast<Square>(index_of(square) ^ (symmetry.mirrored ? 7 : 0) ^ (symmetry.swapped ? 56 : 0));
}

Setup image_of(const Setup& setup, Symmetry symmetry) {
  Setup image{{}, symmetry.swapped ? ~setup.turn : setup.turn};
  image.move_number = setup.move_number;
  for (const Square square : setup.board.occupied()) {
    const Piece piece = *setup.board.at(square);
    image.board.put({symmetry.swapped ? ~piece.colour : piece.colour, piece.role},
                    image_of(square, symmetry));
  }
  for (const Square rook : setup.castling) image.castling |= image_of(rook, symmetry);
  if (setup.en_passant) image.en_passant = image_of(*setup.en_passant, symmetry);
  return image;
}

Line image_of(Line line, Symmetry symmetry) {
  for (Ply& ply : line.plies) {
    std::erase_if(ply.annotations, [](const Annotation& annotation) {  // A sign or a result names a side.
      return annotation.is_outcome() && annotation.text.find("win") == std::string::npos;
    });
    const Move move = ply.move;
    const Square from = image_of(move.from(), symmetry);
    const Square to = image_of(move.to(), symmetry);
    if (move.kind() == MoveKind::Promotion) {
      ply.move = Move::promoting(from, to, move.becomes());
    } else if (!move.is_null()) {
      ply.move = Move(move.role(), from, to, move.kind());
    }
    for (Line& alternative : ply.alternatives) alternative = image_of(std::move(alternative), symmetry);
  }
  return line;
}

SourceText image_text(const Score& score, Symmetry symmetry) {
  const Position start = *Position::from(image_of(score.start.setup(), symmetry), LastMove::MayBeImpossible);
  return {write_score({start, image_of(score.main, symmetry)}, {Notation::Algebraic})};
}

}  // namespace

std::optional<Item> varied(const Item& item, const CheckedItem& checked, Symmetry wanted) {
  if (item.kind != ItemKind::Exercise || checked.verdict < Verdict::Supported || !checked.goal)
    return std::nullopt;
  const auto names_a_place = [](const Claim& claim) { return claim.square || claim.wing; };
  const Wording wording(item, checked);
  if (!item.choices.empty() || !item.marks.empty() || !item.answer_marks.empty() || item.crop ||
      wording.may_name_squares() ||
      std::any_of(checked.goal->claims.begin(), checked.goal->claims.end(), names_a_place) ||
      wording.has(shade_stems)) {
    return std::nullopt;
  }
  const bool names_a_side = wording.has(side_stems);
  const bool names_a_wing = wording.has(wing_stems);
  const Symmetry symmetry{wanted.mirrored && !checked.diagram->castling && !names_a_wing &&
                              !(names_a_side && wording.has("square bishop")),
                          wanted.swapped && !names_a_side && !wording.has("left right")};
  if (!symmetry.mirrored && !symmetry.swapped) return std::nullopt;

  Item image = item;
  for (SourceText* text :
       {&image.moves, &image.after, &image.source, &image.players, &image.place, &image.year})
    *text = {};
  image.pieces.reset();
  image.to_move.reset();
  image.move_language = Language::English;
  image.fen = {to_fen(image_of(*checked.diagram, symmetry))};
  image.goal = {name_of(*checked.goal)};
  if (checked.given) image.given = image_text(*checked.given, symmetry);
  if (!checked.settlement.yes)
    image.solution =
        checked.settlement.solution ? image_text(*checked.settlement.solution, symmetry) : SourceText{};
  if (symmetry.swapped && item.view && item.view != View::Solver)
    image.view = item.view == View::White ? View::Black : View::White;
  return image;
}

}  // namespace caxton

#include "diagram/diagram.hpp"

#include <cassert>
#include <cmath>
#include <map>
#include <mutex>

#include "diagram/coordinates.hpp"
#include "diagram/frame.hpp"
#include "diagram/marks/marks.hpp"

namespace caxton {
namespace {

/// The thinnest line that will print when a unit is `scale` points. It goes up in steps, so that boards of
/// nearly one size share their drawing.
int finest_line(double scale) {
  constexpr int step = 9;
  return static_cast<int>(std::ceil(std::min(thinnest_line / scale, square_side / 8) / step)) * step;
}

/// Names in the squares could not be read on hatching.
SquareFill fill_for(const Diagram& diagram, const BoardStyle& style) {
  return diagram.coordinates == Coordinates::Squares ? SquareFill::Flat : style.squares;
}

constexpr double between_names = 0.5;

/// The top left corner of a piece, and its scale. It makes room for the two names of its square, and for a
/// tag in the corner.
std::pair<Point, double> piece_place(const Diagram& diagram, const BoardGeometry& board, Square square,
                                     bool crowded) {
  constexpr double beside_tag = 0.72;
  if (diagram.coordinates == Coordinates::Squares)
    return {board.corner(square) + square_middle * (1 - between_names), between_names};
  if (!crowded) return {board.corner(square), 1};
  return {board.corner(square) + Point{-40, square_side * (1 - beside_tag)}, beside_tag};
}

/// A triangle in the mover's colour, at that side's end of the board and pointing the way that its Pawns
/// move.
Shape turn_sign(const BoardGeometry& board, Colour turn) {
  constexpr double half_width = 235;
  constexpr double half_height = 215;
  const bool near = turn == board.bottom;
  const Point centre{board.signs.right - half_width - 30, near ? board.squares.bottom - 400 : 400};
  const double ahead = near ? -half_height : half_height;
  return {Path().polygon({centre + Point{0, ahead}, centre + Point{half_width, -ahead},
                          centre + Point{-half_width, -ahead}}),
          turn == Colour::White ? white_ink : black_ink, Stroke{black_ink, 60, true}};
}

}  // namespace

struct DiagramPainter::Parts {
  struct EmptyBoard {
    SquareFace face;
    std::shared_ptr<const Symbol> symbol;
    std::shared_ptr<const Symbol> names;  ///< Null without coordinates.
  };
  using Pieces = ByPiece<std::shared_ptr<const Symbol>>;

  Parts(World& world, const BoardStyle& board_style, Notation notation, Diagnostics& diagnostics)
      : style(board_style),
        era(notation),
        drawings(load_piece_set(world, style.pieces, diagnostics).value_or(ByPiece<PieceDrawing>{})),
        labels(world, style.face, diagnostics) {}

  const EmptyBoard& empty_board(const BoardGeometry& board, SquareFill fill, int finest) {
    const std::scoped_lock lock(mutex);
    // Every line of the usual board is thicker than this, so larger boards are all alike.
    finest = std::max(finest, style.hatch_lines > 7 ? 0 : 27);
    const auto key = std::tuple(board.crop.low, board.crop.high, board.bottom, board.coordinates, finest);
    if (const auto known = boards.find(key); known != boards.end()) return known->second;
    const SquareFace face(style, fill, finest);
    std::vector<DisplayItem> items;
    face.draw(board, items);
    draw_frame(board, style, finest, items);
    return boards.emplace(key, EmptyBoard{face, symbol_of(std::move(items)), names_of(board)}).first->second;
  }

  void note_lines(const SquareFace& face, double scale) {
    const std::scoped_lock lock(mutex);
    const double frame = std::max(thinnest_frame_rule(style.frame) * scale, thinnest_line);
    thinnest_drawn = std::min({thinnest_drawn.value_or(frame), frame, face.line_width() * scale});
  }

  std::shared_ptr<const Symbol> names_of(const BoardGeometry& board) {
    std::vector<DisplayItem> items;
    draw_coordinates(board, era, style.frame_ink, labels, items);
    return items.empty() ? nullptr : symbol_of(std::move(items));
  }

  /// On a flat board a halo is needed only where black pieces would be lost.
  const Pieces& pieces_on(SquareFill fill) {
    const std::scoped_lock lock(mutex);
    const auto [entry, added] = pieces.try_emplace(fill);
    if (!added) return entry->second;
    const double halo = fill == SquareFill::Hatched ? 55 : grey_of(dark_ink(style, fill)) < 110 ? 30 : 0;
    for (const Colour side : both_colours) {
      for (const Role role : all_roles)
        entry->second[side][role] = piece_symbol(drawings[side][role], halo, style.light);
    }
    return entry->second;
  }

  BoardStyle style;
  Notation era;
  ByPiece<PieceDrawing> drawings;
  LabelOutlines labels;
  std::mutex mutex;
  std::optional<Points> thinnest_drawn;
  std::map<std::tuple<Square, Square, Colour, Coordinates, int>, EmptyBoard> boards;
  std::map<SquareFill, Pieces> pieces;
};

DiagramPainter::DiagramPainter(World& world, const BoardStyle& style, Notation notation,
                               Diagnostics& diagnostics)
    : parts_(std::make_unique<Parts>(world, style, notation, diagnostics)) {}

DiagramPainter::~DiagramPainter() = default;

DrawnDiagram DiagramPainter::paint(const Diagram& diagram, Points width) const {
  const BoardGeometry board(diagram, parts_->style);
  const double scale = width / board.whole.width();
  const SquareFill fill = fill_for(diagram, parts_->style);
  const Parts::EmptyBoard& empty = parts_->empty_board(board, fill, finest_line(scale));
  const Parts::Pieces& pieces = parts_->pieces_on(fill);
  parts_->note_lines(empty.face, scale);
  MarkLayers marks =
      draw_marks({diagram, board, parts_->style, empty.face, parts_->drawings, parts_->labels});

  std::vector<DisplayItem> items;
  const auto add = [&](std::vector<DisplayItem>& layer) {
    std::ranges::move(layer, std::back_inserter(items));
  };
  const auto add_pieces = [&](Bitboard squares) {
    for (const Square square : squares) {
      const Colour side = diagram.board.pieces(Colour::White).has(square) ? Colour::White : Colour::Black;
      const auto [corner, size] = piece_place(diagram, board, square, marks.crowded.has(square));
      items.emplace_back(Stamp{pieces[side][diagram.board.role_at(square)], corner, size});
    }
  };
  const Bitboard shown = diagram.board.occupied() & diagram.crop.squares();
  items.reserve(static_cast<std::size_t>(shown.count()) + (empty.names || board.has_sign() ? 3 : 1));
  items.emplace_back(Stamp{empty.symbol});
  add(marks.tints);
  if (empty.names) items.emplace_back(Stamp{empty.names});
  add(marks.lines);
  add(marks.signs);
  add(marks.arrows);
  add_pieces(shown);
  add(marks.texts);
  if (board.has_sign() && diagram.turn) items.emplace_back(turn_sign(board, *diagram.turn));

  const Point origin = Point{-board.whole.left, -board.whole.top} * scale;
  Group drawing = grouped(std::move(items), origin);
  drawing.scale = scale;
  // The outer group is the caller's to move.
  return {grouped({std::move(drawing)}),
          {width, board.whole.height() * scale},
          Rect::between(origin + Point{board.frame.left, board.frame.top} * scale,
                        origin + Point{board.frame.right, board.frame.bottom} * scale)};
}

DrawnDiagram DiagramPainter::paint(const DiagramNode& node, Points width) const {
  assert(node.diagram);
  DrawnDiagram drawn = node.diagram ? paint(*node.diagram, width) : DrawnDiagram{};
  drawn.drawing.tag = node.tag;
  drawn.drawing.alt_text = node.alt_text;
  return drawn;
}

PieceSymbols DiagramPainter::piece_symbols(const Diagram& diagram) const {
  return {parts_->pieces_on(fill_for(diagram, parts_->style)),
          diagram.coordinates == Coordinates::Squares ? between_names : 1};
}

Size DiagramPainter::measure(const Diagram& diagram, Points width) const {
  const Rect whole = BoardGeometry(diagram, parts_->style).whole;
  return {width, whole.height() * (width / whole.width())};
}

Surround DiagramPainter::surround(const Diagram& diagram) const {
  const BoardGeometry board(diagram, parts_->style);
  const Rect& frame = board.frame;
  const double unit = frame.width();
  return {(frame.left - board.whole.left) / unit, (frame.top - board.whole.top) / unit,
          (board.whole.right - frame.right) / unit, (board.whole.bottom - frame.bottom) / unit};
}

std::optional<Points> DiagramPainter::thinnest_line_drawn() const {
  const std::scoped_lock lock(parts_->mutex);
  return parts_->thinnest_drawn;
}

Points DiagramPainter::width_for_frame(const Diagram& diagram, Points frame_width) const {
  const BoardGeometry board(diagram, parts_->style);
  return frame_width * board.whole.width() / board.frame.width();
}

}  // namespace caxton

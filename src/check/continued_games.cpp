#include "check/continued_games.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "check/item_position.hpp"
#include "chess/fen.hpp"
#include "notation/read/matcher.hpp"
#include "notation/read/syntax/lexer.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

std::optional<MoveNumber> first_number(const Item& game) {
  for (const Lexeme& lexeme : lex_score(game.moves.value, {game.language_of(game.moves)})) {
    if (lexeme.kind == Lexeme::Kind::Move) break;
    if (lexeme.kind == Lexeme::Kind::Number && lexeme.number.value) return lexeme.number;
  }
  return std::nullopt;
}

/// Its main line, after the moves that lead to that. Empty if it has no such line that is legal.
LeadIn line_of(const Item& item) {
  Diagnostics own;  // They are reported when that item is checked.
  const ItemPosition set_up = set_up_position(item, item.question().goal.value(own), own, Captions::Read);
  if (own.has_errors() || set_up.history.empty() || !item.has_board() || !item.movie().frames.empty() ||
      !item.legal)
    return {};
  LeadIn line = item.lead_in ? *item.lead_in : LeadIn{{TrackedPosition(set_up.history.front().start)}};
  for (const Ply& ply : set_up.history.front().main.plies) {
    line.positions.push_back(line.positions.back().after(ply.move));
    line.moves.push_back(ply.move);
  }
  return line;
}

/// Only so many moves are kept on either side, so that a long chain of games takes linear time.
LeadIn first_moves(const LeadIn& line, std::int64_t count) {
  constexpr std::int64_t most_kept = 200;
  const std::int64_t from = std::max<std::int64_t>(count - most_kept, 0);
  return {{line.positions.begin() + from, line.positions.begin() + count + 1},
          {line.moves.begin() + from, line.moves.begin() + count},
          {line.moves.begin() + count,
           line.moves.begin() + std::min<std::int64_t>(count + most_kept, std::ssize(line.moves))}};
}

struct EarlierItem {
  const Item* item = nullptr;
  std::optional<LeadIn> line;  ///< Found when a game first asks for it.
};

std::optional<Fault> start_in(EarlierItem& earlier, const SourceText& named, Item& game) {
  const Item& item = *earlier.item;
  if (!earlier.line) earlier.line = line_of(item);
  const std::vector<TrackedPosition>& line = earlier.line->positions;
  if (line.empty())
    return Fault{Code::BadValue,
                 {},
                 in_quotes(item.id) + " has no legal position or moves to go on from",
                 "mend that item, or name a game or a figure"};
  game.variant = item.variant;
  const Position& first = line.front().position;
  // A diagram that does not say who moves, or at which number, leaves that to the game.
  if (item.moves.empty()) {
    const bool has_turn = item.to_move || first.turn() == Colour::Black;
    game.fen = has_turn ? SourceText{to_fen(first.setup()), named.source, named.start} : item.fen;
    if (!has_turn) game.pieces = item.pieces;
    return std::nullopt;
  }
  std::int64_t index = std::ssize(line) - 1;
  if (const std::optional<MoveNumber> number = first_number(game)) {
    index = ply_of(number->value.value_or(0), number->black) - ply_of(first);
    const MoveStyle style{Notation::Descriptive};
    if (index < 0 || index >= std::ssize(line))
      return Fault{Code::WrongNumber,
                   {},
                   fmt::format("{} does not reach move {}", in_quotes(item.id),
                               trimmed(write_number(number->value, number->black, style))),
                   fmt::format("start with a move from {} to {}", trimmed(write_number(first, style)),
                               trimmed(write_number(line.back().position, style)))};
  }
  const TrackedPosition& start = line[static_cast<std::size_t>(index)];
  game.fen = {to_fen(start.position.setup()), named.source, named.start};
  game.lead_in = std::make_shared<const LeadIn>(first_moves(*earlier.line, index));
  return std::nullopt;
}

}  // namespace

void start_continued_games(Document& document, Diagnostics& diagnostics) {
  if (std::ranges::all_of(document.items, [](const Item& item) { return item.continues.empty(); })) return;
  std::unordered_map<std::string_view, EarlierItem> before;
  for (Item& item : document.items) {
    const SourceText named = std::exchange(item.continues, {});
    std::optional<Fault> fault;
    if (const auto earlier = before.find(named.value); !named.empty()) {
      if (!item.fen.empty() || item.pieces) {
        fault = {Code::BadValue, {}, "this game has a position of its own", "leave out one of the two"};
      } else if (earlier == before.end()) {
        fault = {Code::BadValue,
                 {},
                 "no item before this one has the id " + in_quotes(named.value),
                 "give the earlier game an `id`, and name it here"};
      } else {
        fault = start_in(earlier->second, named, item);
      }
    }
    if (fault) {
      Diagnostics found;
      found.add(*fault, named.span());
      diagnostics.append(found, item.id, name_of(item.kind()));
      item.damaged = true;
      item.moves = {};  // They would else all be illegal.
    }
    before.emplace(item.id, EarlierItem{&item});
  }
}

}  // namespace caxton

// Solitaire chess. The game's remarks are left out, since they may name a move before its row.
#include <fmt/format.h>

#include <array>

#include "content/nodes/diagrams.hpp"
#include "content/nodes/items.hpp"

namespace caxton {
namespace {

Inline numbered_move(const Position& position, Move move, Emphasis emphasis, const ContentContext& context) {
  return {write_number(position, context.move_style) + write_move(position, move, context.move_style),
          emphasis, true};
}

ScoringNode guess_scoring(const CheckedSolitaire& solitaire, const ContentContext& context) {
  constexpr std::array least_percents{85, 65, 45, 0};
  ScoringNode node{context.next_tag(), context.phrase("score")};
  for (const Guess& guess : solitaire.guesses) node.total += guess.par;
  const std::string labels = context.phrase("solitaire-bands");
  const std::vector<std::string_view> names = split(labels, ',');
  int most = node.total;
  for (std::size_t band = 0; band < least_percents.size(); ++band) {
    const int least = (node.total * least_percents[band] + 99) / 100;
    if (least > most) continue;
    node.bands.push_back({least == most ? std::to_string(least) : fmt::format("{}–{}", least, most),
                          {{std::string(trimmed(names[std::min(band, names.size() - 1)]))}}});
    most = least - 1;
  }
  return node;
}

}  // namespace

TableNode guess_table(ItemIndex item, bool shows_moves, const ContentContext& context) {
  const CheckedSolitaire& solitaire = context.checked.items[item].solitaire.value();
  using enum Alignment;
  TableNode table{.tag = context.next_tag(),
                  .alignments = shows_moves ? std::vector{Left, Right, Left, Left, Right}
                                            : std::vector{Left, Right, Right},
                  .has_head = true,
                  .origin = context.document.items[item].span,
                  .is_uncovered = shows_moves};
  // The moves that get credit, and even a reply, may tell the move before them.
  const auto add_row = [&](Text played, Text par, Text credits, Text reply, Text score) {
    for (Text* cell : {&played, &par, &credits, &reply, &score}) {
      if (shows_moves || (cell != &credits && cell != &reply))
        table.cells.push_back({context.next_tag(), std::move(*cell)});
    }
  };
  const auto head = [&](std::string_view name) { return Text{{context.phrase(name)}}; };
  add_row(head("solitaire-played"), head("solitaire-par"), head("solitaire-credit"), head("solitaire-reply"),
          head("score"));
  Position position = solitaire.start;
  for (const Guess& guess : solitaire.guesses) {
    Inline played = shows_moves ? numbered_move(position, guess.move, in_bold, context)
                                : Inline{write_number(position, context.move_style) + " ………………"};
    if (shows_moves && guess.is_blunder) played.text += "?";
    Text credits;
    for (const auto& [move, points] : guess.credits) {
      if (!credits.empty()) credits.push_back({", "});
      credits +=
          {{write_move(position, move, context.move_style), {}, true}, {fmt::format("\u00A0({})", points)}};
    }
    position = position.after(guess.move);
    add_row({played}, {{std::to_string(shows_moves && guess.is_blunder ? 0 : guess.par)}}, std::move(credits),
            guess.reply.is_null() ? Text{} : Text{numbered_move(position, guess.reply, {}, context)},
            {{"………"}});
    if (!guess.reply.is_null()) position = position.after(guess.reply);
  }
  return table;
}

std::optional<Diagram> solitaire_diagram(ItemIndex item, const ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  const CheckedSolitaire& solitaire = checked.solitaire.value();
  const std::size_t plies = solitaire.opening_plies;
  const Ply last{plies == 0 ? Move{} : checked.game.value().main.plies[plies - 1].move};
  std::optional<Diagram> diagram = diagram_after(item, last, solitaire.start, context);
  if (diagram) diagram->turn = solitaire.start.turn();
  if (diagram && context.document.items[item].view == View::Solver) diagram->bottom = solitaire.start.turn();
  return diagram;
}

SolitaireNodes solitaire_nodes(ItemIndex item, std::string anchor, ContentContext& context) {
  const CheckedItem& checked = context.checked.items[item];
  const CheckedSolitaire& solitaire = checked.solitaire.value();
  const Score& game = checked.game.value();
  const std::vector<Move> moves = moves_of(game.main);
  const std::span opening = std::span(moves).first(solitaire.opening_plies);
  const Colour side = solitaire.start.turn();
  GameNode head = game_head(item, std::move(anchor), context);
  head.floats = false;
  if (!opening.empty())
    head.parts.emplace_back(MainLine{context.next_tag(), context.moves(Score{game.start, line_of(opening)})});
  const bool shows_moves = !context.withholds_answers();
  const std::string rules = context.phrase(side == Colour::White ? "solitaire-white" : "solitaire-black") +
                            (shows_moves ? " " + context.phrase("solitaire-rules") : "");
  head.parts.emplace_back(ProseNode{context.paragraphs(literal_prose(rules))});
  head.parts.emplace_back(
      FigureNode{context.next_tag(), diagram_node(item, solitaire_diagram(item, context), context)});
  return {std::move(head), guess_table(item, shows_moves, context), {{}, guess_scoring(solitaire, context)}};
}

}  // namespace caxton

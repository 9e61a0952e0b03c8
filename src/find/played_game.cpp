#include "find/played_game.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "notation/read/reader.hpp"
#include "read/pgn/pgn_game.hpp"

namespace caxton {
namespace {

/// White's score in the comments that follow a move: "[%eval -1.5]", "[%eval #3]".
std::optional<int> stated_score(std::string_view comments) {
  constexpr int mate_score = 10'000;
  constexpr std::string_view command = "[%eval ";
  const std::size_t at = comments.substr(0, comments.find('(')).find(command);
  if (at == std::string_view::npos) return std::nullopt;
  std::string_view value = comments.substr(at + command.size());
  value = trimmed(value.substr(0, value.find_first_of(",]")));
  if (value.starts_with('#')) return value.starts_with("#-") ? -mate_score : mate_score;
  const auto pawns = parse_decimal(value.substr(value.starts_with('+') ? 1 : 0));
  return pawns ? std::optional(static_cast<int>(std::lround(std::clamp(*pawns, -100.0, 100.0) * 100)))
               : std::nullopt;
}

std::vector<PlayedMove> played_moves(const Score& score, std::string_view text) {
  std::vector<PlayedMove> moves{{score.start}};
  const std::vector<Ply>& plies = score.main.plies;
  for (std::size_t index = 0; index < plies.size() && !plies[index].move.is_null(); ++index) {
    const Ply& ply = plies[index];
    PlayedMove& played = moves.back();
    played.move = ply.move;
    played.is_marked_bad = ply.assessment == "?" || ply.assessment == "??";
    if (played.is_marked_bad && !ply.alternatives.empty() && !ply.alternatives[0].plies.empty())
      played.better = ply.alternatives[0].plies[0].move;
    PlayedMove next{played.before.after(ply.move)};
    const std::size_t end = index + 1 < plies.size() ? plies[index + 1].where.begin : text.size();
    next.score = stated_score(TextRange{ply.where.end, std::max(end, ply.where.end)}.of(text));
    if (next.score && next.before.turn() == Colour::Black) next.score = -*next.score;
    moves.push_back(next);
  }
  return moves;
}

}  // namespace

PlayedGame played_game(const Source& source, const Record& record, Diagnostics& diagnostics) {
  PlayedGame game{
      .names = {{record.clues.names[Colour::White].value, record.clues.names[Colour::Black].value}},
      .place = record.item.place.value,
      .year = record.item.year.value};
  if (const std::string site = pgn_tag_of(source, "site").value; site.find("://") != std::string::npos)
    game.address = site;
  if (diagnostics.has_errors()) return game;
  const SourceText fen = fen_tag_of(source);
  const auto setup = parse_fen(fen.empty() ? start_fen : fen.value, record.item.variant);
  if (!setup) {
    diagnostics.add(setup.error(), fen);
    return game;
  }
  const auto start = Position::from(setup->setup);
  if (!start) {
    diagnostics.error(Code::IllegalPosition, fen.span(), start.error().reason, start.error().remedy);
    return game;
  }
  const SourceText text = movetext_of(source);
  const ScoreReading reading = read_score(text.value, *start, {record.item.move_language});
  for (const Fault& fault : reading.faults) {
    if (fault.severity == Severity::Error) diagnostics.add(fault, text);
  }
  game.moves = played_moves(reading.score, text.value);
  game.is_cut_short = reading.failed() || game.moves.size() <= reading.score.main.plies.size();
  return game;
}

bool is_same_player(std::string_view asked, std::string_view name) {
  const std::string wanted = sorting_form(asked);
  const std::string known = sorting_form(name);
  const std::vector<std::string_view> words = split_words(known, ",.");
  return !words.empty() && std::ranges::all_of(split_words(wanted, ",."), [&](std::string_view word) {
    return std::ranges::count(words, word) > 0;
  });
}

}  // namespace caxton

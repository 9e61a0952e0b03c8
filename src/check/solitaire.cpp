#include "check/solitaire.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/cache/text_cache.hpp"
#include "check/provers/engine_probe.hpp"
#include "chess/fen.hpp"
#include "solve/material/material.hpp"

namespace caxton {
namespace {

constexpr int usual_first_guess = 6;
constexpr int usual_par = 2;

Colour winner_or_white(const Score& game) {
  const Position end = final_position(game);
  if (is_checkmate(end)) return ~end.turn();
  const std::string closing = lower_case(game.main.closing());
  if (closing.ends_with("0-1") || closing.ends_with("0–1") || closing.ends_with("white resigns"))
    return Colour::Black;
  return closing == "resigns" ? ~end.turn() : Colour::White;
}

/// The scores are those after each move. Far ahead, winning chances no longer tell moves apart.
bool is_about_as_good(const Evaluation& other, const Evaluation& played) {
  if (other.mate && !other.mates()) return false;
  if (played.mates()) return other.mates() && *other.mate <= *played.mate + 1;
  return other.centipawns >= played.centipawns - std::max(a_pawn / 4, std::abs(played.centipawns) / 8);
}

/// The best move and its score, if a deep search finds it far better than the one played.
std::optional<std::pair<Move, Evaluation>> move_missed(const Position& position, Move move,
                                                       EngineProbe& engine) {
  constexpr double blunder_margin = 0.4;
  std::optional<Evaluation> best;
  for (const NodeBudget budget : {NodeBudget::Small, NodeBudget::Normal}) {
    const auto played = engine.evaluate(position.after(move), budget);
    best = count_legal_moves(position) > 1 ? engine.evaluate(position, budget, {&move, 1}) : std::nullopt;
    if (!played || !best) return std::nullopt;
    // In a lost game the chances cannot fall far.
    const bool walks_into_mate =
        played->mate && !played->mates() && std::abs(*played->mate) <= 2 && (!best->mate || best->mates());
    if (!walks_into_mate && best->chances() < played->chances() + blunder_margin) return std::nullopt;
  }
  return std::pair(best.value().line.front(), best.value());
}

/// Up to two other moves that are about as good as the one played, in UCI, each with a "!" if it is better.
/// A "!" alone says that every other move is clearly worse. After a "?" the move played is a blunder, and the
/// others are measured by the best.
std::optional<std::string> rivals_of(const Position& position, Move move, Solvers& solvers) {
  constexpr std::size_t most_rivals = 2;
  SolveContext context(solvers, {});
  context.keeps_hash = true;
  EngineProbe engine(context, position.turn());
  const auto missed = move_missed(position, move, engine);
  const auto played = missed ? missed->second : engine.evaluate(position.after(move), NodeBudget::Small);
  std::string rivals = missed ? "? " + to_uci(missed->first) + "! " : "";
  for (std::vector<Move> seen = missed ? std::vector{move, missed->first} : std::vector{move};
       played && seen.size() <= most_rivals && std::ssize(seen) < count_legal_moves(position);) {
    const auto next = engine.evaluate(position, NodeBudget::Small, seen);
    if (!next) break;
    if (seen.size() == 1 && next->chances() < played->chances() - clear_margin) return "!";
    seen.push_back(next->line.front());
    const auto rival = is_about_as_good(*next, *played)
                           ? engine.evaluate(position.after(seen.back()), NodeBudget::Small)
                           : std::nullopt;
    if (!rival || !is_about_as_good(*rival, *played)) break;
    const bool mates_as_soon = rival->mates() && (!played->mates() || *rival->mate <= *played->mate);
    rivals += to_uci(seen.back()) +
              (mates_as_soon || rival->chances() > played->chances() + small_margin ? "! " : " ");
  }
  return context.engine_failure ? std::nullopt : std::optional(rivals);
}

/// 1 for a forced move or a recapture, and else 2; with 1 more for the only good move, and 2 for a sacrifice.
int par_of(const Position& position, Move move, Square last_capture, bool is_only_move) {
  const bool recaptures = position.victim(move) && move.to() == last_capture;
  if (count_legal_moves(position) <= 2 || (recaptures && !see_is_negative(position, move))) return 1;
  return usual_par + (is_only_move ? 1 : 0) + (see_is_negative(position, move) ? 2 : 0);
}

}  // namespace

std::optional<CheckedSolitaire> check_solitaire(const Item& item, const Score& game, Solvers& solvers,
                                                Diagnostics& diagnostics) {
  const Solitaire settings = item.game().solitaire.value_or(Solitaire{});
  const std::vector<Move> moves = moves_of(game.main);
  const Colour side = settings.side.value_or(winner_or_white(game));
  const int usual = std::min(usual_first_guess, static_cast<int>(moves.size() / 4) + 1);
  const int from = settings.from ? settings.from->value : game.start.move_number() > 1 ? 1 : usual;
  CheckedSolitaire solitaire{0, game.start};
  std::size_t& ply = solitaire.opening_plies;
  for (; ply < moves.size() && (solitaire.start.move_number() < from || solitaire.start.turn() != side);
       ++ply)
    solitaire.start = solitaire.start.after(moves[ply]);
  if (ply == moves.size() || std::ranges::any_of(moves, &Move::is_null)) {
    diagnostics.error(Code::BadValue, settings.from ? settings.from->span : item.span,
                      ply == moves.size() ? fmt::format("{} has no move {} to guess", name_of(side), from)
                                          : "a pass cannot be guessed",
                      "name a move of the game with \"from\"");
    return std::nullopt;
  }
  bool is_rated = solvers.options().solve && solvers.engine() != nullptr;
  for (std::size_t index = ply; index < moves.size(); index += 2) {
    const Position before =
        game.start.after_line(std::span(moves).first(index - std::min<std::size_t>(index, 1)));
    const Position position = index == 0 ? before : before.after(moves[index - 1]);
    const Move move = moves[index];
    const auto rivals = !is_rated ? std::nullopt
                                  : cached_text("solitaire", "2 " + to_fen(position.setup()) + to_uci(move),
                                                solvers, [&] { return rivals_of(position, move, solvers); });
    is_rated = rivals.has_value();
    const Square last_capture =
        index > 0 && before.victim(moves[index - 1]) ? moves[index - 1].to() : move.from();
    Guess guess{move,
                par_of(position, move, last_capture, rivals == "!"),
                {},
                index + 1 < moves.size() ? moves[index + 1] : Move{}};
    const std::string listed = rivals.value_or("");
    guess.is_blunder = listed.starts_with('?');
    if (guess.is_blunder) guess.par = usual_par;
    for (const std::string_view word : split_words(listed)) {
      if (const auto rival = legal_move_from_uci(position, word.substr(0, word.find('!'))))
        guess.credits.push_back({*rival, word.ends_with('!') ? guess.par : (guess.par + 1) / 2});
    }
    solitaire.guesses.push_back(std::move(guess));
  }
  if (!is_rated && solvers.options().solve) {
    diagnostics.note(Code::Unverified, item.span, "no engine has rated other moves, so they get no credit",
                     "install Stockfish, or name an engine with --engine");
  }
  return solitaire;
}

}  // namespace caxton

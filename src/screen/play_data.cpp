#include "screen/play_data.hpp"

#include "base/enum_array.hpp"
#include "base/strings.hpp"
#include "locale/locale.hpp"

namespace caxton {
namespace {

using nlohmann::json;

bool only_moves_a_piece(const ShownMove& move, Board board) {
  const auto from = parse_square(move.squares.substr(0, 2));
  const auto to = move.squares.size() == 4 ? parse_square(move.squares.substr(2)) : std::nullopt;
  const std::optional<Piece> piece = from ? board.at(*from) : std::nullopt;
  if (!from || !to || !piece) return false;
  board.clear(*from);
  board.clear(*to);
  board.put(*piece, *to);
  return board == move.after;
}

/// What the script can tell from the squares is left out.
json move_data(const ShownMove& move, const Board& before) {
  json data = json::array({move.squares, move.text});
  if (!only_moves_a_piece(move, before)) data.push_back(changes_between(before, move.after));
  return data;
}

json turn_data(const Task::Turn& turn) {
  json ways = json::array();
  for (const Task::Way& way : turn.ways) {
    json data{{"move", move_data(way.move, turn.board)}};
    if (way.reply) data["reply"] = move_data(*way.reply, way.move.after);
    if (way.next) data["next"] = *way.next;
    ways.push_back(std::move(data));
  }
  json misses = json::array();
  for (const Task::Miss& miss : turn.misses) {
    misses.push_back(json::array({miss.flaw, move_data(miss.move, turn.board)}));
    if (miss.reply) misses.back().push_back(move_data(*miss.reply, miss.move.after));
  }
  return {{"mover", turn.mover ? lower_case(name_of(*turn.mover)) : ""},
          {"ways", std::move(ways)},
          {"misses", std::move(misses)},
          {"also", join(turn.also, " ")},
          {"unsettled", join(turn.unsettled, " ")},
          {"exposing", join(turn.exposing, " ")}};
}

json moves_data(std::span<const ShownMove> moves, Board before) {
  json all = json::array();
  for (const ShownMove& move : moves) {
    all.push_back(move_data(move, before));
    before = move.after;
  }
  return all;
}

/// The start is -1.
std::int64_t step_number(std::optional<StepIndex> step) { return step ? std::int64_t{*step} : -1; }

}  // namespace

std::string changes_between(const Board& before, const Board& after) {
  std::string changes;
  for (const Square square : before.occupied() | after.occupied()) {
    const std::optional<Piece> piece = after.at(square);
    if (piece != before.at(square)) changes += name_of(square) + (piece ? letter_of(*piece) : '.');
  }
  return changes;
}

json replay_data(const Replay& replay) {
  json steps = json::array();
  for (const auto& [move, before] : replay.steps) {
    steps.push_back(
        json::array({step_number(before),
                     move_data(move, before ? replay.steps[*before].move.after : replay.start.board)}));
  }
  json frames = json::array();
  for (const auto& [shown, end] : replay.frames)
    frames.push_back({{"shown", step_number(shown)}, {"end", end}});
  return {{"steps", std::move(steps)}, {"firstQuoted", replay.first_quoted}, {"frames", std::move(frames)}};
}

json task_data(const Task& task, const Board& shown) {
  constexpr EnumArray<Task::Kind, std::string_view, 6> kinds{
      {"moves", "journey", "set", "squares", "choice", "form"}};
  json turns = json::array();
  for (const Task::Turn& turn : task.turns) turns.push_back(turn_data(turn));
  json squares = json::array();
  for (const Square square : task.squares) squares.push_back(name_of(square));
  json fields = json::array();
  for (const auto& [options, right] : task.fields) fields.push_back({{"options", options}, {"right", right}});
  return {{"kind", kinds[task.kind]},
          {"points", task.points},
          {"given", moves_data(task.given, shown)},
          {"turns", std::move(turns)},
          {"squares", std::move(squares)},
          {"subject", task.subject ? name_of(*task.subject) : ""},
          {"placed", task.placed ? std::string(1, letter_of(*task.placed)) : ""},
          {"fields", std::move(fields)},
          {"right", task.right},
          {"refutations", task.refutations}};
}

json script_words(Language language, const Template& style) {
  const Locale& locale = locale_of(language);
  json words;
  for (const char* phrase : {"score", "white-to-play", "black-to-play", "no-moves"})
    words[phrase] = style.phrases.at(phrase);
  for (const auto& [word, flaw] : flaw_words)
    words["flaw" + std::to_string(static_cast<int>(flaw))] = locale.text("screen", word);
  for (const Locale::Entry& entry : locale.entries("screen")) {
    if (!entry.key.starts_with("why-")) words[std::string(entry.key)] = entry.value;
  }
  for (const Colour side : both_colours) {
    for (const Role role : all_roles) {
      words[std::string(1, letter_of(Piece{side, role}))] =
          std::string(locale.text("diagram", lower_case(name_of(side)))) + ": " +
          std::string(locale.text("diagram", lower_case(name_of(role))));
    }
  }
  return words;
}

}  // namespace caxton

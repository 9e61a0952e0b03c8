#include "find/homework.hpp"

#include <fmt/format.h>

#include <atomic>
#include <map>
#include <unordered_set>

#include "base/fatal_error.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "chess/fen.hpp"
#include "find/screen.hpp"
#include "locale/locale.hpp"
#include "locale/theme_titles.hpp"
#include "notation/write/writer.hpp"
#include "read/records/plain_texts.hpp"
#include "write/yaml_writer.hpp"

namespace caxton {
namespace {

/// "In the game White played 26. Nf4."
std::string what_was_played(const PlayedGame& game, const Finding& finding, MoveStyle style) {
  const PlayedMove& played = game.moves[finding.ply];
  const Sections texts = texts_of(style.language);
  if (played.move.is_null()) return game.is_cut_short ? "" : std::string(texts.text("find", "ended"));
  const bool is_refuted = !finding.refutation.is_null();
  const std::string_view phrase = played.move == finding.solution[0] ? "found"
                                  : is_refuted                       ? "allowed"
                                                                     : "played";
  return with_values(
      std::string(texts.text("find", phrase)),
      {{"side",
        std::string(locale_of(style.language).text("phrases", lower_case(name_of(played.before.turn()))))},
       {"move", write_moves(played.before, {&played.move, 1}, style)},
       {"reply",
        is_refuted ? write_moves(played.before.after(played.move), {&finding.refutation, 1}, style) : ""}});
}

/// The diagrams that would show an exercise's key: those of its solution, and those of its game for a few
/// moves after the key was played there.
std::vector<PositionKey> revealing_positions(const PlayedGame& game, const Finding& finding, int level) {
  // A beginner does not work back from a later diagram.
  const std::size_t remembered_plies = level == 1 ? 2 : 10;
  std::vector<PositionKey> keys;
  Position position = game.moves[finding.ply].before;
  for (const Move move : finding.solution)
    keys.push_back(placement_key((position = position.after(move)).setup()));
  // Of two choices, the move that was played shows the other to be right.
  bool is_shown = finding.goal.kind() == GoalKind::BestMove;
  for (const PlayedMove& later :
       std::span(game.moves)
           .subspan(finding.ply, std::min(remembered_plies, game.moves.size() - finding.ply))) {
    is_shown = is_shown || later.move == finding.solution[0];
    if (is_shown && !later.move.is_null())
      keys.push_back(placement_key(later.before.after(later.move).setup()));
  }
  return keys;
}

/// A mate that was overlooked comes first, and then any other move that was.
int precedence_of(const PlayedGame& game, const Finding& finding) {
  if (finding.solution.size() > 1 || game.moves[finding.ply].move == finding.solution[0]) return 2;
  return finding.goal.kind() == GoalKind::Mate ? 0 : 1;
}

std::vector<std::string> themes_of(const Finding& finding, const Position& position) {
  std::vector<std::string> themes;
  if (!finding.theme.empty()) themes.push_back(finding.theme);
  if (is_ending(position)) themes.emplace_back("endgame");
  return themes;
}

Item exercise_of(const PlayedGame& game, const Finding& finding, Language language) {
  const MoveStyle style{Notation::Algebraic, language};
  const PlayedMove& played = game.moves[finding.ply];
  const Position& position = played.before;
  Item item{.id = fmt::format("game{}-{}{}", game.number, position.move_number(),
                              position.turn() == Colour::White ? 'w' : 'b'),
            .fen = {to_fen(position.setup())},
            .difficulty = finding.difficulty};
  auto& question = item.edit<Question>();
  question = {.goal = {{in_words(finding.goal)}, finding.goal},
              .solution = {write_moves(position, finding.solution, style)},
              .answer = {what_was_played(game, finding, style)}};
  if (finding.has_other_keys) question.unique = false;
  if (finding.goal.kind() == GoalKind::BestMove) {
    question.choices = {{write_move(position, finding.solution[0], style)},
                        {write_move(position, played.move, style)}};
    std::ranges::sort(question.choices, {}, &SourceText::value);
  }
  for (std::string& theme : themes_of(finding, position)) item.themes.push_back({std::move(theme)});
  // The place and the year were escaped when the game was read.
  const auto& [white, black] = game.names.values;
  if (white.empty() || black.empty()) {
    item.source = {with_commas({with_values(std::string(locale_of(language).text("phrases", "game")),
                                            {{"n", std::to_string(game.number)}}),
                                with_markup_escaped(white + black), game.place, game.year,
                                with_markup_escaped(game.address)})};
  } else {
    item.players = {with_markup_escaped(white + " - " + black)};
    item.place = {game.place};
    item.year = {game.year};
  }
  return item;
}

std::string title_for(const std::string& player, const FindOptions& options) {
  const Sections texts = texts_of(options.language);
  if (!player.empty() || !options.player.empty())
    return with_values(std::string(texts.text("find", "player-title")),
                       {{"player", player.empty() ? options.player : player}});
  if (!options.themes.empty()) return title_of_themes(join(options.themes, ","), options.language);
  return std::string(texts.text("find", options.kind == FindKind::Defend ? "defence-title" : "title"));
}

class HomeworkFinder {
 public:
  HomeworkFinder(World& world, const FindOptions& options, const FaultListener& on_faults)
      : world_(world),
        options_(options),
        check_(with_tablebase(world, options.check)),
        on_faults_(on_faults),
        stream_(TextLines({world, options.input}, options.encoding), RecordFormat::Pgn),
        solvers_(options.check.jobs) {}

  Homework find() && {
    while (!is_complete() && read_batch()) search_batch();
    homework_.games = stream_.count();
    for (auto& [form, draft] : drafts_) homework_.sheets.push_back(finished(draft));
    return std::move(homework_);
  }

 private:
  struct Entry {
    Item item;
    std::string theme;
    std::pair<std::size_t, std::size_t> place;  ///< Its game and its ply.
  };
  struct Draft {
    std::string player;
    std::vector<Entry> entries;
    std::unordered_set<PositionKey> positions;
    std::unordered_set<PositionKey> revealing;  ///< They would give one of its keys away.
  };

  [[nodiscard]] bool is_full(const Draft& draft) const { return draft.entries.size() == options_.count; }
  [[nodiscard]] bool is_complete() const {
    return !options_.per_player && !drafts_.empty() && is_full(drafts_.begin()->second);
  }

  [[nodiscard]] ByColour<bool> sides_of(const PlayedGame& game) const {
    ByColour<bool> sides{};
    for (const Colour side : both_colours) {
      sides[side] = options_.player.empty() ? !options_.per_player || !game.names[side].empty()
                                            : is_same_player(options_.player, game.names[side]);
    }
    return sides;
  }

  /// A fault is reported only as its game's turn comes, so that `--count` stops alike at any number of jobs.
  bool read_batch() {
    constexpr std::size_t most_names = 200;
    const std::size_t wanted = (options_.count ? 2 : 32) * static_cast<std::size_t>(options_.check.jobs);
    batch_.clear();
    for (Diagnostics faults; batch_.size() < wanted && !ended_;) {
      ended_ = !stream_.next(faults);
      PlayedGame game;
      if (!ended_) {
        const Source source = stream_.source();
        Diagnostics own;
        game = played_game(source, stream_.parse(source, own), own);
        game.number = stream_.count();
        faults.append(own);
      }
      for (const std::string& name : game.names.values) {
        if (!name.empty() && homework_.names.size() < most_names &&
            std::ranges::count(homework_.names, name) == 0)
          homework_.names.push_back(name);
      }
      const ByColour<bool> sides = sides_of(game);
      if (!sides[Colour::White] && !sides[Colour::Black]) game.moves.clear();
      if (!game.moves.empty() || !faults.all().empty())
        batch_.push_back({std::move(game), std::exchange(faults, {})});
    }
    return !batch_.empty();
  }

  void search_batch() {
    world_.progress(Stage::Searching, done_, stream_.likely_count());
    parallel_for(batch_.size(), options_.check.jobs, [&](std::size_t index, unsigned worker) {
      stop_if_cancelled(world_);
      Task& task = batch_[index];
      std::optional<Solvers>& solvers = solvers_[worker];
      if (!solvers) solvers.emplace(world_, check_);
      std::string failure;
      auto found =
          find_in_game(task.game, sides_of(task.game), options_.kind, options_.level, *solvers, failure);
      if (!found)
        throw fatal_file_error(
            solvers->engine()->path(),
            "the engine " + failure + "; name another with --engine, or use --engine none");
      task.findings = std::move(*found);
      world_.progress(Stage::Searching, ++done_, stream_.likely_count());
    });
    for (Task& task : batch_) {
      if (is_complete()) break;
      if (!task.faults.all().empty()) on_faults_(std::move(task.faults));
      homework_.games_searched += task.game.moves.empty() ? 0 : 1;
      // Of two diagrams of which one shows the other's key, the first to be added stays.
      if (options_.level == 1)
        std::ranges::stable_sort(task.findings, {},
                                 [&](const Finding& finding) { return precedence_of(task.game, finding); });
      for (const Finding& finding : task.findings) add(task.game, finding);
    }
  }

  void add(const PlayedGame& game, const Finding& finding) {
    const PlayedMove& played = game.moves[finding.ply];
    std::vector<std::string> themes = themes_of(finding, played.before);
    themes.push_back(in_words(finding.goal));
    if (finding.goal.kind() == GoalKind::Mate) themes.emplace_back("mate");
    if (finding.theme == "back rank") themes.emplace_back("back rank mate");
    const auto has_theme = [&](const std::string& asked) {
      return std::ranges::any_of(themes,
                                 [&](const std::string& theme) { return theme_form(theme) == asked; });
    };
    const bool was_missed = !played.move.is_null() && played.move != finding.solution[0];
    if (!filter_.admits(has_theme) || (options_.only_missed && !was_missed)) return;
    const std::string player = options_.per_player ? game.names[played.before.turn()] : "";
    Draft& draft = drafts_[sorting_form(player)];
    if (draft.entries.empty()) draft.player = player;
    const PositionKey shown = placement_key(played.before.setup());
    const std::vector<PositionKey> revealing = revealing_positions(game, finding, options_.level);
    const auto is_on_sheet = [&](PositionKey key) { return draft.positions.contains(key); };
    if (is_full(draft) || is_on_sheet(shown) || draft.revealing.contains(shown) ||
        std::ranges::any_of(revealing, is_on_sheet))
      return;
    draft.positions.insert(shown);
    draft.revealing.insert(revealing.begin(), revealing.end());
    draft.entries.push_back({exercise_of(game, finding, options_.language),
                             finding.theme.empty() ? in_words(finding.goal) : finding.theme,
                             {game.number, finding.ply}});
  }

  Sheet finished(Draft& draft) const {
    std::ranges::sort(draft.entries, {}, &Entry::place);
    if (options_.order != FindOrder::Game)
      std::ranges::stable_sort(draft.entries, {}, [](const Entry& entry) { return entry.item.difficulty; });
    if (options_.order == FindOrder::Theme) std::ranges::stable_sort(draft.entries, {}, &Entry::theme);
    YamlDocumentWriter writer(
        with_markup_escaped(title_for(draft.player, options_)), true,
        language_setting(options_.language) +
            "template: classroom\nexplain: true\ndefaults: {view: solver, private-source: true}\n");
    for (const Entry& entry : draft.entries) writer.add(ItemKind::Exercise, yaml_item(entry.item));
    return {draft.player, writer.take(), draft.entries.size()};
  }

  struct Task {
    PlayedGame game;
    Diagnostics faults;
    std::vector<Finding> findings;
  };

  World& world_;
  const FindOptions& options_;
  CheckOptions check_;
  RecordFilter filter_{theme_forms(join(options_.themes, ","))};
  const FaultListener& on_faults_;
  RecordStream stream_;
  std::vector<std::optional<Solvers>> solvers_;
  bool ended_ = false;
  std::vector<Task> batch_;
  std::atomic<std::size_t> done_ = 0;
  std::map<std::string, Draft> drafts_;  ///< By the `sorting_form` of the player's name.
  Homework homework_;
};

}  // namespace

Homework find_homework(World& world, const FindOptions& options, const FaultListener& on_faults) {
  return HomeworkFinder(world, options, on_faults).find();
}

}  // namespace caxton

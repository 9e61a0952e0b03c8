// The commands that write a document, a template or a schema.
#include <fmt/format.h>

#include "app/import.hpp"
#include "base/suggestions.hpp"
#include "base/unicode.hpp"
#include "cli/commands/commands.hpp"
#include "cli/shared_options.hpp"
#include "document/claims/goal_reader.hpp"

namespace caxton {
namespace {

/// "capture-all", "#2", "Mate in one"
std::string generated_kind(const std::string& words) {
  const std::vector<std::string> kinds = generated_kinds();
  const auto goal = parse_goal(words);
  for (const std::string& name : {replace_all(keyword_form(words), "-", " "), goal ? name_of(*goal) : ""}) {
    if (std::ranges::count(kinds, name) > 0) return name;
  }
  throw usage_error(fmt::format("Caxton cannot generate {}; {}", in_quotes(words),
                                did_you_mean(words, kinds, "the kinds are " + listed(kinds, "and"))));
}

/// "8", "knight", "rooks,bishops", "QR", "knight,6"
void read_men(const std::string& list, GenerateOptions& options) {
  constexpr int most_pieces = 32;
  for (const std::string_view word : split_words(list, ",")) {
    const std::string name = lower_case(word);
    const auto* named = std::ranges::find_if(all_roles, [&](Role role) {
      return name == lower_case(name_of(role)) || name == lower_case(name_of(role)) + "s";
    });
    if (const auto number = parse_int(word); number >= 1 && number <= most_pieces) {
      options.pieces = number;
    } else if (named != all_roles.end()) {
      options.roles.push_back(*named);
    } else if (std::ranges::all_of(word, [](char letter) { return piece_from_letter(letter).has_value(); })) {
      for (const char letter : word)
        options.roles.push_back(piece_from_letter(letter).value_or(Piece{}).role);
    } else {
      throw usage_error("--men takes a number from 1 to 32, or pieces such as knight,rook or NR, not " +
                        in_quotes(word));
    }
  }
}

void add_language_option(CommandLine& line, Language& language) {
  line.choice({"--language", "CODE"}, language, language_words,
              "The language of the document; en by default.");
}

ExitStatus print_nothing_found(const FoundExercises& found, const FindOptions& options) {
  const Homework& homework = found.homework;
  if (homework.games_searched == 0 && (!options.player.empty() || options.per_player)) {
    const std::span some = std::span(homework.names).first(std::min<std::size_t>(homework.names.size(), 8));
    return print_error(
        options.player.empty() ? "no game names its players"
                               : "no game has the player " + in_quotes(options.player),
        some.empty() ? "the games need White and Black tags" : "among the players are " + join(some, "; "));
  }
  return print_error("found no exercise in " + counted(homework.games_searched, "game"),
                     found.nearest_theme.empty()
                         ? "give it more games, or leave out --theme, --missed or --player"
                         : "did you mean --theme " + found.nearest_theme + "?");
}

}  // namespace

ExitStatus run_import(CommandLine& line, World& world) {
  ImportOptions options;
  DocumentTarget target;
  const auto take_rating = [&](const std::string& range) {
    options.rating = parse_rating_range(range);
    if (!options.rating)
      throw usage_error("--rating takes a range such as 800-1200 or 2000-, not " + in_quotes(range));
  };
  line.text("FILE", options.input, "The file, or - for standard input.")->required();
  add_target_options(line, target);
  line.choice({"--input-language", "CODE"}, options.move_language, language_words,
              "Whose piece letters the moves use; worked out by default.");
  line.texts({"--theme", "THEME"}, options.themes,
             "Take only puzzles with this theme; repeat it to ask for several at once.");
  line.texts({"--without-theme", "THEME"}, options.without_themes,
             "Leave out puzzles with this theme; repeat it for several.");
  line.texts({"--exclude", "FILE"}, options.excluded, "Leave out the positions of these documents.")
      ->expected(-1)
      ->allow_extra_args();
  line.choice({"--sort", "ORDER"}, options.order, sort_order_words,
              "rating puts the easiest of those taken first.");
  line.add_flag("--renumber", options.renumber, "Number each exercise's moves from 1.");
  line.choice({"--language", "CODE"}, options.language, language_words,
              "The language of the document and its title.");
  line.values({"--rating", "RANGE"}, take_rating, "Take only puzzles rated within it: 800-1200.");
  line.whole_number({"--count", "N"}, options.count, 1, largest_int, "Take the first N.");
  line.whole_number({"--seed", "S"}, options.seed, 0, largest_int,
                    "Take --count at random from the whole file, the same ones for the same S.");
  add_encoding_option(line, options.encoding);
  line.add_flag_callback(
      "--no-solve", [&options] { options.check.solve = false; },
      "Solve no record, even one that leaves open who solves it.");
  add_jobs_option(line, options.check.jobs);
  add_solver_options(line, options.check);
  line.read({"caxton import study.pgn -o study.yaml",
             "caxton import lichess_db_puzzle.csv.zst --theme fork --rating 800-1200 --count 12"});

  ExitStatus status = ExitStatus::Success;
  const ImportSummary done = import_records(world, options, target, fault_printer(status));
  if (done.imported == 0 && status == ExitStatus::Success) {
    return print_error(
        fmt::format("none of the {} has the themes and rating asked for", counted(done.records, "record")),
        done.nearest_theme.empty() ? "" : "did you mean --theme " + in_quotes(done.nearest_theme) + "?");
  }
  if (done.refused > 0)
    print(Stream::Err, fmt::format("{} imported; {} with errors left out\n", counted(done.imported, "item"),
                                   done.refused));
  if (options.count && done.imported > 0 && done.imported < *options.count)
    print(Stream::Err,
          fmt::format("warning: found only {} of the {} asked for\n", done.imported, *options.count));
  return status;
}

ExitStatus run_find(CommandLine& line, World& world) {
  static constexpr auto kind_words =
      std::to_array<Keyword<FindKind>>({{"attack", FindKind::Attack}, {"defend", FindKind::Defend}});
  FindOptions options;
  DocumentTarget target;
  line.text("FILE", options.input, "A PGN file of games, or - for standard input.")->required();
  add_target_options(
      line, target,
      "Where to write; standard output by default. With --per-player a folder, out/ by default.");
  line.text({"--player", "NAME"}, options.player, "Only this player's moves.");
  line.add_flag("--missed", options.only_missed, "Only what the player overlooked.");
  line.choice({"--kind", "KIND"}, options.kind, kind_words,
              "defend takes the moments just before the player's own blunders.");
  line.texts({"--theme", "THEME"}, options.themes, "Only exercises with this theme or goal: fork, mate.");
  line.whole_number({"--count", "N"}, options.count, 1, largest_int, "The first N, on each sheet.");
  line.choice({"--sort", "ORDER"}, options.order, find_order_words,
              "The order on the sheet; that of the games by default.");
  line.whole_number({"--level", "LEVEL"}, options.level, 1, 3,
                    "1 takes mates and gains in one or two moves, with each that was overlooked; 2 up to "
                    "three moves, and 3 up to six.");
  add_language_option(line, options.language);
  line.add_flag("--per-player", options.per_player, "A sheet for each player.");
  add_jobs_option(line, options.check.jobs);
  add_encoding_option(line, options.encoding);
  add_solver_options(line, options.check);
  line.read({"caxton find club.pgn --count 12 --sort difficulty -o monday.yaml",
             "caxton find club.pgn --per-player --missed -o homework"});

  if (options.per_player && line.count("--output") == 0) target.path = "out";
  ExitStatus status = ExitStatus::Success;
  const FoundExercises found = find_exercises(world, options, target, fault_printer(status));
  const Homework& homework = found.homework;
  if (homework.sheets.empty())
    return std::max(status, homework.games > 0 ? print_nothing_found(found, options) : ExitStatus::BadInput);
  save(world, found.outputs);
  for (std::size_t index = 0; index < homework.sheets.size(); ++index) {
    const std::string& path = found.outputs.files[index].path;
    const std::size_t exercises = homework.sheets[index].exercises;
    print(Stream::Err, printable(fmt::format(
                           "{} ({}{})\n",
                           path == standard_stream ? "Searched " + counted(homework.games_searched, "game")
                                                   : "Wrote " + path,
                           counted(exercises, "exercise"),
                           exercises < options.count ? ", fewer than were asked for" : "")));
  }
  return status;
}

ExitStatus run_generate(CommandLine& line, World& world) {
  std::vector<std::string> kind;
  GenerateOptions options;
  DocumentTarget target;
  line.texts("KIND", kind, capitalised(listed(generated_kinds(), "or")) + ".");
  line.whole_number({"--count", "N"}, options.count, 1, 100'000, "How many; 12 by default.");
  line.whole_number({"--seed", "S"}, options.seed, 0, largest_int,
                    "Chooses the exercises. The same S gives the same ones; 1 by default.");
  line.whole_number({"--level", "LEVEL"}, options.level, 1, 3,
                    "1 has only the pieces that matter, and 3 looks like a game; 1 by default.");
  line.values(
          {"--men", "MEN"}, [&](const std::string& list) { read_men(list, options); },
          "The pieces that are asked about (knight,rook), how many are on the board (6), or both.")
      ->take_last();
  add_language_option(line, options.language);
  add_target_options(line, target);
  line.read({"caxton generate reach --men knight --count 8 -o knights.yaml",
             "caxton generate mate in 1 --level 2 --seed 7"});

  options.kind = generated_kind(join(kind, " "));
  const auto outputs = generate(world, options, target);
  if (!outputs) {
    return print_error(fmt::format("found {} of the {} different exercises asked for, and wrote nothing",
                                   outputs.error(), options.count),
                       "ask for fewer, or change --men or --level");
  }
  save(world, *outputs);
  return ExitStatus::Success;
}

ExitStatus run_new(CommandLine& line, World& world) {
  Starter kind = Starter::Quiz;
  std::optional<std::string> puzzles;
  std::string output(standard_stream);
  line.choice("KIND", kind, starter_words, "What to start; a quiz by default.");
  line.text({"--puzzles", "FILE"}, puzzles,
            "For a course of tactics: a file of Lichess puzzles, as the document will name it.");
  Language language = Language::English;
  add_language_option(line, language);
  line.text({"-o,--output", "FILE"}, output, "Write it here, unless the file exists.");
  line.read({"caxton new -o quiz.yaml", "caxton new lesson > lesson.yaml"});

  save(world, new_document(world, kind, puzzles, language, output));
  return ExitStatus::Success;
}

ExitStatus run_templates(CommandLine& line, World& world) {
  std::optional<std::string> wanted;
  line.text("NAME", wanted, "The template to print.");
  line.read({"caxton templates", "caxton templates classroom > school.yaml"});

  if (wanted) {
    print(Stream::Out, template_text(*wanted));
  } else {
    for (const auto& [name, summary] : list_templates(world))
      print(Stream::Out, fmt::format("{:<13}{}\n", name, summary));
  }
  return ExitStatus::Success;
}

ExitStatus run_schema(CommandLine& line, World& world) {
  Schema kind = Schema::Document;
  std::string output(standard_stream);
  line.choice("KIND", kind, schema_words, "Which schema; that of documents by default.");
  line.text({"-o,--output", "FILE"}, output, "Write it here, not to standard output.");
  line.read({"caxton schema -o caxton.schema.json", "caxton schema template"});

  save(world, new_schema(world, kind, output));
  return ExitStatus::Success;
}

}  // namespace caxton

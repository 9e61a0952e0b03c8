#include <doctest/doctest.h>

#include "read/records/record_stream.hpp"
#include "read/records/records.hpp"
#include "write/retyping.hpp"
#include "write/yaml_writer.hpp"

namespace caxton {
namespace {

std::string rewritten(ItemKind kind, const std::string& yaml) {
  const Source source("item.yaml", yaml);
  Diagnostics diagnostics;
  const YamlNode list = parse_yaml(source, diagnostics).value_or(YamlNode{});
  const Item item = read_item(list.elements.at(0), kind, {}, diagnostics).item;
  CHECK(diagnostics.all().empty());
  return yaml_item(item);
}

std::string imported_item(RecordFormat format, const std::string& text,
                          const std::string& keys = "defaults:") {
  const Source settings("sheet.yaml", keys);
  Diagnostics diagnostics;
  ItemDefaults defaults;
  defaults.add(parse_yaml(settings, diagnostics).value_or(YamlNode{}).entries.at(0), diagnostics);
  RecordStream stream(TextLines{InputFile(text)}, format);
  REQUIRE(stream.next(diagnostics));
  const Source source = stream.source();
  Item item = item_of_record(stream.parse(source, diagnostics), defaults, diagnostics);
  CHECK(retype(item, format, diagnostics));
  return yaml_item(item);
}

TEST_CASE("an item of each kind is written as it was typed") {
  const std::string exercise =
      "- id: a\n  fen: 8/8/8/8/8/8/8/K6k\n  to-move: black\n  input-language: de\n  private-source: true\n"
      "  goal: draw\n  unique: false\n  choices: [Kh2 *, Kg1]\n  themes: [pin, fork]\n  year: 1851\n"
      "  points: 2\n  view: solver\n  marks: [circle a1]\n  crop: a1 h4\n  size: 45mm\n";
  const std::string game =
      "- moves: 1. e4\n  eco: B00\n  float: false\n  side: black\n  from: 3\n  diagrams: auto\n";
  const std::string movie = "- moves: 1. e4\n  frames: 2\n  diagram: before\n  move-list: false\n";
  CHECK(rewritten(ItemKind::Exercise, exercise) == exercise);
  CHECK(rewritten(ItemKind::Game, game) == game);
  CHECK(rewritten(ItemKind::Movie, movie) == movie);
}

TEST_CASE("a game with no moves is imported as one that can be read again") {
  CHECK(imported_item(RecordFormat::Pgn, "[Event \"Cup\"]\n\n*\n") == "- moves: \"*\"\n  title: Cup\n");
}

TEST_CASE("a record takes a default only for a key that it lacks") {
  CHECK(imported_item(RecordFormat::Csv, "fen,goal,legal,year\n8/8/8/8/8/8/8/K6k w - - 0 1,draw,true,*a*\n",
                      "defaults: {task: win, legal: false, points: 4}") ==
        "- fen: 8/8/8/8/8/8/8/K6k w - - 0 1\n  goal: draw\n  year: \\*a\\*\n  points: 4\n");
}

}  // namespace
}  // namespace caxton

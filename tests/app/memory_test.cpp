// The commands, in a world with no disk.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "app/build.hpp"
#include "app/export.hpp"
#include "app/import.hpp"
#include "support/machine.hpp"
#include "support/memory_world.hpp"

namespace caxton::test {
namespace {

const std::string mate_in_one = "{fen: 6k1/5ppp/8/8/8/8/8/R5K1 w, goal: mate in 1}";

void add_book(MemoryWorld& world) {
  const Page black{{20, 10}, {Shape{Path().rectangle({0, 0, 20, 10}), black_ink}}};
  world.files = {
      {"/book/book.yaml",
       "title: Mates\ntemplate: own.yaml\nanswers: separate\ncontent: [chapter: Rooks, include: "
       "parts/one.yaml]"},
      {"/book/own.yaml", "extend: book"},
      {"/book/parts/one.yaml", "content:\n- image: {file: black.png, alt: A dark square}\n- exercises: [" +
                                   mate_in_one + "]\n- include: games.pgn"},
      {"/book/parts/black.png", draw({{black}}, {Format::Png})->front()},
      {"/book/parts/games.pgn", "[White \"Alder\"]\n[Black \"Birch\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n"}};
}

std::vector<std::string> names_in(World& world, const std::string& folder) { return *world.list(folder); }

}  // namespace

TEST_CASE("a book with includes and an image is built from memory, and its old key is removed") {
  MemoryWorld world(&machine());
  add_book(world);
  BuildOptions options{.load{.paths = {"book/book.yaml"}}};
  const Built built = build(world, options);
  CHECK(built.documents.at(0).diagnostics.count(Severity::Error) == 0);
  CHECK(built.documents.at(0).summaries.at(0).verdict == Verdict::Proved);
  CHECK(std::set(built.outputs.inputs.begin(), built.outputs.inputs.end()) ==
        std::set<std::string>{"book/book.yaml", "book/parts/one.yaml", "book/parts/black.png",
                              "book/parts/games.pgn", "book/own.yaml"});
  CHECK(names_in(world, "out").empty());
  save(world, built.outputs);
  CHECK(names_in(world, "out") == std::vector<std::string>{"book-answers.pdf", "book.pdf"});
  CHECK(world.files.at("/out/book.pdf").starts_with("%PDF-"));
  CHECK(world.files.at("/out/book.pdf").find("/Image") != std::string::npos);

  world.files["/out/book-2.pdf"] = "of an unknown program";
  options.load.overrides.answers = AnswerPlacement::None;
  const Saved saved = save(world, build(world, options).outputs);
  CHECK(saved.removed == std::vector<std::string>{"out/book-answers.pdf"});
  CHECK(saved.kept == std::vector<std::string>{"out/book-2.pdf"});
  CHECK(names_in(world, "out") == std::vector<std::string>{"book-2.pdf", "book.pdf"});
}

TEST_CASE("a web page from memory has the included game and the image") {
  MemoryWorld world(&machine());
  add_book(world);
  const Built built = build(world, {.load{.paths = {"book/book.yaml"}}, .output = "book.html"});
  for (const char* part : {"Birch", "alt=\"A dark square\"", "data:image/png"})
    CHECK_MESSAGE(built.outputs.files.at(0).bytes.find(part) != std::string::npos, part);
}

TEST_CASE("an export replaces an earlier one only while that is unchanged") {
  for (const std::string output : {"/a.pgn", "/a.epd"}) {
    MemoryWorld world;
    const auto export_with = [&](const std::string& title, bool force = false) {
      world.files["/a.yaml"] = fmt::format("defaults: {{title: {}}}\nexercises: [{}]", title, mate_in_one);
      save(world,
           export_items(world, {.load{.paths = {"a.yaml"}}, .output = output, .force = force}).outputs);
      return world.files.at(output).find(title) != std::string::npos;
    };
    CHECK(export_with("First"));
    CHECK(export_with("Second"));
    world.files[output] += "my own note\n";
    CHECK_THROWS_AS(export_with("Third"), FatalError);
    CHECK(world.files.at(output).ends_with("my own note\n"));
    CHECK(export_with("Third", true));
  }
}

TEST_CASE("work that is cancelled ends at the next item, and writes nothing") {
  MemoryWorld world;
  for (int copy = 0; copy < 10; ++copy) world.files["/a.yaml"] += "- " + mate_in_one + "\n";
  world.cancels_after = 3;
  CHECK_THROWS_AS(static_cast<void>(check(world, {.paths = {"a.yaml"}})), FatalError);
  CHECK(world.steps == 3);

  for (int copy = 0; copy < 20'000; ++copy) world.files["/a.fen"] += "6k1/5ppp/8/8/8/8/8/R5K1 w\n";
  world.cancels_after = 4;
  CHECK_THROWS_AS(import_records(world, {.input = "a.fen"}, {"b.yaml"}, [](const Diagnostics&) {}),
                  FatalError);
  CHECK(names_in(world, "") == std::vector<std::string>{"a.fen", "a.yaml"});
}

}  // namespace caxton::test

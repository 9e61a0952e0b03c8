#include "page_survey.hpp"

using namespace caxton;
using namespace caxton::test;

TEST_CASE("the grid is chosen to fit") {
  struct Row {
    const char* settings;
    int exercises;
    std::vector<std::size_t> on_pages;
    Points least_width;
  };
  for (const Row& row : std::vector<Row>{
           {"", 1, {1}, 280},
           {"", 4, {4}, 200},
           {"", 9, {9}, 140},
           {"", 12, {12}, 105},
           {"", 24, {12, 12}, 105},
           {"grid: 2x3\n", 12, {6, 6}, 130},
           {"grid: 3x4\n", 13, {9, 4}, 85},
           {"template: classroom\n", 12, {6, 6}, 115},
           {"template: large-print\n", 1, {1}, 300},
       }) {
    CAPTURE(std::string(row.settings));
    CAPTURE(row.exercises);
    const Survey sheet = survey(std::string(row.settings) + "title: Quiz\nanswers: none\nexercises: " +
                                back_rank_mates(row.exercises, "caption: Look at the last row."));
    std::vector<std::size_t> on_pages;
    for (const PageSurvey& page : sheet.pages) on_pages.push_back(page.boards.size());
    CHECK(on_pages == row.on_pages);
    CHECK(sheet.pages.front().boards.front().width() >= row.least_width);
    check_pages_are_sound(sheet);
  }
}

TEST_CASE("a long caption makes its row taller, and answer lines stay level") {
  std::string words;
  for (int word = 0; word < 60; ++word) words += "words ";
  const Survey sheet = survey(
      "grid: 2x2\nanswers: none\ncontent:\n- exercises: " + back_rank_mates(1, "caption: " + words + "last") +
      "- exercises: " + back_rank_mates(3));
  const PageSurvey& page = sheet.pages.at(0);
  REQUIRE(page.boards.size() == 4);
  CHECK(page.boards[0].top == doctest::Approx(page.boards[1].top));
  CHECK(page.boards[2].top > page.run_with("last").area.bottom);
  check_pages_are_sound(sheet);
}

TEST_CASE("each goal has its stipulation and its answer") {
  const std::string mate = "fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, ";
  const std::string fork = "fen: q3k3/7p/8/P2N4/8/8/7P/4K3 w, ";
  const std::vector<std::array<std::string, 3>> rows{
      {mate + "goal: mate in 1", "WHITE MATES IN ONE", "1. Rd8#."},
      {mate + "solution: Rd8#", "WHITE TO PLAY", "1. Rd8#."},
      {"fen: 6k1/5ppp/8/8/8/8/5PPP/2RR2K1 w, goal: mate in 1, solution: Rd8#, unique: false", "MATES IN ONE",
       "Also 1. Rc8#."},
      {"fen: 6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b, given: a6, goal: mate in 1", "First play 1...a6. WHITE MATES",
       "Rd8#"},
      {fork + "goal: win queen, solution: Nc7+", "WHITE WINS THE QUEEN", "and wins the Queen."},
      {"fen: q3k2r/7p/8/P2N4/8/8/7P/4K2R w, goal: win queen or win rook, solution: Nc7+",
       "WHITE WINS THE QUEEN OR A ROOK", "1. Nc7+"},
      {fork + "goal: win rook or win queen, solution: Nc7+", "WHITE WINS THE QUEEN", "1. Nc7+"},
      {fork + "goal: all checks", "FIND ALL WHITE’S CHECKS", "Nf6+"},
      {mate + "goal: all captures", "FIND ALL WHITE’S CAPTURES", "None."},
      {mate + "goal: all moves of h2", "MOVES FROM h2", "h4"},
      {mate + "goal: is check, solution: no", "IS WHITE IN CHECK?", "No."},
      {"fen: 4k3/8/8/8/8/8/8/4K2R w, goal: can castle, solution: yes", "CAN WHITE CASTLE?", "Yes."},
      {"fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 b, goal: threat, solution: Rd8#", "WHAT DOES WHITE THREATEN?",
       "The threat is"},
      {mate + "goal: mate in 1, choices: [Rd7, Rd8]", "a) Rd7 b) Rd8", "b) 1. Rd8#."},
      {mate + "goal: none, answer: Think.", "WHITE TO PLAY", "Think."},
  };
  for (const auto& [item, question, answer] : rows) {
    const Survey sheet = survey("notation: algebraic\nexercises: [{" + item + "}]");
    REQUIRE(sheet.pages.size() == 2);
    CHECK_MESSAGE(sheet.pages[0].has(question), sheet.pages[0].text);
    CHECK_MESSAGE(sheet.pages[1].has(answer), sheet.pages[1].text);
  }
}

TEST_CASE("answers go where the document says") {
  const auto placed = [](const std::string& where) {
    return survey("title: Quiz\nnotation: algebraic\nanswers: " + where +
                  "\nexercises: " + back_rank_mates(3));
  };
  const Survey end = placed("end");
  CHECK(end.page_with("Rd8#") == 2);
  CHECK(end.page_with("Solutions on page 2") == 1);
  CHECK(end.pages[0].links.size() == 3 + 1);  // Each number, and the note.
  CHECK(end.pages[1].links.size() == 3);

  const Survey teacher = placed("inline");
  CHECK(teacher.pages.size() == 1);
  CHECK_FALSE(teacher.pages[0].run_with("Rd8#").upside_down);
  CHECK(teacher.pages[0].dotted_lines == 0);

  const Survey footer = placed("footer");
  CHECK(footer.pages.size() == 1);
  CHECK(footer.pages[0].run_with("Rd8#").upside_down);

  CHECK(placed("separate").key_pages.at(0).has("Rd8#"));
  CHECK_FALSE(placed("none").set.answers);
}

TEST_CASE("a student's copy gives nothing away") {
  for (const std::string where : {"separate", "none"}) {
    const Survey sheet =
        survey("title: Quiz\nnotation: algebraic\nanswers: " + where +
               "\ncontent:\n- contents: true\n- exercises: " +
               back_rank_mates(2, "themes: [back rank], answer: Secret, answer-marks: [circle d8]") +
               "- answers: true\n- index: true");
    std::string all = sheet.text() + sheet.set.pages.subject;
    for (const Page& page : sheet.set.pages.pages) all += page.title + page.description;
    for (const Bookmark& bookmark : sheet.set.pages.bookmarks) all += bookmark.title;
    for (const char* leak : {"d8", "Secret", "ack rank", "olutions"})
      CHECK_MESSAGE(all.find(leak) == std::string::npos, all);
    if (where == "separate") CHECK(sheet.key_pages.back().has("Back rank, 1"));
  }
}

TEST_CASE("answer lines tell no more than the goal, and whether one move answers it") {
  const auto blanks = [](const std::string& keys) {
    return survey("answers: none\nexercises: [{fen: q3k3/7p/8/3N4/8/8/7P/4K3 w, goal: win queen, " + keys +
                  "}]")
        .pages.at(0)
        .dotted_lines;
  };
  CHECK(blanks("solution: Nc7+") == 1);
  CHECK(blanks("solution: Nc7+ Kd7 Nxa8") == blanks("solution: Nc7+ Kd7 Nxa8 Kc6 Kd2"));
  CHECK(blanks("solution: Nc7+, lines: 5") == 10);
  CHECK(blanks("solution: Nc7+, lines: 0") == 0);
  CHECK(survey("answers: none\nexercises: " + back_rank_mates(1)).pages.at(0).dotted_lines == 1);
}

TEST_CASE("a worksheet has its fields, hints, points, bands, version and codes") {
  const Survey sheet = survey(
      "fields: [Pupil]\nscoring: ['0-1: Again', '2: Good']\nstyle: {exercises: {qr-code: "
      "true}}\nexercises: " +
          back_rank_mates(1, "hint: Look up, points: 2, difficulty: 2"),
      "B");
  for (const char* words : {"PUPIL", "Hint: Look up", "★★☆☆☆", "2 points", "/ 2", "0–1 Again", "VERSION B"})
    CHECK_MESSAGE(sheet.pages[0].has(words), std::string(words));
  const auto& links = sheet.pages[0].links;
  CHECK(std::any_of(links.begin(), links.end(), [](const Link& link) {
    return link.address == "https://lichess.org/analysis/6k1/5ppp/8/8/8/8/5PPP/3R2K1_w_-_-_0_1";
  }));
  check_pages_are_sound(sheet);
}

TEST_CASE("a source is printed in the key, unless there is none or the template says otherwise") {
  const std::string exercises = "exercises: " + back_rank_mates(1, "source: Greco");
  CHECK(survey(exercises).page_with("Greco") == 2);
  CHECK(survey("answers: none\n" + exercises).page_with("Greco") == 1);
  CHECK(survey("style: {exercises: {source: diagram}}\n" + exercises).page_with("Greco") == 1);
}

TEST_CASE("a problem has its composer above and its count of pieces below") {
  const Survey sheet =
      survey("style: {exercises: {layout: problem}}\nexercises: " + back_rank_mates(1, "source: Loyd"));
  const PageSurvey& page = sheet.pages.at(0);
  CHECK(page.run_with("LOYD").area.bottom < page.boards.at(0).top);
  CHECK(page.run_with("(5 + 4)").area.top > page.boards.at(0).bottom);
}

TEST_CASE("failed items are stamped, even without a position") {
  const Survey sheet = survey(
      "exercises: [{fen: nonsense}, {fen: 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w, goal: mate in 1, solution: Rd7}]");
  const auto& texts = sheet.pages.at(0).texts;
  CHECK(std::count_if(texts.begin(), texts.end(),
                      [](const PlacedText& run) { return run.text == "FAILED"; }) == 2);
}

TEST_CASE("each language has its phrases") {
  const std::vector<std::array<std::string, 3>> rows{
      {"de", "IN EINEM ZUG MATT", "Td8#"},   {"es", "LAS BLANCAS DAN MATE EN UNA", "Td8#"},
      {"fr", "FONT MAT EN UN COUP", "Td8#"}, {"it", "IL BIANCO DÀ MATTO", "Td8#"},
      {"nl", "WIT GEEFT MAT", "Td8#"},       {"pt", "DÃO MATE EM UM", "Td8#"},
      {"ru", "МАТ В 1 ХОД", "Лd8#"}};
  for (const auto& [language, question, answer] : rows) {
    const Survey sheet =
        survey("notation: algebraic\nlanguage: " + language + "\nexercises: " + back_rank_mates(1));
    CHECK_MESSAGE(sheet.has(question), sheet.text());
    CHECK_MESSAGE(sheet.has(answer), sheet.text());
    CHECK(sheet.diagnostics.empty());
  }
}

TEST_CASE("what cannot be set is reported at its place") {
  struct Row {
    std::string yaml;
    Code code;
    int line;
    int column;
  };
  for (const Row& row : std::vector<Row>{
           {"title: Quiz\nintro: One \U0010FFF0\nexercises: " + back_rank_mates(1), Code::MissingGlyph, 2,
            12},
           {"style: {faces: {text: No Such Face}}\nexercises: " + back_rank_mates(1), Code::MissingGlyph, 1,
            23},
           {"exercises:\n- moves: e4\n  size: 300mm", Code::Overflow, 3, 9},
       }) {
    const Survey sheet = survey(row.yaml);
    REQUIRE(sheet.diagnostics.size() == 1);
    CHECK(sheet.diagnostics[0].code == row.code);
    CHECK(sheet.diagnostics[0].place.line == row.line);
    CHECK(sheet.diagnostics[0].place.column == row.column);
    check_pages_are_sound(sheet);
  }
}

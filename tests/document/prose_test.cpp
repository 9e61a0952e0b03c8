#include "document/prose.hpp"

#include <doctest/doctest.h>

namespace caxton {
namespace {

/// Paragraphs are parted by ¶, and emphasis is shown as <b:…> and <i:…>.
std::string marked_up(std::string_view text, Language language = Language::English) {
  std::string shown;
  for (const ProseParagraph& paragraph : parse_prose(text, language).paragraphs) {
    if (!shown.empty()) shown += "¶";
    for (const Run& run : paragraph) {
      const std::string tag = std::string(run.emphasis.bold ? "b" : "") + (run.emphasis.italic ? "i" : "");
      shown += tag.empty() ? run.text : "<" + tag + ":" + run.text + ">";
    }
  }
  return shown;
}

}  // namespace

TEST_CASE("markup is read, and all else stays text") {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"a **b** *c* ***d***", "a <b:b> <i:c> <bi:d>"},
           {"**a *b* c**", "<b:a ><bi:b><b: c>"},
           {"2 * 3 * 4, a *lone star", "2 * 3 * 4, a *lone star"},
           {"2*3*4, 2**3**4, (1+2)*3*(4), x*y*z, 8*8 and 3*n*2",
            "2*3*4, 2**3**4, (1+2)*3*(4), x*y*z, 8*8 and 3*n*2"},
           {"*so 2*3 is 6*, un*heard*of, 1.*e4*, *8*x*", "<i:so 2*3 is 6>, un<i:heard>of, 1.<i:e4>, <i:8>x*"},
           {R"(\*a\* \" \ b)", R"(*a* " \ b)"},
           {R"("Don't," he said ('once') in '46)", "“Don’t,” he said (‘once’) in ’46"},
           {R"("*Yes*")", "“<i:Yes>”"},
           {"A - B, pp. 3--5, well--then, so---yes, well-known",
            "A – B, pp. 3–5, well—then, so—yes, well-known"},
           {"one\ntwo\n \nthree\n", "one two¶three"},
           {"<b>&amp;</b>", "<b>&amp;</b>"}}) {
    CHECK(marked_up(text) == expected);
  }
}

TEST_CASE("quotation marks are those of the language") {
  using enum Language;
  for (const auto& [language, expected] :
       std::vector<std::pair<Language, std::string>>{{English, "“a ‘b’ c’d”"},
                                                     {German, "„a ‚b‘ c’d“"},
                                                     {Spanish, "«a “b” c’d»"},
                                                     {French, "«\u00A0a “b” c’d\u00A0»"},
                                                     {Italian, "«a “b” c’d»"},
                                                     {Dutch, "“a ‘b’ c’d”"},
                                                     {Portuguese, "“a ‘b’ c’d”"},
                                                     {Russian, "«a „b“ c’d»"}}) {
    CHECK(marked_up(R"("a 'b' c'd")", language) == expected);
    CHECK(marked_up(R"("a "b" c'd")", language) == expected);
  }
}

TEST_CASE("apostrophes, inches and typed marks stay in every language") {
  using enum Language;
  CHECK(marked_up("Hans' Turm, 'Fritz' Zug', geht's", German) == "Hans’ Turm, ‚Fritz’ Zug‘, geht’s");
  CHECK(marked_up(R"(ein 20" Brett, »so« und “so”)", German) == "ein 20” Brett, »so« und “so”");
  CHECK(marked_up(R"x("'Matt'", ("*ja*"))x", German) == "„‚Matt‘“, („<i:ja>“)");
  CHECK(marked_up("'s avonds 'mat' in 't hoekje", Dutch) == "’s avonds ‘mat’ in ’t hoekje");
  CHECK(marked_up("un po' dell'ala", Italian) == "un po’ dell’ala");
  CHECK(marked_up(R"(l'"aile" et " mat ")", French) == "l’«\u00A0aile\u00A0» et «\u00A0mat\u00A0»");
  CHECK(marked_up(R"(¿"Mate"?)", Spanish) == "¿«Mate»?");
  CHECK(marked_up(R"("ход "конём"")", Russian) == "«ход „конём“»");
  CHECK(marked_up(R"("Wait---" 'tis mate)") == "“Wait—” ’tis mate");
}

}  // namespace caxton

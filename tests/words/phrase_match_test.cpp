#include "words/phrase_match.hpp"

#include <doctest/doctest.h>

#include "support/about.hpp"
#include "words/grammar.hpp"

namespace caxton {
namespace {

std::string spelled(std::string_view text) {
  std::vector<std::string> parts;
  for (const ProseWord& word : prose_words(text))
    parts.push_back(word.kind == ProseWord::Kind::Move ? "<" + word.text + ">" : word.text);
  return join(parts, " ");
}

TEST_CASE("prose is split into words, signs and moves") {
  CHECK(spelled("White's King-side, e.g. 12...Qxb2?? Mate in 2.") ==
        "white s king side , e g <12...qxb2> . mate in 2 .");
  CHECK(spelled("Weiß läßt Чёрные") == "weiss lasst черные");
  CHECK(spelled("mateIn2 h#2 e4") == "matein 2 h # 2 e4");
}

TEST_CASE("every rule that a pattern or the code names is in every language") {
  for (const auto& [code, language] : language_words) {
    const Grammar& grammar = grammar_of(language);
    for (const std::string_view name :
         {"goal", "asks-how", "reply", "statement", "link", "joins-loosely", "action", "warns", "closing",
          "before-number", "before-square", "lead", "move-verb", "joins-moves", "aside", "names-wing",
          "names-direction", "names-shade", "names-colour"}) {
      ABOUT(std::string(code) + " " + std::string(name));
      CHECK(grammar.rules.contains(name));
    }
  }
}

TEST_CASE("a whole match fills typed slots, and passes over no word") {
  const std::vector<ProseWord> words = prose_words("Black mates in two or wins the Queen");
  const auto match = match_whole("goal", words, Language::English);
  REQUIRE(match);
  CHECK(match->colour("side") == Colour::Black);
  const std::vector<PhraseMatch> aims = match->all({"aim"});
  REQUIRE(aims.size() == 2);
  CHECK(aims[0].number("count") == 2);
  CHECK(std::string(aims[1].sense("prize")) == "queen");
  CHECK_FALSE(aims[1].has("count"));
  CHECK_FALSE(match_whole("goal", prose_words("Black mates safely in two"), Language::English));
}

TEST_CASE("a text that fits in very many ways is given up") {
  std::string text;
  for (int count = 0; count < 5000; ++count) text += "mate or ";
  CHECK_FALSE(match_whole("goal", prose_words(text), Language::English));
}

}  // namespace
}  // namespace caxton

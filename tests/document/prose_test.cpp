#include "document/prose.hpp"

#include <doctest/doctest.h>

namespace caxton {
namespace {

/// Paragraphs are parted by ¶, and emphasis is shown as <b:…> and <i:…>.
std::string marked_up(std::string_view text) {
  std::string shown;
  for (const ProseParagraph& paragraph : parse_prose(text).paragraphs) {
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

}  // namespace caxton

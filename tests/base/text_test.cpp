#include <doctest/doctest.h>

#include "base/decoding.hpp"
#include "base/length.hpp"
#include "base/source.hpp"
#include "base/strings.hpp"
#include "base/suggestions.hpp"
#include "base/unicode.hpp"

namespace caxton {

using namespace std::string_view_literals;

TEST_CASE("every encoding decodes to the same text") {
  for (const std::string_view bytes : {"é–\n"sv, "\xEF\xBB\xBFé–\r\n"sv, "\xE9\x96\r"sv,
                                       "\xFF\xFE\xE9\0\x13\x20\n\0"sv, "\xFE\xFF\0\xE9\x20\x13\0\n"sv}) {
    CHECK(decode_text(bytes) == "é–\n");
  }
  CHECK(decode_text("é\n\xE9\n") == "é\né\n");
}

TEST_CASE("text cannot steer a terminal or leave an XML attribute") {
  CHECK(printable("a\033[2Jb\xFF") == "a␛[2Jb\uFFFD");
  CHECK(xml_escaped("<a b=\"c\">&\x01") == "&lt;a b=&quot;c&quot;&gt;&amp;␁");
}

TEST_CASE("a place counts characters, and shows only part of a long line") {
  const Source source("f", "x\néé here\n" + std::string(500, 'a') + "\n");
  const Place near = source.place({7, 11});
  CHECK(near.line == 2);
  CHECK(near.column == 4);
  CHECK(near.marked.of(near.excerpt) == "here");
  CHECK(source.place({300, 301}).excerpt.size() < 160);
}

TEST_CASE("lengths need a unit") {
  CHECK(*parse_length("1 in") == doctest::Approx(72));
  CHECK(*parse_length("2,54cm") == doctest::Approx(72));
  for (const char* text : {"45", "mm", "-4mm", "4 furlongs", ""}) CHECK_FALSE(parse_length(text));
}

TEST_CASE("a typo gets its word as a suggestion, and an unrelated word gets none") {
  const std::vector<std::string> words{"solution", "source", "goal"};
  CHECK(nearest_word("soluton", words) == "solution");
  CHECK(nearest_word("gaol", words) == "goal");
  CHECK_FALSE(nearest_word("weather", words));
}

}  // namespace caxton

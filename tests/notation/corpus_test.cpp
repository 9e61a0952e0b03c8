#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "chess/fen.hpp"
#include "notation/read/reader.hpp"
#include "support/folders.hpp"

namespace caxton {
namespace {

std::vector<nlohmann::json> corpus_rows(std::string_view file) {
  std::vector<nlohmann::json> rows;
  for (const std::string& line : test::lines_of(test::shared_path(file)))
    rows.push_back(nlohmann::json::parse(line));
  return rows;
}

std::vector<std::string> uci_words(const Score& score) {
  std::vector<std::string> words;
  for (const Move move : moves_of(score.main)) words.push_back(to_uci(move));
  return words;
}

std::string fault_summary(const ScoreReading& reading) {
  std::string text;
  for (const Fault& fault : reading.faults) text += fault.message + "\n";
  return text;
}

TEST_CASE("printed scores read to their final positions" * doctest::test_suite("corpus")) {
  for (const char* file : {"data/magazine/games.jsonl", "data/books/descriptive.jsonl"}) {
    for (const auto& row : corpus_rows(file)) {
      const ScoreReading reading = read_score(row["text"].get<std::string>(), Position());
      INFO(row["id"].get<std::string>(), ": ", fault_summary(reading));
      CHECK((!reading.failed() && uci_words(reading.score) == row["uci"].get<std::vector<std::string>>() &&
             to_fen(final_position(reading.score).setup()) == row["final_fen"].get<std::string>()));
    }
  }
}

TEST_CASE("a misprint is reported at its move, or read as it was meant" * doctest::test_suite("corpus")) {
  for (const auto& row : corpus_rows("data/magazine/misprints.jsonl")) {
    const std::string text = row["text"];
    const std::string bad = row["bad_token"];
    const std::string kind = row["kind"];
    const std::size_t ply = row["ply"];
    const ScoreReading reading = read_score(text, Position());
    INFO(row["id"].get<std::string>(), ": ", fault_summary(reading));
    const auto& plies = reading.score.main.plies;
    if (kind == "misnumbered") {
      const auto at_number = [&](const Fault& fault) {
        return fault.code == Code::WrongNumber && fault.where.of(text) == bad &&
               fault.where.end + 1 == plies.at(ply - 1).where.begin;
      };
      CHECK(std::any_of(reading.faults.begin(), reading.faults.end(), at_number));
    } else if (plies.size() >= ply) {
      const TextRange where = plies[ply - 1].where;
      const std::string mended =
          text.substr(0, where.begin) + row["right_token"].get<std::string>() + text.substr(where.end);
      CHECK(kind == "unreadable");
      CHECK(uci_words(reading.score) == uci_words(read_score(mended, Position()).score));
    } else {
      REQUIRE(reading.failed());
      const Fault& fault = reading.faults.back();
      CHECK(plies.size() == ply - 1);
      CHECK(text.substr(fault.where.begin).starts_with(bad));
      CHECK(name_of(fault.code) == kind + "-move");
    }
  }
}

}  // namespace
}  // namespace caxton

#include <doctest/doctest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/version.hpp"
#include "support/process.hpp"

namespace caxton::test {
namespace {

std::vector<std::filesystem::path> stored_releases() {
  std::vector<std::filesystem::path> folders;
  for (const auto& entry : std::filesystem::directory_iterator(project_path("tests/cli/stored"))) {
    if (entry.is_directory()) folders.push_back(entry.path());
  }
  REQUIRE(std::filesystem::exists(project_path("tests/cli/stored/" + std::string(version()))));
  return folders;
}

}  // namespace

TEST_CASE("documents and exports of a release open with the same items, goals, solutions and verdicts") {
  const Scratch scratch;
  for (const std::filesystem::path& release : stored_releases()) {
    std::map<std::string, std::vector<nlohmann::json>> stored;
    for (const std::string& line : lines_of(release / "items.jsonl")) {
      nlohmann::json item = nlohmann::json::parse(line);
      const std::string file = item["opened"];
      item.erase("opened");
      stored[file].push_back(std::move(item));
    }
    for (const auto& file : stored) {
      const std::string path = release / file.first;
      const Outcome outcome =
          run(scratch, "caxton check --strict --engine none --report json '" + path + "'");
      INFO(path);
      CHECK(outcome.status == 0);
      const nlohmann::json items = nlohmann::json::parse(outcome.out)["items"];
      REQUIRE(items.size() == file.second.size());
      for (std::size_t index = 0; index < items.size(); ++index) {
        nlohmann::json found;
        for (const char* field :
             {"id", "kind", "fen", "given", "solver", "goal", "solution", "keys", "verdict"}) {
          if (items[index].contains(field)) found[field] = items[index][field];
        }
        CHECK(found.dump() == file.second[index].dump());
      }
    }
  }
}

TEST_CASE("templates of a release still set its documents") {
  const Scratch scratch;
  for (const std::filesystem::path& release : stored_releases()) {
    for (const auto& entry : std::filesystem::directory_iterator(release / "templates")) {
      const Outcome outcome =
          run(scratch, "caxton build --strict --engine none '" + (release / "documents/quiz.yaml").string() +
                           "' --template '" + entry.path().string() + "' && pdftotext out/quiz.pdf -");
      INFO(entry.path().string(), ": ", outcome.err);
      CHECK(outcome.status == 0);
      CHECK(outcome.out.find("greedy?") != std::string::npos);
    }
  }
}

}  // namespace caxton::test

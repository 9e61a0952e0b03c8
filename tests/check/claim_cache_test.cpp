#include "check/claim_rows.hpp"
#include "notation/write/writer.hpp"
#include "support/engines.hpp"

using namespace caxton;
using namespace caxton::test;

namespace {

constexpr auto cached_fork = "2q3k1/p4pp1/1p5p/3N4/8/7P/P4PP1/6K1 w";

std::vector<std::string> result_files(const Scratch& scratch) {
  std::vector<std::string> paths;
  if (!scratch.has("cache/results")) return paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.path("cache/results"))) {
    if (entry.is_regular_file()) paths.push_back(entry.path());
  }
  return paths;
}

std::string all_of_ruling(const CheckResult& result) {
  const CheckedQuestion& found = result.question;
  return result.summary() + result.said() + result.keys() + name_of(result.question.goal.value_or(Goal{})) +
         std::string(keyword_for(method_words, found.method)) + std::to_string(found.effort.nodes) + " " +
         std::to_string(found.effort.depth) + (found.solution ? write_score(*found.solution, {}) : "");
}

}  // namespace

TEST_CASE("a cached ruling is the same as a fresh one, and a damaged one is solved again") {
  const std::vector<Asked> exercises{
      {"1r4k1/p4ppp/1p1r4/8/8/1P2B2P/P4PP1/2R1R1K1 w", "win exchange"},
      {cached_fork, "", "Ne7+"},
      {cached_fork, "win queen", "Ne7+ Kh7 (Kf8 Nd5) Nxc8"},
      {cached_fork, "win", "Ne3"},
      {"8/8/8/4k3/8/8/8/R3K3 w -", "mate"},
  };
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  const CheckOptions options{.effort = 0.1, .engine = "none"};
  std::vector<std::string> fresh;
  fresh.reserve(exercises.size());
  for (const Asked& asked : exercises) fresh.push_back(all_of_ruling(check_asked(asked, options, world)));
  CHECK(result_files(scratch).size() >= 4);
  for (const bool damage : {false, true}) {
    for (const std::string& path : damage ? result_files(scratch) : std::vector<std::string>())
      scratch.write(path, replace_all(contents_of(path), "\n4\n", "\n0\n") + "x");
    for (std::size_t index = 0; index < exercises.size(); ++index)
      CHECK(all_of_ruling(check_asked(exercises[index], options, world)) == fresh[index]);
  }
}

TEST_CASE("rewording an exercise solves nothing again, and objections follow the words") {
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  const CheckOptions alone{.effort = 0.1, .engine = "none"};
  CHECK(check_asked({cached_fork, "win", "Ne7+ Kh7 Nd5"}, alone, world).marked() == "Nd5");
  const CheckResult reworded =
      check_asked({cached_fork, "White to play and win", "1. Ne7+! {a fork} Kh7 2. Ne7-d5"}, alone, world);
  CHECK(reworded.marked() == "Ne7-d5");
  CHECK(result_files(scratch).size() == 1);

  CheckOptions harder = alone;
  harder.effort = 0.11;
  check_asked({cached_fork, "win", "Ne7+ Kh7 Nd5"}, harder, world);
  CHECK(result_files(scratch).size() == 2);
}

TEST_CASE("cheap exercises and --no-cache leave no files") {
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  CheckOptions options{.engine = "none"};
  CHECK(check_asked({"kbK5/pp6/1P6/8/8/8/8/R7 w", "mate in 2"}, options, world).summary() == "proved");
  options.cache_results = false;
  CHECK(check_asked({cached_fork, "win queen"}, options, world).summary() == "supported");
  CHECK_FALSE(scratch.has("cache"));
}

TEST_CASE("what an engine's fault has touched is not kept") {
  const Scratch scratch;
  Machine world(scratch.path("cache"));
  const CheckOptions options{.effort = 0.02, .engine = stand_in_engine(scratch, "exit")};
  CHECK(check_asked({cached_fork, "win queen", "Nf4"}, options, world).summary() == "unverified unverified");
  CHECK(result_files(scratch).empty());
}

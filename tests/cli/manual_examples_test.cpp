#include "base/strings.hpp"
#include "cli/quizzes.hpp"

namespace caxton::test {
namespace {

/// A block that names a `file=` is saved as that, a `yaml` block is checked, and an `sh` block is run.
void try_example(const Scratch& scratch, std::string_view opening, const std::string& body) {
  const std::vector<std::string_view> words = split_words(opening, "`");
  INFO(body);
  if (words.size() == 2 && words[1].starts_with("file=")) {
    scratch.write(words[1].substr(5), body);
  } else if (opening == "```yaml") {
    scratch.write(".example.yaml", body);
    output_of(scratch, "caxton check .example.yaml");
  } else if (opening == "```sh") {
    output_of(scratch, body);
  }
}

}  // namespace

TEST_CASE("every example in the manual works, and every link leads somewhere") {
  std::vector<std::filesystem::path> pages{project_path("README.md"), project_path("CONTRIBUTING.md"),
                                           project_path("CHANGELOG.md")};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  for (const std::filesystem::path& page : pages) {
    INFO(page.string());
    const Scratch scratch;
    std::filesystem::copy(project_path("exercises"), scratch.path("exercises"),
                          std::filesystem::copy_options::recursive);
    std::filesystem::create_directory_symlink(build_path(""), scratch.path("build"));
    const std::string text = contents_of(page);
    std::string_view opening;
    std::string body;
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with(opening.empty() ? "```" : opening.substr(0, opening.find_first_not_of('`')))) {
        if (!opening.empty()) try_example(scratch, opening, body);
        opening = opening.empty() ? line : "";
        body.clear();
      } else if (!opening.empty()) {
        body.append(line).append("\n");
      } else {
        for (std::size_t at = line.find("]("); at != std::string_view::npos; at = line.find("](", at + 1)) {
          const std::string target(line.substr(at + 2, line.find_first_of("#)", at) - at - 2));
          if (!mentions(target, "://"))
            CHECK_MESSAGE(std::filesystem::exists(page.parent_path() / target), target);
        }
      }
    }
  }
}

}  // namespace caxton::test

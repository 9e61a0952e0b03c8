#include <map>
#include <set>

#include "base/strings.hpp"
#include "cli/quizzes.hpp"

namespace caxton::test {

TEST_CASE("each folder of src includes only the folders and libraries that it may use") {
  const std::map<std::string, std::string> may_use{
      {"base", ""},
      {"chess", "base"},
      {"locale", "base chess"},
      {"words", "base chess locale"},
      {"notation", "base chess locale words"},
      {"document", "base chess locale words notation"},
      {"solve", "base chess"},
      {"check", "base chess locale words notation document solve"},
      {"formats", "base chess locale words notation document check"},
      {"compose", "base chess locale words notation document check"},
      {"generate", "base chess locale words notation document solve"},
      {"find", "base chess locale words notation document solve check formats"},
      {"content", "base chess locale words notation document solve check"},
      {"graphics", "base"},
      {"text", "base locale graphics"},
      {"render", "base graphics"},
      {"diagram", "base chess locale words notation document content graphics text"},
      {"layout", "base chess locale words notation document content graphics text diagram"},
      {"screen", "base chess locale document content graphics diagram layout render"},
      {"app",
       "base chess locale words notation document check formats compose generate find content graphics "
       "layout "
       "render screen"},
      {"cli", "base chess locale words notation document check formats generate find render app"}};
  const std::map<std::string, std::string> only_user{
      {"yaml-cpp", "formats"}, {"pango", "text"}, {"CLI", "cli"}};
  const std::filesystem::path sources = project_path("src");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sources)) {
    if (!entry.path().string().ends_with("pp")) continue;
    const std::string layer = *entry.path().lexically_relative(sources).begin();
    for (const std::string& line : lines_of(entry.path())) {
      if (!line.starts_with("#include ")) continue;
      const std::string used(split_words(line, "\"</")[1]);
      INFO(entry.path().string(), ": ", line);
      if (line.find('"') != std::string::npos) CHECK((used == layer || mentions(may_use.at(layer), used)));
      if (only_user.contains(used)) CHECK(only_user.at(used) == layer);
    }
  }
}

TEST_CASE("layout and diagram see the content tree and the template, and never a document or its check") {
  const std::filesystem::path sources = project_path("src");
  std::vector<std::string> unread;
  for (const char* layer : {"layout", "diagram"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sources / layer)) {
      if (entry.is_regular_file()) unread.push_back(entry.path().lexically_relative(sources));
    }
  }
  std::set<std::string> included;
  while (!unread.empty()) {
    const std::vector<std::string> lines = lines_of(sources / unread.back());
    unread.pop_back();
    for (const std::string& line : lines) {
      if (!line.starts_with("#include \"")) continue;
      const std::string header(split(line, '"')[1]);
      if (included.insert(header).second) unread.push_back(header);
    }
  }
  CHECK(included.contains("content/content.hpp"));
  for (const std::string& header : included) {
    INFO(header);
    CHECK_FALSE(
        (header.starts_with("check/") || header == "document/document.hpp" || header == "document/item.hpp"));
  }
}

TEST_CASE("each header opens with its job") {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path("src"))) {
    if (!entry.path().string().ends_with("pp")) continue;
    INFO(entry.path().string());
    const std::vector<std::string> lines = lines_of(entry.path());
    if (entry.path().extension() == ".hpp") CHECK(lines.at(0).starts_with("/// "));
  }
}

}  // namespace caxton::test

#include <functional>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "cli/quizzes.hpp"

namespace caxton::test {

namespace {

/// Calls `visit` with the folder and each line of each source file.
void for_each_source_line(const std::function<void(const std::string&, const std::string&)>& visit) {
  const std::filesystem::path sources = project_path("src");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sources)) {
    if (!entry.path().string().ends_with("pp")) continue;
    const std::string folder = *entry.path().lexically_relative(sources).begin();
    INFO(entry.path().string());
    for (const std::string& line : lines_of(entry.path())) visit(folder, line);
  }
}

}  // namespace

TEST_CASE("each folder of src includes just the folders that docs/architecture.md says") {
  using Includes = std::map<std::string, std::set<std::string>>;
  Includes said;
  bool is_in_table = false;
  for (const std::string& line : lines_of(project_path("docs/architecture.md"))) {
    is_in_table = line.starts_with("| Folder |") || (is_in_table && line.starts_with('|'));
    if (!is_in_table || !line.starts_with("| `")) continue;
    const std::vector<std::string_view> cells = split(line, '|');
    const std::vector<std::string_view> names = split_words(cells.at(3), ",");
    said.emplace(split_words(cells.at(1), "`").at(0), std::set<std::string>(names.begin(), names.end()));
  }
  Includes found;
  for_each_source_line([&](const std::string& folder, const std::string& line) {
    std::set<std::string>& used = found[folder];
    if (!line.starts_with("#include \"")) return;
    if (const std::string name(split_words(line, "\"/").at(1)); name != folder && name != "base")
      used.insert(name);
  });
  CHECK(found.size() == said.size());
  for (const auto& row : found) {
    const std::vector<std::string> names(row.second.begin(), row.second.end());
    CHECK_MESSAGE(row.second == said[row.first], row.first, " includes ", join(names, ", "));
  }
}

TEST_CASE("only host touches the system, and a library is known only where it belongs") {
  const std::map<std::string, std::string> users{
      {"<yaml-cpp/", "read"},  {"<pango/", "text host"},       {"<CLI/", "cli"},
      {"<gio/", "host"},       {"<fontconfig/", "host"},       {"<gmodule.h", "host"},
      {"<sys/", "host"},       {"<unistd.h", "host"},          {"<fcntl.h", "host"},
      {"<poll.h", "host"},     {"<spawn.h", "host"},           {"<dlfcn.h", "host"},
      {"signal>", "host"},     {"<signal.h", "host"},          {"<fstream", "host"},
      {"<iostream", "host"},   {"<cstdio", "host cli"},        {"getenv(", "host"},
      {"fopen(", "host"},      {"directory_iterator", "host"}, {"std::error_code", "host"},
      {"_from_file(", "host"}, {"FT_New_Face", "host"},        {".detach(", ""}};
  for_each_source_line([&](const std::string& folder, const std::string& line) {
    for (const auto& row : users) {
      if (mentions(line, row.first)) CHECK_MESSAGE(mentions(row.second, folder), line);
    }
  });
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

#include "app/word_file.hpp"

#include "base/fatal_error.hpp"

namespace caxton {

std::string find_pandoc(World& world) {
  if (std::optional<std::string> path = world.find_program("pandoc")) return std::move(*path);
  throw usage_error(
      "a Word file needs Pandoc, which is not installed; get it with \"sudo apt install pandoc\", or from "
      "pandoc.org");
}

Result<std::string, Fault> word_file(World& world, const std::string& pandoc, const Content& content,
                                     std::string_view ebook) {
  // An e-book's title is its highest heading, and a Word file's is none. An e-book must have one.
  const char* title =
      content.title && !content.title->title.empty() ? "--shift-heading-level-by=-1" : "--metadata=title:";
  world.progress(Stage::Setting, 0, 0);
  auto made = world.run({pandoc, "--from=epub", "--to=docx", title, "--quiet", "--output=-"}, ebook);
  if (made) return std::move(*made);
  return Fault{Code::File,
               {},
               "Pandoc could not make the Word file: " + made.error().reason,
               "see that \"pandoc --version\" runs, and is at least 2.17"};
}

}  // namespace caxton

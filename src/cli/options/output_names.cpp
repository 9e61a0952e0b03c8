#include "cli/options/output_names.hpp"

#include <fmt/format.h>

#include "base/io/files.hpp"
#include "cli/outputs.hpp"
#include "formats/input_file.hpp"

namespace caxton {

namespace fs = std::filesystem;

OutputNames::OutputNames(const Arguments& arguments) : target_(arguments.text("--output", "out")) {
  const std::string extension = target_.extension();
  const auto by_name = find_keyword(format_words, replace_all(extension, ".", ""));
  const auto asked = find_keyword(format_words, arguments.text("--format"));
  if (by_name && asked && by_name != asked) {
    throw usage_error(fmt::format("--format says {}, but {} is a {} file", arguments.text("--format"),
                                  in_quotes(target_.string()), extension));
  }
  format_ = asked.value_or(by_name.value_or(Format::Pdf));
  names_a_file_ = by_name.has_value();
  if (!names_a_file_)
    refuse_other_format(target_, OutputKind::Pages,
                        "end it in .pdf, .svg, .png or .eps, or in / for a folder");
  std::error_code ignored;
  if (!names_a_file_ && !is_stream() && fs::exists(target_, ignored) && !fs::is_directory(target_, ignored)) {
    throw usage_error(fmt::format("{} is not a folder; a file's name must end in .{}",
                                  in_quotes(target_.string()), listed(words_of(format_words), "or")));
  }
}

bool OutputNames::is_stream() const { return target_ == standard_stream; }

std::vector<std::string> OutputNames::paths(const std::string& input, const std::string& suffix,
                                            std::size_t count) const {
  if (is_stream()) return std::vector<std::string>(count, std::string(standard_stream));
  const fs::path own_name = input == standard_stream ? fs::path("stdin") : fs::path(input_stem(input));
  const std::string stem =
      (names_a_file_ ? target_.parent_path() / target_.stem() : target_ / own_name).string() + suffix;
  const std::string extension =
      names_a_file_ ? target_.extension().string() : "." + std::string(keyword_for(format_words, format_));
  if (format_ == Format::Pdf || (names_a_file_ && count == 1)) return {stem + extension};
  std::vector<std::string> paths;
  for (std::size_t page = 1; page <= count; ++page)
    paths.push_back(fmt::format("{}-{}{}", stem, page, extension));
  return paths;
}

}  // namespace caxton

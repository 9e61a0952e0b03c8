#include "app/output_names.hpp"

#include <fmt/format.h>

#include "app/outputs.hpp"
#include "base/fatal_error.hpp"
#include "read/input_file.hpp"

namespace caxton {

OutputNames::OutputNames(World& world, const std::string& target, std::optional<OutputFormat> asked,
                         OutputFormat usual, std::span<const Keyword<OutputFormat>> formats)
    : target_(target) {
  const auto by_name = find_keyword(formats, replace_all(target_.extension().string(), ".", ""));
  names_a_file_ = by_name.has_value();
  format_ = asked.value_or(by_name.value_or(usual));
  if (by_name && *by_name != format_) {
    throw usage_error(fmt::format("--format says {}, but {} is a {} file", keyword_for(formats, format_),
                                  in_quotes(target), target_.extension().string()));
  }
  if (by_name) return;
  std::vector<std::string> endings = words_of(formats);
  for (std::string& ending : endings) ending.insert(0, ".");
  refuse_other_format(world, target, OutputKind::Pages,
                      "end it in " + listed(endings, "or") + ", or in / for a folder");
  if (const FileStatus there = world.status(target);
      !is_stream() && there.kind != FileStatus::Kind::Missing && !there.is_folder())
    throw usage_error(fmt::format("{} is not a folder; a file's name must end in {}", in_quotes(target),
                                  listed(endings, "or")));
}

std::string OutputNames::extension() const {
  return names_a_file_ ? target_.extension().string()
                       : "." + std::string(keyword_for(output_format_words, format_));
}

std::filesystem::path OutputNames::stem(const std::string& input) const {
  if (names_a_file_) return target_.parent_path() / target_.stem();
  return target_ / (input == standard_stream ? "stdin" : input_stem(input));
}

std::vector<std::string> OutputNames::paths(const std::string& input, const std::string& suffix,
                                            std::size_t count) const {
  if (is_stream()) return std::vector<std::string>(count, std::string(standard_stream));
  const std::string start = stem(input).string() + suffix;
  if (format_.pages == Format::Pdf || (names_a_file_ && count == 1)) return {start + extension()};
  std::vector<std::string> paths;
  for (std::size_t page = 1; page <= count; ++page)
    paths.push_back(fmt::format("{}-{}{}", start, page, extension()));
  return paths;
}

}  // namespace caxton

#include "cli/drawing.hpp"

#include <charconv>
#include <cstdlib>

namespace caxton {
namespace {

std::optional<std::int64_t> source_date() {
  constexpr std::int64_t end_of_9999 = 253'402'300'799;
  const char* variable = std::getenv("SOURCE_DATE_EPOCH");
  const std::string_view text = variable != nullptr ? variable : "";
  if (text.empty()) return std::nullopt;
  std::int64_t seconds = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (error == std::errc() && end == text.data() + text.size() && seconds >= 0 && seconds <= end_of_9999)
    return seconds;
  throw UsageError{"SOURCE_DATE_EPOCH must be a number of seconds since 1970, not " + in_quotes(text)};
}

}  // namespace

std::vector<Parameter> draw_parameters() {
  return {
      {"--dpi", "N", "The resolution of a PNG; 300 by default."},
      {"--print", "", "For a print shop: grey-scale only, with a trim box and without links.", Arity::Flag},
      {"--bleed", "LENGTH", "With --print, the margin to be trimmed off: 3mm."}};
}

DrawOptions draw_options(const Arguments& arguments, Format format) {
  DrawOptions options;
  options.format = format;
  options.jobs = arguments.jobs();
  options.dpi = arguments.number("--dpi", 1, 1'000'000).value_or(options.dpi);
  options.print = arguments.has("--print");
  options.created = source_date();
  if (!arguments.has("--bleed")) return options;
  const auto bleed = parse_length(arguments.text("--bleed"));
  if (!bleed || *bleed > inch)
    throw UsageError{"--bleed takes a length of up to 1in, such as 3mm, not " +
                     in_quotes(arguments.text("--bleed"))};
  if (!options.print) throw UsageError{"--bleed goes with --print"};
  options.bleed = *bleed;
  return options;
}

}  // namespace caxton

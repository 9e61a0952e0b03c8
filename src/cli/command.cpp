#include "cli/command.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

template <class Number>
FatalError out_of_range(std::string_view name, Number least, Number most, std::string_view given) {
  return usage_error(
      fmt::format("{} must be from {} to {}, so {} is out of range", name, least, most, given));
}

}  // namespace

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = given.find(name);
  return found == given.end() ? std::vector<std::string>{} : found->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::string(otherwise) : values.back();
}

std::optional<int> Arguments::whole_number(std::string_view name, int least, int most) const {
  if (!has(name)) return std::nullopt;
  const auto value = parse_int(text(name));
  if (value && *value >= least && *value <= most) return value;
  if (parse_decimal(text(name)) && text(name).find('.') == std::string::npos)
    throw out_of_range(name, least, most, text(name));
  throw usage_error(
      fmt::format("{} takes a whole number from {} to {}, not {}", name, least, most, in_quotes(text(name))));
}

std::optional<double> Arguments::number(std::string_view name, double least, double most) const {
  if (!has(name)) return std::nullopt;
  const auto value = parse_decimal(text(name));
  if (value && *value >= least && *value <= most) return value;
  if (value) throw out_of_range(name, least, most, text(name));
  throw usage_error(
      fmt::format("{} takes a number from {} to {}, not {}", name, least, most, in_quotes(text(name))));
}

unsigned Arguments::jobs() const { return whole_number("--jobs", 1, 1024).value_or(available_cores()); }

std::vector<Parameter> together(std::initializer_list<std::vector<Parameter>> lists) {
  std::vector<Parameter> all;
  for (const std::vector<Parameter>& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace caxton

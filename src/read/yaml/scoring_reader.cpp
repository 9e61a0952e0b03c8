#include "read/yaml/scoring_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/strings.hpp"

namespace caxton {
namespace {

struct WrittenBand {
  SourceText range;
  SourceText label;
};

void collect_bands(const YamlNode& node, std::vector<WrittenBand>& bands) {
  for (const YamlNode& element : node.elements) collect_bands(element, bands);
  for (const YamlEntry& entry : node.entries) bands.push_back({entry.key, entry.value.text});
  if (node.kind != YamlNode::Kind::Scalar) return;
  const std::string_view text = node.text.value;
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string_view label = trimmed(text.substr(std::min(colon + 1, text.size())));
  bands.push_back({node.text.part({0, colon}), node.text.part(range_of(label, text))});
}

/// "10-12", "10 to 12", "12" or "10+".
std::optional<ScoringBand> parse_band(const WrittenBand& band, int total) {
  const std::string plain =
      replace_all(replace_all(replace_all(band.range.value, "–", "-"), "—", "-"), "to", "-");
  const std::vector<std::string_view> ends = split(plain, '-');
  std::string_view first = trimmed(ends.front());
  const bool open_ended = ends.size() == 1 && first.ends_with('+');
  if (open_ended) first.remove_suffix(1);
  const auto least = parse_int(first);
  const auto most = open_ended ? std::max(least.value_or(0), total) : parse_int(trimmed(ends.back()));
  if (ends.size() > 2 || !least || !most || band.label.empty()) return std::nullopt;
  return ScoringBand{std::min(*least, *most), std::max(*least, *most), band.label};
}

}  // namespace

std::vector<ScoringBand> read_scoring(const YamlEntry& entry, int total, Diagnostics& diagnostics) {
  std::vector<WrittenBand> written;
  collect_bands(entry.value, written);
  std::vector<Written<ScoringBand>> placed;
  for (const WrittenBand& band : written) {
    if (const auto parsed = parse_band(band, total)) {
      placed.push_back({*parsed, band.range.span()});
    } else {
      diagnostics.error(Code::BadValue, band.range.span(),
                        in_quotes(band.range.value) + " is not a scoring band",
                        "write the scores and what they earn, as in \"10-12: Excellent\"");
    }
  }
  std::stable_sort(placed.begin(), placed.end(),
                   [](const auto& a, const auto& b) { return a.value.most > b.value.most; });
  std::vector<ScoringBand> bands;
  for (const auto& [band, span] : placed) {
    const auto warn = [&, where = span](std::string message, int right) {
      diagnostics.warning(Code::BadValue, where, std::move(message),
                          fmt::format("let this band end at {}", right));
    };
    if (bands.empty()) {
      if (band.most != total)
        warn(fmt::format("the best band ends at {}, but the exercises are worth {}", band.most,
                         counted(total, "point")),
             total);
    } else if (const int next = bands.back().least; band.most >= next) {
      warn(fmt::format("a score of {} is in two bands", band.most), next - 1);
    } else if (band.most < next - 1) {
      warn(fmt::format("a score of {} is in no band", band.most + 1), next - 1);
    }
    bands.push_back(band);
  }
  return bands;
}

}  // namespace caxton

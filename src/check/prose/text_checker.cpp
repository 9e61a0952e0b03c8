#include "check/prose/text_checker.hpp"

#include "base/strings.hpp"

namespace caxton {
namespace {

/// `@e4`
std::optional<Run> named_square(std::string_view text, TextRange rest) {
  if (rest.begin > 0 && is_alphanumeric(text[rest.begin - 1])) return std::nullopt;  // An address.
  std::size_t end = rest.begin + 1;
  while (end < rest.end && is_alphanumeric(text[end])) ++end;
  const std::string_view name = TextRange{rest.begin + 1, end}.of(text);
  const auto named = read_square(name);
  if (!named) return std::nullopt;
  return Run{std::string(name), {}, {rest.begin, end}, *named};
}

template <class Located>
void sort_by_place(std::vector<Located>& all) {
  std::stable_sort(all.begin(), all.end(),
                   [](const Located& a, const Located& b) { return a.where.begin < b.where.begin; });
}

}  // namespace

TextChecker::Quotations& TextChecker::quotations() {
  return quotations_ ? *quotations_ : quotations_.emplace(index_.move_style());
}

void TextChecker::start_note() {
  if (quotations_) quotations_->reader.start_note();
}

Prose TextChecker::read(std::string_view text, const SourceText& written, std::size_t offset,
                        Language move_language, const SubjectFinder& subject) {
  if (text.empty()) return {};
  Mentions mentions = find_mentions(text, {move_language, index_.language()});
  std::vector<Run> runs = std::move(mentions.markup);
  std::vector<Fault> faults = std::move(mentions.faults);
  if (!mentions.moves.empty()) {
    for (Run& run : quotations().reader.read(text, mentions.moves, subject(), move_language, faults))
      runs.push_back(std::move(run));
  }
  if (!reports_moves) faults.clear();
  if (runs.empty() && faults.empty() && text.find_first_of("@{") == std::string_view::npos)
    return parse_prose(text, index_.language());

  sort_by_place(runs);
  auto next = runs.begin();
  Prose prose = parse_prose(text, index_.language(), [&](TextRange rest) -> std::optional<Run> {
    while (next != runs.end() && next->where.begin < rest.begin) ++next;
    if (next != runs.end() && next->where.begin == rest.begin) return *next;
    if (text[rest.begin] == '@') return named_square(text, rest);
    return text[rest.begin] == '{' ? reference(text, rest, faults) : std::nullopt;
  });
  sort_by_place(faults);
  for (const Fault& fault : faults)
    diagnostics_.add(fault, span_of(written, {offset + fault.where.begin, offset + fault.where.end}));
  return prose;
}

Span TextChecker::span_of(const SourceText& written, TextRange part) {
  if (cursor_.text != &written || cursor_.offset > part.begin) cursor_ = {&written, 0, written.start};
  const SourceText ahead{std::string(TextRange{cursor_.offset, part.end}.of(written.value)), written.source,
                         cursor_.start, written.quoting};
  const Span span = ahead.span({part.begin - cursor_.offset, part.end - cursor_.offset});
  cursor_ = {&written, part.begin, static_cast<std::uint32_t>(span.range.begin)};
  return span;
}

std::optional<Run> TextChecker::reference(std::string_view text, TextRange rest,
                                          std::vector<Fault>& faults) const {
  constexpr std::size_t longest = 400;
  const std::string_view ahead = rest.of(text).substr(0, longest);
  const std::size_t close = ahead.find('}');
  const std::vector<std::string_view> words = split_words(ahead.substr(1, close - 1));
  if (close == std::string_view::npos || words.size() != 2 || lower_case(words[0]) != "ref")
    return std::nullopt;
  auto run = index_.reference_to(words[1]);
  if (!run) {
    faults.push_back(run.error());
    faults.back().where = range_of(words[1], text);
    return std::nullopt;
  }
  run->where = {rest.begin, rest.begin + close + 1};
  return *run;
}

}  // namespace caxton

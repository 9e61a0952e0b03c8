#include "check/text_checker.hpp"

#include "base/strings.hpp"
#include "notation/prose_moves.hpp"

namespace caxton {
namespace {

constexpr std::size_t longest_insert = 400;
constexpr int most_quotations = 5000;

}  // namespace

Prose TextChecker::read(const SourceText& text) {
  if (text.value.find_first_of("0123456789`@{") == std::string::npos)
    return parse_prose(text.value, index_.language());
  const std::vector<MoveStretch> stretches = find_numbered_moves(text.value, language_);
  auto next = stretches.begin();
  return parse_prose(text.value, index_.language(), [&](TextRange rest) -> std::optional<Run> {
    while (next != stretches.end() && next->where.begin < rest.begin) ++next;
    if (next != stretches.end() && next->where.begin == rest.begin && next->where.end <= rest.end) {
      return moves(text, next->where, next->where, *next);
    }
    switch (text.value[rest.begin]) {
      case '`': return backticks(text, rest);
      case '@': return square(text, rest);
      case '{': return reference(text, rest);
      default: return std::nullopt;
    }
  });
}

Run TextChecker::moves(const SourceText& text, TextRange whole, TextRange written,
                       const std::optional<MoveStretch>& first) {
  const std::string_view typed = written.of(text.value);
  Run run{replace_all(std::string(typed), "\n", " "), {}, whole};
  if (++quotations_ > most_quotations) {
    if (quotations_ == most_quotations + 1)
      diagnostics_.error(Code::Limit, text.span(written), "one text quotes moves more than 5,000 times",
                         "split it into several blocks");
    return run;
  }
  if (!positions_) gather_(positions_.emplace(language_));
  if (auto score = positions_->read(typed, first)) {
    run.meaning = QuotedMoves{std::make_shared<const Score>(std::move(*score)), first.has_value()};
  } else if (const Fault& fault = score.error(); warns_of_moves) {
    diagnostics_.warning(fault.code,
                         text.span({written.begin + fault.where.begin, written.begin + fault.where.end}),
                         "in this text, " + fault.message,
                         "the moves are printed as typed; correct them, or give the line that leads to them");
  }
  return run;
}

std::optional<Run> TextChecker::backticks(const SourceText& text, TextRange rest) {
  const std::size_t close = rest.of(text.value).substr(0, longest_insert).find('`', 1);
  if (close == std::string_view::npos || close == 1) return std::nullopt;
  const TextRange written{rest.begin + 1, rest.begin + close};
  const std::vector<MoveStretch> numbered = find_numbered_moves(written.of(text.value), language_);
  const bool has_number = !numbered.empty() && numbered.front().where.begin == 0;
  return moves(text, {rest.begin, written.end + 1}, written,
               has_number ? std::optional(numbered.front()) : std::nullopt);
}

std::optional<Run> TextChecker::square(const SourceText& text, TextRange rest) {
  if (rest.begin > 0 && is_alphanumeric(text.value[rest.begin - 1])) return std::nullopt;  // An address.
  std::size_t end = rest.begin + 1;
  while (end < rest.end && is_alphanumeric(text.value[end])) ++end;
  const std::string_view name = TextRange{rest.begin + 1, end}.of(text.value);
  const auto named = read_square(name);
  if (!named) return std::nullopt;
  return Run{std::string(name), {}, {rest.begin, end}, *named};
}

std::optional<Run> TextChecker::reference(const SourceText& text, TextRange rest) {
  const std::string_view ahead = rest.of(text.value).substr(0, longest_insert);
  const std::size_t close = ahead.find('}');
  const std::vector<std::string_view> words = split_words(ahead.substr(1, close - 1));
  if (close == std::string_view::npos || words.size() != 2 || lower_case(words[0]) != "ref")
    return std::nullopt;
  auto run = index_.reference_to(words[1]);
  if (!run) {
    diagnostics_.add(run.error(), text.span(range_of(words[1], text.value)));
    return std::nullopt;
  }
  run->where = {rest.begin, rest.begin + close + 1};
  return *run;
}

}  // namespace caxton

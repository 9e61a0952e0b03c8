#include "document/marks/mark.hpp"

#include <fmt/format.h>

#include "base/suggestions.hpp"
#include "base/unicode.hpp"
#include "document/marks/mark_words.hpp"

namespace caxton {
namespace {

using MarkWords = std::span<const MarkWord>;
struct MarkForm;

/// One mark on its way from words to a value.
struct MarkDraft {
  const MarkForm& form;
  std::string_view text;
  MarkWords words;  ///< Between the mark's name and its colour.
  Mark mark;
};

struct MarkForm {
  std::string_view word;
  MarkKind value;
  std::optional<Fault> (*read)(MarkDraft&);
  std::size_t least_squares;
  std::size_t most_squares;
  std::string_view needs;
  std::string_view example;
};

constexpr std::size_t longest_label = 8;
constexpr std::size_t longest_edge_text = 80;

constexpr auto edge_words = std::to_array<Keyword<BoardEdge>>({{"top", BoardEdge::Top},
                                                               {"bottom", BoardEdge::Bottom},
                                                               {"left", BoardEdge::Left},
                                                               {"right", BoardEdge::Right}});

Fault misshapen(const MarkDraft& draft, std::optional<TextRange> where = {}) {
  return {Code::BadValue, where.value_or(TextRange{0, draft.text.size()}),
          fmt::format("\"{}\" takes {}", draft.form.word, draft.form.needs),
          fmt::format("for example: {}", draft.form.example)};
}

/// A last word that is no square may be a typo for a colour.
Fault with_colour_hint(Fault fault, const MarkDraft& draft) {
  const std::string_view word = fault.where.of(draft.text);
  if (word.size() < 3 || is_digit(word.back()) || fault.where.end != draft.words.back().where.end)
    return fault;
  std::vector<std::string> known = ink_names();
  known.insert(known.end(), {"dashed", "solid"});
  if (parse_ink(word) || std::ranges::find(known, lower_case(word)) != known.end())
    return {fault.code, fault.where, "a mark takes one colour, and one of \"dashed\" and \"solid\"",
            "leave one out"};
  fault.message = in_quotes(word) + " is neither a square nor a colour";
  fault.help = did_you_mean(word, known, "a mark may end with " + listed(known, "or"));
  return fault;
}

std::optional<Fault> read_mark_squares(MarkDraft& draft) {
  auto squares = squares_named(draft.words);
  if (!squares) return with_colour_hint(squares.error(), draft);
  if (squares->size() < draft.form.least_squares || squares->size() > draft.form.most_squares)
    return misshapen(draft);
  draft.mark.squares = std::move(*squares);
  return std::nullopt;
}

std::optional<Fault> read_mark_route(MarkDraft& draft) {
  if (auto fault = read_mark_squares(draft)) return fault;
  const auto twice = std::ranges::adjacent_find(draft.mark.squares);
  if (twice == draft.mark.squares.end()) return std::nullopt;
  return Fault{Code::BadValue,
               {0, draft.text.size()},
               fmt::format("this {0} goes from {1} to {1}", draft.form.word, name_of(*twice)),
               "name two different squares, or use \"circle\" for one"};
}

std::optional<Fault> read_mark_file(MarkDraft& draft) {
  if (draft.words.size() != 1) return misshapen(draft);
  if (draft.words[0].text == "B")
    return Fault{Code::BadValue, draft.words[0].where, "\"B\" can be b, KB or QB", "write the one you mean"};
  const auto file = file_named(draft.words[0].text);
  if (!file) return misshapen(draft, draft.words[0].where);
  draft.mark.squares = {square_at(File{*file}, Rank1), square_at(File{*file}, Rank8)};
  return std::nullopt;
}

std::optional<Fault> read_mark_rank(MarkDraft& draft) {
  if (draft.words.size() != 1) return misshapen(draft);
  const int rank = parse_int(draft.words[0].text).value_or(0);
  if (rank < 1 || rank > 8) return misshapen(draft, draft.words[0].where);
  draft.mark.squares = {square_at(FileA, Rank{rank - 1}), square_at(FileH, Rank{rank - 1})};
  return std::nullopt;
}

std::optional<Fault> read_mark_ghost(MarkDraft& draft) {
  if (draft.words.empty()) return misshapen(draft);
  const MarkWord& letter = draft.words[0];
  const auto piece = letter.text.size() == 1 ? piece_from_letter(letter.text[0]) : std::nullopt;
  if (!piece) return misshapen(draft, letter.where);
  draft.mark.ghost = *piece;
  draft.words = draft.words.subspan(1);
  return read_mark_squares(draft);
}

/// All words but the first.
std::optional<Fault> read_mark_text(MarkDraft& draft, std::size_t longest) {
  if (draft.words.size() < 2) {
    Fault fault = misshapen(draft);
    fault.help += "; put text that could be a colour in quotes";
    return fault;
  }
  const TextRange where{draft.words[1].where.begin, draft.words.back().where.end};
  draft.mark.text = trimmed(draft.words.size() == 2 ? draft.words[1].text : where.of(draft.text));
  std::ranges::replace_if(draft.mark.text, is_space, ' ');
  if (draft.mark.text.empty()) return misshapen(draft, where);
  if (count_characters(draft.mark.text) <= longest) return std::nullopt;
  return Fault{Code::BadValue, where,
               fmt::format("\"{}\" has room for {} characters", draft.form.word, longest),
               "shorten the text, and say the rest in the caption"};
}

std::optional<Fault> read_mark_label(MarkDraft& draft) {
  if (auto fault = read_mark_text(draft, longest_label)) return fault;
  draft.words = draft.words.first(1);
  return read_mark_squares(draft);
}

std::optional<Fault> read_mark_edge(MarkDraft& draft) {
  if (auto fault = read_mark_text(draft, longest_edge_text)) return fault;
  const auto edge = find_keyword(edge_words, draft.words[0].text);
  if (!edge) return misshapen(draft, draft.words[0].where);
  draft.mark.edge = *edge;
  return std::nullopt;
}

constexpr auto mark_forms = std::to_array<MarkForm>({
    {"arrow", MarkKind::Arrow, read_mark_route, 2, 64, "two squares, or more for a bent one", "arrow e2 e4"},
    {"last-move", MarkKind::LastMove, read_mark_squares, 0, 0, "no square", "last-move"},
    {"reach", MarkKind::Reach, read_mark_squares, 1, 64, "the square of a man", "reach d4"},
    {"circle", MarkKind::Circle, read_mark_squares, 1, 64, "one square or more", "circle e5"},
    {"cross", MarkKind::Cross, read_mark_squares, 1, 64, "one square or more", "cross f7"},
    {"dot", MarkKind::Dot, read_mark_squares, 1, 64, "one square or more", "dot e4"},
    {"box", MarkKind::Box, read_mark_squares, 1, 64, "one square or more", "box e4"},
    {"tint", MarkKind::Tint, read_mark_squares, 1, 64, "one square or more", "tint d4 e4"},
    {"file", MarkKind::File, read_mark_file, 0, 0, "one file, from a to h or from QR to KR", "file e"},
    {"rank", MarkKind::Rank, read_mark_rank, 0, 0, "one rank, from 1 to 8", "rank 7"},
    {"line", MarkKind::Line, read_mark_route, 2, 64, "two squares, or more for a bent one", "line a1 h8"},
    {"region", MarkKind::Region, read_mark_squares, 2, 2, "two opposite corners", "region c3 f6"},
    {"divider", MarkKind::Divider, read_mark_squares, 0, 0, "no square", "divider"},
    {"ghost", MarkKind::Ghost, read_mark_ghost, 1, 64, "a FEN letter and a square", "ghost Q h5"},
    {"label", MarkKind::Label, read_mark_label, 1, 1, "a square and a short text", "label e4 A"},
    {"edge", MarkKind::Edge, read_mark_edge, 0, 0, "top, bottom, left or right, and a text",
     "edge top \"Black\""},
});

/// Takes the colour and `dashed` or `solid` off the end, but leaves `kept` words.
void read_mark_ending(MarkDraft& draft, std::size_t kept) {
  for (; draft.words.size() > kept && !draft.words.back().quoted;
       draft.words = draft.words.first(draft.words.size() - 1)) {
    const std::string word = lower_case(draft.words.back().text);
    if (!draft.mark.dashed && (word == "dashed" || word == "solid")) {
      draft.mark.dashed = word == "dashed";
    } else if (!draft.mark.ink && parse_ink(word)) {
      draft.mark.ink = parse_ink(word);
    } else {
      break;
    }
  }
}

Fault unknown_mark(TextRange where, std::string_view word) {
  const std::vector<std::string> known = words_of(mark_forms);
  return {Code::BadValue, where, word.empty() ? "this mark is empty" : in_quotes(word) + " is not a mark",
          did_you_mean(word, known, "a mark starts with " + listed(known, "or"))};
}

}  // namespace

Result<Mark, Fault> parse_mark(std::string_view text) {
  const auto words = mark_words(text);
  if (!words) return words.error();
  if (words->empty()) return unknown_mark({0, text.size()}, "");
  const bool two_word_name =
      words->size() > 1 && keyword_form(text.substr(0, (*words)[1].where.end)) == "last-move";
  const std::string name = two_word_name ? "last-move" : keyword_form(words->front().text);
  const auto form = std::ranges::find(mark_forms, name, &MarkForm::word);
  if (form == mark_forms.end()) return unknown_mark(words->front().where, words->front().text);

  MarkDraft draft{*form, text, MarkWords(*words).subspan(two_word_name ? 2 : 1), Mark{form->value}};
  read_mark_ending(draft, form->value == MarkKind::Label || form->value == MarkKind::Edge ? 2 : 0);
  if (auto fault = form->read(draft)) return *fault;
  return std::move(draft.mark);
}

Result<Crop, Fault> parse_crop(std::string_view text) {
  const auto words = mark_words(text);
  if (!words) return words.error();
  const auto corners = squares_named(*words);
  if (!corners) return corners.error();
  if (corners->size() != 2)
    return Fault{Code::BadValue, {0, text.size()}, "a crop takes two opposite corners", "for example: e5 h8"};
  return Crop::spanning(corners->front(), corners->back());
}

}  // namespace caxton

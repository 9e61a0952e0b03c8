#include "check/goals/lesson_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "locale/locale.hpp"
#include "notation/read/prose_moves.hpp"

namespace caxton {
namespace {

bool is_listed(std::string_view word, std::string_view section, std::string_view key) {
  return std::ranges::any_of(list_in_all_languages(section, key), [&](std::string_view known) {
    return known.ends_with('*') ? word.starts_with(sorting_form(known.substr(0, known.size() - 1)))
                                : word == sorting_form(known);
  });
}

std::optional<Colour> side_in_word(std::string_view word) {
  for (const auto& [code, language] : language_words) {
    if (const auto match = match_whole("owner", prose_words(word), language)) return match->colour("shade");
  }
  return std::nullopt;
}

/// With a space for each sign that may part two squares, so that offsets carry over.
std::string with_spaces_for_links(std::string text) {
  for (const std::string_view sign :
       {"–", "—", "→", "×", "\u00A0", "-", ">", ",", ";", ":", ".", "+", "#", "!", "@", "&", "(", ")"})
    text = replace_all(std::move(text), sign, std::string(sign.size(), ' '));
  for (std::size_t at = 1; at + 2 < text.size(); ++at) {
    if (text[at] == 'x' && is_digit(text[at - 1]) && parse_square(text.substr(at + 1, 2))) text[at] = ' ';
  }
  return text;
}

/// "f3", "xf3", "Nf3", "Nxf3", "exf3", or in descriptive notation "KB3".
std::optional<WrittenSquare> written_square(std::string_view word, Language language) {
  const bool ends_in_square = word.size() >= 2 && (word.size() == 2 || is_lower(word[word.size() - 2]));
  const auto square = ends_in_square ? parse_square(word.substr(word.size() - 2)) : std::nullopt;
  if (!square) {
    const auto named = read_square(word);
    return named ? std::optional(WrittenSquare{*named}) : std::nullopt;
  }
  word.remove_suffix(2);
  const bool takes = word.ends_with('x');
  if (takes) word.remove_suffix(1);
  if (word.empty()) return WrittenSquare{*square};
  if (word == "P" || (takes && word.size() == 1 && word >= "a" && word <= "h"))
    return WrittenSquare{*square, Role::Pawn};
  const auto& letters = locale_of(language).typed_letters;
  if (const auto letter = std::ranges::find(letters, word, &Keyword<Role>::word); letter != letters.end())
    return WrittenSquare{*square, letter->value};
  std::size_t end = 0;
  const auto figurine = piece_from_figurine(next_character(word, end));
  return figurine && end == word.size() ? std::optional(WrittenSquare{*square, figurine->role})
                                        : std::nullopt;
}

}  // namespace

std::string piece_in_words(const Board& board, Square square) {
  return fmt::format("the {} on {}", name_of(board.role_at(square)), name_of(square));
}

std::optional<Square> find_subject(const QuestionInput& question, const Claim& claim,
                                   CheckedQuestion& checked, Diagnostics& diagnostics) {
  const Board& board = question.position.board();
  Bitboard fitting = pieces_named(claim, board);
  const GoalTraits& traits = claim.traits();
  const Colour turn = question.position.turn();
  if (fitting.several() &&
      (traits.has_mover() || (traits.subject == GoalSubject::MovingPiece && !claim.role)))
    fitting &= board.pieces(traits.subject == GoalSubject::EnemyPiece ? ~turn : turn);
  if (fitting.count() == 1) {
    checked.goal.emplace().claims.emplace_back(claim).square = fitting.first();
    checked.solver = board.pieces(Colour::White).has(fitting.first()) ? Colour::White : Colour::Black;
    return fitting.first();
  }
  const std::string piece = (claim.colour ? lower_case(name_of(*claim.colour)) + " " : "") +
                            (claim.role ? name_of(*claim.role) : "piece");
  diagnostics.error(Code::BadValue, goal_span(question.item),
                    claim.square ? fmt::format("no {} stands on {}", piece, name_of(*claim.square))
                    : fitting    ? fmt::format("there is more than one {}", piece)
                                 : fmt::format("there is no {} to ask about", piece),
                    claim.square ? "check the square and the position" : "name the piece by its square");
  return std::nullopt;
}

Result<SquareList, Fault> read_square_list(std::string_view text, Language language) {
  const std::string spaced = with_spaces_for_links(std::string(text));
  const std::vector<std::string_view> words = split_words(spaced);
  SquareList list;
  if (words.size() == 1 && is_listed(sorting_form(words[0]), "input", "none")) return list;
  for (const std::string_view word : words) {
    const TextRange where = range_of(word, spaced);
    if (auto square = written_square(word, language)) {
      square->where = where;
      list.squares.push_back(*square);
    } else if (const auto number = parse_int(word)) {
      // Numbers among squares are those of moves.
      if (word.data() == words[0].data() && words.size() <= 2) list.number = number;
    } else if (!is_listed(sorting_form(word), "input", "between-squares")) {
      return Fault{
          Code::BadValue, where, in_quotes(word) + " is not a square",
          R"(list squares such as "e6 f5", or write their number or "none"; words belong in `answer`)"};
    }
  }
  if (!list.squares.empty()) list.number.reset();
  if (!list.squares.empty() || list.number) return list;
  return Fault{Code::BadValue, {0, text.size()}, "this names no square", R"(list squares such as "e6 f5")"};
}

bool is_count(std::string_view text, Language language) {
  const auto list = read_square_list(text, language);
  return list && list->number;
}

std::optional<StatedLead> read_lead(std::string_view text) {
  const std::string signed_text = replace_all(replace_all(std::string(text), "−", "-"), "–", "-");
  const bool is_negative = signed_text.find('-') != std::string::npos;
  const std::string plain = sorting_form(signed_text);
  StatedLead lead;
  for (const std::string_view word : split_words(plain, "+,.:!")) {
    const std::optional<Colour> side = side_in_word(word);
    if (const auto number = parse_int(word); number || word == "=" || is_listed(word, "input", "level")) {
      if (std::exchange(lead.points, number.value_or(0))) return std::nullopt;
    } else if (side) {
      if (std::exchange(lead.side, side) || is_negative) return std::nullopt;
    } else if (!is_listed(word, "input", "around-lead")) {
      return std::nullopt;
    }
  }
  if (!lead.side && lead.points > 0 && (is_negative || text.find('+') != std::string_view::npos))
    lead.side = is_negative ? Colour::Black : Colour::White;
  return lead.side || lead.points == 0 ? std::optional(lead) : std::nullopt;
}

Fault wrong_answer(TextRange where, std::string message) {
  return {Code::GoalNotMet, where, std::move(message),
          "correct the solution or the position, or leave `solution` out and Caxton writes it"};
}

void check_lesson_answer(const QuestionInput& question, const AnswerTest& test, bool compare,
                         CheckedQuestion& checked, Diagnostics& diagnostics) {
  for (const SourceText& text : question.item.question().choices) {
    const std::optional<Fault> fault = test(text.value);
    if (fault && fault->code != Code::GoalNotMet) diagnostics.add(*fault, text);
    checked.choices.push_back({text.value, Move{}, !fault});
  }
  if (diagnostics.has_errors()) return;
  if (compare) expect_one_right(question.item, checked.choices, "the answer", diagnostics);
  const SourceText& text = solution_text(question.item);
  const std::optional<Fault> fault = text.empty() ? std::nullopt : test(text.value);
  if (fault && (compare || fault->code != Code::GoalNotMet)) diagnostics.add(*fault, text);
}

void expect_in_crop(const Item& item, std::span<const Square> squares, Diagnostics& diagnostics) {
  const Bitboard shown = item.crop.value_or(Crop{}).squares();
  const auto hidden = std::ranges::find_if(squares, [&](Square square) { return !shown.has(square); });
  if (hidden == squares.end()) return;
  diagnostics.warning(Code::BadValue, goal_span(item),
                      fmt::format("the answer has {}, which is outside the crop", name_of(*hidden)),
                      "widen the crop, or change the position");
}

}  // namespace caxton

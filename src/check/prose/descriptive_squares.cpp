#include "check/prose/descriptive_squares.hpp"

#include <fmt/format.h>

#include "notation/read/syntax/spellings.hpp"

namespace caxton {
namespace {

constexpr std::size_t longest_lead = 8;

/// "K4", "QKt 2", "Q sq"
std::optional<SquareMention> square_at_word(std::string_view text, const ProseWord& word) {
  const std::size_t begin = word.range.begin;
  if (word.kind != ProseWord::Kind::Word || !is_one_of(text.substr(begin, 1), "K Q R B N") ||
      (begin > 0 && text[begin - 1] == '@'))
    return std::nullopt;
  Scanner at(text, begin);
  const std::optional<Bitboard> squares = take_descriptive_squares(at);
  std::string_view name = TextRange{begin, at.offset()}.of(text);
  if (name.ends_with('.')) name.remove_suffix(1);
  const bool has_rank = !name.empty() && (is_digit(name.back()) || name.ends_with("sq"));
  const std::string_view rest = text.substr(begin + name.size());
  const bool is_decimal = rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]);
  if (!squares || !has_rank || is_decimal || !Scanner(text, begin + name.size()).at_word_end() ||
      (name.size() > 1 && is_lower(name[1]) && name[1] != 't' && name[1] != 's'))
    return std::nullopt;
  return SquareMention{{begin, begin + name.size()}, *squares};
}

bool are_one_square(const SquareMention& first, const SquareMention& next) {
  constexpr std::size_t furthest = 30;
  return first.side && next.side && first.side != next.side &&
         next.where.begin - first.where.end <= furthest && first.squares == flipped_vertically(next.squares);
}

bool names_side(ProseWords words, std::size_t begin, std::size_t end, Colour side) {
  return std::ranges::any_of(words.subspan(begin, end - begin), [&](const ProseWord& word) {
    return word.text == (side == Colour::White ? "white" : "black");
  });
}

void take_owner(const PhraseMatch& lead, ProseWords words, std::size_t index, SquareMention& square) {
  const Colour side = lead.colour("side").value();
  square.side = side;
  if (!lead.has("occupant")) return;
  square.occupant = lead.role("occupant");
  // Some authors count an enemy's piece from the side that attacks it.
  square.needs_board = (lead.has("shade-of-piece") && square.occupant == Role::Bishop) ||
                       names_side(words, sentence_begin(words, index), sentence_end(words, index), ~side);
}

/// "White's K4 and Q4", where the second is known not to start a clause or to be given to the other side.
bool goes_on_with_list(std::string_view text, const SquareMention& first, const SquareMention& next,
                       ProseWords words, std::size_t index) {
  const std::string_view gap =
      trimmed(TextRange{first.where.end, next.where.begin}.of(text).substr(0, longest_lead));
  if (!first.side || (gap != "and" && gap != "or")) return false;
  const std::size_t end = sentence_end(words, index);
  return !names_side(words, index, end, ~*first.side) &&
         (index + 1 >= end || words[index + 1].is_sign() ||
          is_one_of(words[index + 1].text, "are were squares which by and or"));
}

/// The squares of that name on which the side has such a piece, in any position at hand.
Bitboard occupied_squares(const SquareMention& mention, Colour counter, const Subject& subject,
                          const PositionTree& tree) {
  Bitboard squares;
  for (const TextAnchor& anchor : subject.anchors) {
    if (!anchor.distant)
      squares |=
          tree[anchor.node].scene.position.board().pieces(mention.side.value(), mention.occupant.value());
  }
  return squares & counted_by(counter, mention.squares);
}

}  // namespace

bool may_name_descriptive_square(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (!is_digit(text[at]) && !(text[at] == 's' && text.substr(at).starts_with("sq"))) continue;
    const std::size_t before = at - (text[at - 1] == ' ' && at > 1 ? 2 : 1);
    if (std::string_view("KQRBN").find(text[before - (text[before] == 't' && before > 0 ? 1 : 0)]) !=
        std::string_view::npos)
      return true;
  }
  return false;
}

std::vector<SquareMention> find_descriptive_squares(std::string_view text, ProseWords words,
                                                    bool writes_descriptive) {
  std::vector<SquareMention> found;
  bool takes_list = false;
  for (std::size_t index = 0; index < words.size(); ++index) {
    auto square = square_at_word(text, words[index]);
    if (!square || (!found.empty() && found.back().where.end > square->where.begin)) continue;
    const auto lead = match_ending("square-lead", words.first(index), index - std::min(index, longest_lead),
                                   Language::English);
    const std::string_view name = square->where.of(text);
    const bool has_owner = lead && lead->sense() != "open";
    // "K2" and "R1" are other things too, and "B4" is an algebraic square in capitals.
    const bool is_unsure = !writes_descriptive && name.size() <= 3 && !is_upper(name[1]) && name[1] != 't';
    const bool is_called_square = index + 1 < words.size() && words[index + 1].text == "square";
    if (is_unsure && !has_owner && !is_called_square &&
        (square->squares.several() || (!lead && found.empty())))
      continue;
    if (has_owner && !(is_unsure && name[0] == 'B')) {
      take_owner(*lead, words, index, *square);
      takes_list = !lead->has("occupant") || lead->has("roles");
    } else if (takes_list && goes_on_with_list(text, found.back(), *square, words, index)) {
      *square = {square->where, square->squares, found.back().side, found.back().occupant,
                 found.back().needs_board};
    } else {
      takes_list = false;
    }
    // "White's Q 2 moves later", "White's QR1-KR8"
    const bool may_count = name.size() == 3 && name[1] == ' ';
    if (Scanner after(text, square->where.end); may_count || after.take_dash() || after.take('/'))
      *square = {square->where, square->squares};
    // "White's QB2 is Black's QB7" is about the names themselves.
    if (!found.empty() && are_one_square(found.back(), *square)) {
      found.back() = {found.back().where, found.back().squares};
      *square = {square->where, square->squares};
    }
    found.push_back(*square);
  }
  return found;
}

Result<Run, Fault> converted_square(const SquareMention& mention, std::string_view text,
                                    const Subject& subject, const PositionTree& tree) {
  Bitboard meant = mention.side ? counted_by(*mention.side, mention.squares) : Bitboard();
  if (mention.occupant) {
    const Bitboard own = occupied_squares(mention, mention.side.value(), subject, tree);
    if (!own && (mention.needs_board || occupied_squares(mention, ~*mention.side, subject, tree))) meant = {};
    // "A black Bishop at QB1" may be White's, on its black square.
    const SquareMention others{mention.where, mention.squares, ~*mention.side, Role::Bishop};
    const bool has_rival = mention.needs_board && mention.occupant == Role::Bishop &&
                           occupied_squares(others, ~*mention.side, subject, tree);
    // A diagram beside running text need not be what it speaks of.
    if (own)
      meant = subject.kind != Subject::Kind::RunningText ? own : mention.needs_board ? Bitboard() : meant;
    if (has_rival) meant = {};
  }
  if (meant.count() == 1) return Run{name_of(meant.first()), {}, mention.where, meant.first()};

  Fault fault{Code::DoubtfulMove, mention.where, "",
              "it is printed as typed; say whose square it is and on which wing, or write it in algebraic",
              Severity::Note};
  std::vector<std::string> names;
  const Colour first = mention.side.value_or(likelier_side(text, mention.where.begin));
  for (const Colour side : {first, ~first}) {
    for (const Square square : counted_by(side, mention.squares)) {
      names.push_back(name_of(square));
      fault.fixes.push_back(
          {fmt::format("{}, as {} counts", names.back(), name_of(side)), mention.where, names.back()});
    }
  }
  fault.fixes.push_back({"Keep it as typed", mention.where, "", Fix::Markup::Plain});
  fault.message = fmt::format("in this text, the square {} can be {}", in_quotes(mention.where.of(text)),
                              listed(names, "or"));
  return fault;
}

}  // namespace caxton

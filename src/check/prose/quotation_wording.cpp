#include "check/prose/quotation_wording.hpp"

#include <fmt/format.h>

#include "locale/locale.hpp"
#include "notation/read/move_faults.hpp"
#include "notation/write/descriptive_writer.hpp"
#include "notation/write/writer.hpp"

namespace caxton {

std::string QuotationWording::number_before(const Mention& mention) const {
  const std::optional<MoveNumber>& number = mention.move.number;
  return number ? write_number(number->value, number->black, style_) : "";
}

std::string QuotationWording::described(const PositionTree& tree, NumberedNode reading,
                                        const std::string& move) const {
  const PositionTree::Node& before = tree[tree[reading.node].parent.value()];
  std::string text = name_of(before.scene.position.turn()) + "'s " + move;
  if (!before.parent || before.move.is_null()) return text;
  const Position& earlier = tree[*before.parent].scene.position;
  return text + " after " +
         write_number((before.ply + reading.shift + 1) / 2, earlier.turn() == Colour::Black, style_) +
         write_move(earlier, before.move, style_);
}

std::string QuotationWording::typed(const Mention& mention, const PositionTree& tree, NodeId node) const {
  const Notation notation = style_.notation == Notation::Figurine ? Notation::Algebraic : style_.notation;
  const std::string move = QuotationWording(text_, {notation, move_language_}, move_language_)
                               .written(mention, tree[tree[node].parent.value()].scene, tree[node].move,
                                        mention.pattern().mark != CheckMark::None);
  return replace_all(move, "–", "-") + std::string(mention.move.spellings.front().assessment);
}

std::string QuotationWording::letters(const Mention& mention) const {
  std::string letters(mention.move.spellings.front().where.of(text_));
  std::erase_if(letters, [](char c) { return !is_alphanumeric(c) || c == 'x'; });
  return letters;
}

bool QuotationWording::adds_nothing(const Mention& mention, std::string_view printed) const {
  if (mention.pattern().kind == MovePattern::Kind::Castling) return true;
  if (!mention.pattern().descriptive) {
    return style_.notation == Notation::Long ? mention.pattern().mover.squares.count() == 1
                                             : !is_descriptive(style_.notation);
  }
  const auto bare = [](std::string move) {
    std::erase_if(move, [](char c) { return !is_alphanumeric(c) || to_lower(c) == 'x'; });
    for (const std::string_view mark : {"dis", "dbl", "ch", "mate"})
      move = replace_all(std::move(move), mark, "");
    return replace_all(std::move(move), "Kt", "N");
  };
  return is_descriptive(style_.notation) && bare(letters(mention)) == bare(std::string(printed));
}

std::string QuotationWording::written(const Mention& mention, const TrackedPosition& scene, Move move,
                                      bool marked) const {
  const MovePattern& pattern = mention.move.spellings.front().pattern;
  const bool descriptive = is_descriptive(style_.notation);
  if (pattern.kind == MovePattern::Kind::Wild) {
    const WildWords& words = wild_words(descriptive ? Language::English : style_.language);
    return pattern.mover.role ? write_role(move.role(), style_) + " " + std::string(words.moves)
                              : std::string(words.any);
  }
  if (descriptive)
    return write_descriptive(scene, move, style_.notation,
                             marked ? CheckMarks::Written : CheckMarks::Omitted);
  std::string text = write_move(scene.position, move, style_);
  if (!marked && (text.ends_with('+') || text.ends_with('#'))) text.pop_back();
  return text;
}

Result<std::string, Fault> QuotationWording::printed(const Mention& mention, const PositionTree& tree,
                                                     std::span<const NumberedNode> readings,
                                                     Certainty certainty) const {
  const bool exact = certainty == Certainty::Exact;
  constexpr std::size_t most_named = 3;
  const Spelling& spelling = mention.move.spellings.front();
  const bool marked = spelling.pattern.mark != CheckMark::None;
  std::vector<std::pair<std::string, NumberedNode>> different;
  for (const bool with_mark : {exact || marked, marked}) {
    different.clear();
    for (const NumberedNode reading : readings) {
      const PositionTree::Node& after = tree[reading.node];
      std::string text = written(mention, tree[after.parent.value()].scene, after.move, with_mark);
      if (std::none_of(different.begin(), different.end(),
                       [&](const auto& other) { return other.first == text; }))
        different.emplace_back(std::move(text), reading);
      if (different.size() == most_named) break;
    }
    if (different.size() == 1) break;
  }
  // The author's own spelling is right for the reading that he means, whichever that is.
  const auto own = std::ranges::find_if(different, [&](const auto& other) {
    return different.size() > 1 && mention.move.spellings.size() == 1 &&
           typed(mention, tree, other.second.node) == spelling.where.of(text_);
  });
  if (own != different.end()) different = {std::pair(*own)};
  if (different.size() > 1) {
    std::vector<std::string> named;
    named.reserve(different.size());
    for (const auto& [text, node] : different) named.push_back(described(tree, node, text));
    return doubt(mention, "can be " + listed(named, "or"));
  }
  // Only the position tells the victim of "PxP", the wing of "P-B3", or whether "R(B2)-Q2" needs its file.
  const MovePattern& pattern = spelling.pattern;
  const bool needs_position =
      pattern.descriptive &&
      (pattern.capture == Capture::Yes ||
       (pattern.mover.role != Role::Pawn && pattern.mover.squares != Bitboard::all()) ||
       (pattern.kind == MovePattern::Kind::Ordinary && pattern.target.several()));
  if (certainty < (needs_position ? Certainty::Near : Certainty::Side) &&
      !adds_nothing(mention, different.front().first)) {
    return doubt(mention, fmt::format("may be {}, but nothing says {}",
                                      described(tree, different.front().second, different.front().first),
                                      certainty == Certainty::Side ? "in which position"
                                                                   : "whose move it is, or where"));
  }
  const std::string move = different.front().first + std::string(spelling.assessment);
  if (mention.may_be_square && move != spelling.where.of(text_))
    return doubt(mention, "can be a move or a square", "put a move in backticks, and @ before a square");
  return number_before(mention) + move;
}

Fault QuotationWording::doubt(const Mention& mention, std::string_view reason,
                              std::string_view remedy) const {
  const std::string words = replace_all(std::string(mention.move.where.of(text_)), "\n", " ");
  const std::string usual = fmt::format(
      "give its number or its side, write it more fully, or put {{line MOVES}} before it with the moves that "
      "lead to it; {{plain {}}} keeps it so without this note",
      words);
  return {Code::DoubtfulMove, mention.move.where,
          fmt::format("in this text, {} {}", in_quotes(words), reason),
          fmt::format("it is printed as typed; {}", remedy.empty() ? usual : remedy), Severity::Note};
}

Fault QuotationWording::illegal(const Mention& mention, const TrackedPosition* likeliest,
                                bool claimed) const {
  if (!claimed) return doubt(mention, "is not legal in the positions that the text is about");
  const Spelling& spelling = mention.move.spellings.front();
  Fault fault{Code::IllegalMove, mention.move.where,
              mention.numbered()
                  ? fmt::format("{} has no move {} in any line here",
                                name_of(mention.context.side.value_or(Colour::White)),
                                mention.move.number->value.value_or(0))
                  : in_quotes(spelling.where.of(text_)) + " is not a move in any position here"};
  if (likeliest != nullptr) {
    constexpr std::size_t reach = 1'000;
    const std::string_view around =
        text_.substr(spelling.where.begin - std::min(reach, spelling.where.begin), 2 * reach);
    const bool writes_kt = around.find("Kt") != std::string_view::npos;
    const Notation own = !spelling.pattern.descriptive ? Notation::Algebraic
                         : writes_kt                   ? Notation::Descriptive1945
                                                       : Notation::Descriptive1947;
    const MoveInContext context{text_, spelling.where, *likeliest, {own, move_language_}};
    std::vector<Fault> faults;
    const std::vector<Candidate> near = candidates_of(mention.move.spellings, *likeliest);
    if (near.empty()) faults.push_back(illegal_move(context, spelling.pattern));
    if (!near.empty()) add_doubts(context, near.front(), faults);
    if (!faults.empty()) fault = faults.back();
  }
  return {fault.code,
          fault.where,
          "in this text, " + fault.message,
          "the moves are printed as typed; correct them, or give the line that leads to them",
          Severity::Warning,
          std::move(fault.fixes)};
}

}  // namespace caxton

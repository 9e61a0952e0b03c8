#include "notation/read/move_faults.hpp"

#include <fmt/format.h>

#include "base/suggestions.hpp"
#include "chess/movegen.hpp"
#include "notation/read/illegality.hpp"
#include "notation/write/descriptive_writer.hpp"
#include "notation/write/writer.hpp"

namespace caxton {
namespace {

/// The legal moves that are most like the written one, in spelling and in meaning.
std::vector<std::string> nearest_moves(const MoveInContext& move, const MovePattern* pattern) {
  constexpr std::size_t most = 3;
  constexpr std::size_t longest = 24;
  const std::string written = replace_all(lower_case(move.where.of(move.score).substr(0, longest)), " ", "");
  const Position& position = move.tracked.position;
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const Move legal : legal_moves(position)) {
    std::string text = move.typed(legal);
    std::size_t distance = 2 * edit_distance(written, lower_case(text));
    if (pattern != nullptr) {
      const bool same_goal = pattern->victim.role
                                 ? position.victim(legal) == pattern->victim.role
                                 : on_board(pattern->target, *pattern, position.turn()).has(legal.to());
      distance += (pattern->mover.role.value_or(legal.role()) == legal.role() ? 0 : 3) + (same_goal ? 0 : 3);
    } else if (distance > 2) {
      continue;
    }
    ranked.emplace_back(distance, std::move(text));
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<std::string> nearest;
  for (std::size_t i = 0; i < std::min(most, ranked.size()); ++i) nearest.push_back(ranked[i].second);
  return nearest;
}

/// The languages in whose letters the word is a legal move.
std::vector<std::string> languages_that_read(const MoveInContext& move) {
  std::vector<std::string> languages;
  for (const auto& [code, language] : language_words) {
    const Spellings spellings = spellings_at(Scanner(move.where.of(move.score)), {language});
    if (language != move.style.language && !candidates_of(spellings, move.tracked).empty())
      languages.emplace_back(code);
  }
  return languages;
}

std::string spelled_readings(const MoveInContext& move, std::span<const Candidate> readings) {
  constexpr std::size_t most = 6;
  MoveInContext clear = move;
  // `bxc3` and `Bxc3` are too much alike to choose between.
  const auto same_role = [&](const Candidate& other) { return other.move.role() == readings[0].move.role(); };
  if (!is_descriptive(move.style.notation) && !std::all_of(readings.begin(), readings.end(), same_role))
    clear.style.notation = Notation::Long;
  std::vector<std::string> texts;
  for (const Candidate& reading : readings.first(std::min(most, readings.size())))
    texts.push_back(clear.typed(reading.move));
  if (readings.size() > most) texts.emplace_back("others");
  std::sort(texts.begin(), texts.end());
  return listed(texts, "or");
}

Fault false_mark(const MoveInContext& move, const Candidate& taken) {
  const CheckMark mark = taken.spelling->pattern.mark;
  const std::string help =
      "write " + move.typed(taken.move) + ", or look for a slip in the moves or the position";
  if (mark != CheckMark::Mate) {
    const char* what = taken.truth == MarkTruth::False ? "gives no check"
                       : mark == CheckMark::Discovered ? "is not a discovered check"
                       : mark == CheckMark::Double     ? "is not a double check"
                                                       : "is neither double check nor mate";
    return {Code::WrongMark, move.where, fmt::format("{} {}", move.quoted(), what), help, Severity::Warning};
  }
  const TrackedPosition next = move.tracked.after(taken.move);
  const MoveList replies = legal_moves(next.position);
  std::string reason = replies.empty() ? "it is stalemate" : "it gives no check";
  if (taken.truth == MarkTruth::OtherCheck) {
    const MoveInContext reply{move.score, move.where, next, move.style};
    reason = name_of(next.position.turn()) + " can answer " + reply.typed(replies[0]);
  }
  return {Code::WrongMark, move.where, fmt::format("{} is not mate: {}", move.quoted(), reason), help};
}

}  // namespace

std::string MoveInContext::typed(Move move) const {
  const std::string text = is_descriptive(style.notation) ? write_descriptive(tracked, move, style.notation)
                                                          : write_move(tracked.position, move, style);
  return replace_all(text, "–", "-");
}

Fault unreadable_move(const MoveInContext& move) {
  std::string help = "write a move such as Nf3 or Kt-KB3, and put remarks in braces: {like this}";
  if (const auto languages = languages_that_read(move); !languages.empty()) {
    help = "if these are the piece letters of another language, set input-language to " +
           listed(languages, "or");
  } else if (const auto nearest = nearest_moves(move, nullptr); !nearest.empty()) {
    help = "did you mean " + listed(nearest, "or") + "?";
  }
  return {Code::UnreadableMove, move.where, move.quoted() + " cannot be read as a move", help};
}

Fault illegal_move(const MoveInContext& move, const MovePattern& pattern) {
  const auto nearest = nearest_moves(move, &pattern);
  std::string help = "end the line before this move, or look for a slip in an earlier one";
  if (nearest.size() == 1) help = "the only legal move is " + nearest.front();
  if (nearest.size() > 1) help = "the nearest legal moves are " + listed(nearest, "and");
  return {Code::IllegalMove, move.where,
          fmt::format("{} is illegal: {}", move.quoted(), why_illegal(pattern, move.tracked, move.style)),
          help};
}

Fault ambiguous_move(const MoveInContext& move, std::span<const Candidate> readings) {
  return {Code::AmbiguousMove, move.where,
          fmt::format("{} can be {}", move.quoted(), spelled_readings(move, readings)),
          "write the one you mean"};
}

Fault taken_as_quiet(const MoveInContext& move, std::span<const Candidate> readings, Move taken) {
  Fault fault = ambiguous_move(move, readings);
  fault.severity = Severity::Warning;
  fault.message += fmt::format("; it is read as {}, since it has no check mark", move.typed(taken));
  return fault;
}

void add_doubts(const MoveInContext& move, const Candidate& taken, std::vector<Fault>& faults) {
  const auto warn = [&](Code code, std::string_view reason) {
    const std::string text = move.typed(taken.move);
    faults.push_back({code, move.where, fmt::format("{} is read as {}: {}", move.quoted(), text, reason),
                      "if that is the move you mean, write " + text, Severity::Warning});
  };
  if (taken.fit == Fit::NearerWing)
    warn(Code::AmbiguousMove, "the man is taken to be the one nearer that wing");
  if (taken.fit == Fit::PawnOrigin)
    warn(Code::AmbiguousMove, "the Pawn is named for the file that it came from");
  if (taken.fit == Fit::NothingTaken) warn(Code::WrongMark, "there is nothing to take on that square");
  if (taken.spelling->lacks_rank) warn(Code::AmbiguousMove, "it names no rank");
  const MovePattern& pattern = taken.spelling->pattern;
  if (taken.move.kind() == MoveKind::Promotion && !pattern.promotion &&
      pattern.kind != MovePattern::Kind::Wild)
    warn(Code::AmbiguousMove, "it does not say what the Pawn becomes");
  if (taken.truth != MarkTruth::True) faults.push_back(false_mark(move, taken));
}

}  // namespace caxton

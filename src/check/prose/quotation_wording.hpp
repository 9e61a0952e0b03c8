/// How a quoted move is printed, and what its author is told where it is left as typed.
#pragma once

#include "check/prose/start_search.hpp"

namespace caxton {

class QuotationWording {
 public:
  /// `style` is the one that is printed, and `move_language` that of the letters in `text`.
  QuotationWording(std::string_view text, MoveStyle style, Language move_language)
      : text_(text), style_(style), move_language_(move_language) {}

  /// The move as typed, without its number, spaces and signs.
  [[nodiscard]] std::string letters(const Mention& mention) const;
  /// What all `readings` print, or the note that they differ or are not certain. Unless they are exact, or
  /// where they differ only in that, a check is marked only if the author marked it.
  [[nodiscard]] Result<std::string, Fault> printed(const Mention& mention, const PositionTree& tree,
                                                   std::span<const NumberedNode> readings,
                                                   Certainty certainty) const;

  /// `likeliest` is the position that it should have fitted, if there is one. It is a warning where the move
  /// is `claimed` to be legal, and else a note.
  [[nodiscard]] Fault illegal(const Mention& mention, const TrackedPosition* likeliest, bool claimed) const;
  /// The note that the move is printed as typed. `reason` follows the move.
  [[nodiscard]] Fault doubt(const Mention& mention, std::string_view reason,
                            std::string_view remedy = {}) const;
  /// None if the route is typed in the notation that is printed.
  [[nodiscard]] std::optional<Fault> route(const Mention& mention) const;

 private:
  /// Whether `printed` says nothing that the author did not, whichever side moves and wherever.
  [[nodiscard]] bool adds_nothing(const Mention& mention, std::string_view printed) const;
  [[nodiscard]] std::string written(const Mention& mention, const TrackedPosition& scene, Move move,
                                    bool marked) const;

  std::string_view text_;
  MoveStyle style_;
  Language move_language_;
};

}  // namespace caxton

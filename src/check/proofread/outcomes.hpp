/// Holds words and signs that tell how play ends to the searches, and to an exercise's verdict.
#pragma once

#include "check/checked.hpp"
#include "check/proofread/refutation.hpp"
#include "document/claims/statement.hpp"

namespace caxton {

struct Objection {
  std::string reason;
  Severity severity = Severity::Error;
  bool is_certain = true;
};

class OutcomeChecker {
 public:
  explicit OutcomeChecker(SolveContext& context) : context_(context) {}

  /// With `is_task`, a mate must have just the length that is stated.
  [[nodiscard]] std::optional<Objection> to_words(const Statement& statement, const ClaimPosition& at,
                                                  bool is_task);
  /// Nothing for an annotation that is no sign or result.
  [[nodiscard]] std::optional<Objection> to_sign(const Annotation& annotation, const ClaimPosition& at);

 private:
  /// Each may cost a search, so an item of very many is not checked to its end.
  static constexpr int most_claims = 200;

  std::optional<Objection> in_exercise(const Claim& claim, const ClaimPosition& at, Colour side,
                                       bool is_task);
  std::optional<Objection> in_note(const Claim& claim, const ClaimPosition& at, Colour side, bool is_task);
  std::optional<Objection> if_lost(const ClaimPosition& at, Colour side, bool claims_win);

  SolveContext& context_;
  int claims_ = 0;
};

}  // namespace caxton

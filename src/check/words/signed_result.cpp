#include "check/words/signed_result.hpp"

#include "notation/read/syntax/evaluations.hpp"

namespace caxton {

std::optional<SignedResult> signed_result(const Annotation& annotation) {
  using enum Wdl;
  if (!annotation.is_outcome()) return std::nullopt;
  const std::string words = lower_case(annotation.text);
  Scanner at(annotation.text);
  const std::string_view result = take_result(at).value_or("");
  if (result == "1-0" || words.ends_with("black resigns")) return SignedResult{Win, Win, true};
  if (result == "0-1" || words.ends_with("white resigns")) return SignedResult{Loss, Loss, true};
  if (result == "1/2-1/2") return SignedResult{Draw, Draw, true};
  switch (glyph_of(annotation.text).value_or(0)) {
    case 10: return SignedResult{Draw, Draw};
    case 14:
    case 16: return SignedResult{Draw, Win};
    case 15:
    case 17: return SignedResult{Loss, Draw};
    case 18: return SignedResult{Win, Win};
    case 19: return SignedResult{Loss, Loss};
    default: return std::nullopt;
  }
}

}  // namespace caxton

#include "notation/annotation.hpp"

#include <algorithm>

#include "notation/read/remarks.hpp"

namespace caxton {

bool has_kind(std::span<const Annotation> annotations, Annotation::Kind kind) {
  return std::ranges::any_of(annotations, [&](const Annotation& each) { return each.kind == kind; });
}

std::string remark_words(std::span<const Annotation> annotations) {
  std::string words;
  for (const Annotation& annotation : annotations) {
    if (annotation.is_remark()) append_words(words, annotation.text);
  }
  return words;
}

}  // namespace caxton

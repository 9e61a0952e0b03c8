/// A text together with what it was parsed to, so that it is parsed only once.
#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "base/result.hpp"

namespace caxton {

/// A fault is kept, not reported: the checker reports it in order with the item's other faults.
template <class Value, Result<Value, Fault> (*Parse)(std::string_view)>
class Parsed {
 public:
  Parsed() = default;
  Parsed(SourceText text) : text_(std::move(text)), result_(Parse(text_.value)) {}
  /// For a value that is already known.
  Parsed(SourceText text, Value value) : text_(std::move(text)), result_(std::move(value)) {}

  [[nodiscard]] const SourceText& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] Span span() const { return text_.span(); }

  /// The value; or nothing, with the fault added to `diagnostics`.
  [[nodiscard]] std::optional<Value> value(Diagnostics& diagnostics) const {
    if (!result_) return std::nullopt;
    if (*result_) return **result_;
    diagnostics.add(result_->error(), text_);
    return std::nullopt;
  }

 private:
  SourceText text_;
  std::optional<Result<Value, Fault>> result_;
};

}  // namespace caxton

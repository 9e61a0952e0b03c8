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
  Parsed(SourceText text, Result<Value, Fault> result) : text_(std::move(text)), result_(std::move(result)) {}

  [[nodiscard]] const SourceText& text() const { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] Span span() const { return text_.span(); }

  [[nodiscard]] std::optional<Value> known() const {
    return result_ && *result_ ? std::optional(**result_) : std::nullopt;
  }
  /// The value; or nothing, with the fault added to `diagnostics`.
  [[nodiscard]] std::optional<Value> value(Diagnostics& diagnostics) const {
    if (result_ && !*result_) diagnostics.add(result_->error(), text_);
    return known();
  }

 private:
  SourceText text_;
  std::optional<Result<Value, Fault>> result_;
};

}  // namespace caxton

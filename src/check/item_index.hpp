/// Finds the item that `{ref ID}` means.
#pragma once

#include <unordered_map>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "document/document.hpp"
#include "document/prose.hpp"

namespace caxton {

class ItemIndex {
 public:
  explicit ItemIndex(const Document& document);
  /// The run for a reference to `id`.
  Result<Run, Fault> reference_to(std::string_view id) const;
  /// The language in which the document is printed.
  [[nodiscard]] Language language() const { return document_->language; }

 private:
  const Document* document_;
  std::unordered_map<std::string_view, std::size_t> places_;
};

}  // namespace caxton

/// The answer key: each answer after its number, in columns.
#pragma once

#include "layout/context.hpp"
#include "layout/flow/page_flow.hpp"

namespace caxton {

[[nodiscard]] Columns key_columns(const LayoutContext& context);

/// Diagrams grow or shrink a little, so that a key which `ends_page` fills one page and does not run over.
void set_key(const KeyNode& node, bool ends_page, PageFlow& flow, const LayoutContext& context);

}  // namespace caxton

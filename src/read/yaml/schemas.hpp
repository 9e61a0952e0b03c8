/// JSON Schemas for editors, made from the tables that the readers use.
#pragma once

#include "base/world.hpp"

namespace caxton {

[[nodiscard]] std::string document_schema(World& world);
/// The JSON Schema of a template, which is also that of a document's `style`. It has no `$ref`.
[[nodiscard]] std::string template_schema(World& world);

}  // namespace caxton

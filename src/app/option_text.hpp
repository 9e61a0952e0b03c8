/// The value of an option as a text that diagnostics can point into.
#pragma once

#include "base/decoding.hpp"
#include "base/source.hpp"

namespace caxton {

/// `name` stands where a file's would: "--moves". The text lives as long as `sources`.
inline SourceText option_text(Sources& sources, std::string name, std::string_view value) {
  const Source& source =
      *sources.emplace_back(std::make_shared<const Source>(std::move(name), decode_text(value)));
  return {std::string(source.text()), &source};
}

}  // namespace caxton

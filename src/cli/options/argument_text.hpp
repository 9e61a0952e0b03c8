/// A value from the command line as a text that diagnostics can point into.
#pragma once

#include <memory>

#include "base/source.hpp"
#include "base/unicode.hpp"

namespace caxton {

class ArgumentText {
 public:
  /// `name` stands where a file's name would: "--moves".
  ArgumentText(std::string name, const std::string& value)
      : source_(std::make_shared<const Source>(std::move(name), decode_text(value))) {}
  [[nodiscard]] SourceText text() const { return {std::string(source_->text()), source_.get()}; }

 private:
  std::shared_ptr<const Source> source_;
};

}  // namespace caxton

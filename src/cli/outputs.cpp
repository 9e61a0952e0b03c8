#include "cli/outputs.hpp"

#include <filesystem>

namespace caxton {

void refuse_to_overwrite(const std::string& output, std::span<const std::string> inputs) {
  std::error_code ignored;
  if (output == standard_stream || !std::filesystem::is_regular_file(output, ignored)) return;
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(output, input == standard_stream ? "/dev/stdin" : input, ignored))
      throw FileError{output, "it is also an input; choose another name with -o"};
  }
}

void write_outputs(std::span<const OutputFile> files, std::span<const std::string> inputs) {
  for (const OutputFile& file : files) refuse_to_overwrite(file.path, inputs);
  if (auto error = write_files(files)) throw FileError(*error);
}

}  // namespace caxton

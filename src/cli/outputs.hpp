/// Writes a command's files, but never over what it has read.
#pragma once

#include "base/files.hpp"

namespace caxton {

/// Throws a `FileError` if `output` is one of `inputs`, under any name.
void refuse_to_overwrite(const std::string& output, std::span<const std::string> inputs);
/// `write_files`, but throws the `FileError`. It also refuses to write over one of `inputs`.
void write_outputs(std::span<const OutputFile> files, std::span<const std::string> inputs = {});

}  // namespace caxton

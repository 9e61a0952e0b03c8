/// Writes a command's files, but never over what it has read.
#pragma once

#include <cstdint>

#include "base/io/files.hpp"

namespace caxton {

/// Throws a `FatalError` if `output` is one of `inputs`, under any name.
void refuse_to_overwrite(const std::string& output, std::span<const std::string> inputs);
/// `write_files`, but a failure is a `FatalError`. It also refuses to write over one of `inputs`.
void write_outputs(std::span<const OutputFile> files, std::span<const std::string> inputs = {});

enum class OutputKind : std::uint8_t { Pages, Data };

/// Throws `FatalError` if the name has the well-known ending of a format that would not be in the file, such
/// as .docx. A folder that is there already may have any name.
void refuse_other_format(const std::string& output, OutputKind kind, std::string_view way_out);

}  // namespace caxton

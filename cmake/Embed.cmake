# Run as a script: writes OUTPUT, a source file that holds each of FILES (paths under ROOT) as text.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND entries "    {\"${path}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.hpp\"

using namespace std::string_view_literals;

constexpr caxton::EmbeddedFile files[] = {
${entries}};

std::span<const caxton::EmbeddedFile> caxton::embedded_files() { return files; }
")

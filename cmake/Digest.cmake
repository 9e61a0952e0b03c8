# Run as a script: writes OUTPUT, a source file that holds a digest of the files that LIST names.
file(READ "${LIST}" files)
string(STRIP "${files}" files)
set(digests "")
foreach(path IN LISTS files)
  file(SHA256 "${path}" digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE "${OUTPUT}" "#include \"base/version.hpp\"

std::string_view caxton::code_digest() { return \"${digest}\"; }
")

# libFuzzer targets for the parsers. They need clang, so they are a project of their own: see `run`.
cmake_minimum_required(VERSION 3.20)
project(caxton_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CAXTON_TESTS OFF CACHE BOOL "")
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link ${sanitizers})
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. caxton EXCLUDE_FROM_ALL)

foreach(name fen score goal_and_mark pgn epd csv document)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE caxton_formats)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer ${sanitizers})
endforeach()

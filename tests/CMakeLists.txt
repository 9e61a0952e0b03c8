# One test program for each folder of src, and one that runs the finished program.
# A doctest suite named "corpus" reads ../shared, and is skipped where that is absent.
find_package(doctest REQUIRED)
find_package(Iconv REQUIRED)
if(doctest_VERSION VERSION_GREATER 2.4.11)
  set(CMAKE_UNITY_BUILD OFF)  # A later doctest may name its test functions by line number, and those collide.
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(test_support PUBLIC doctest::doctest caxton_chess caxton_host PRIVATE PkgConfig::glib)
set_property(SOURCE support/folders.cpp PROPERTY COMPILE_DEFINITIONS
             CAXTON_PROJECT="${PROJECT_SOURCE_DIR}" CAXTON_BUILD="${PROJECT_BINARY_DIR}")
add_compile_options(-O0)  # Tests are quick to run and slow to optimise.

set(environment CAXTON_CACHE=${PROJECT_BINARY_DIR}/test-cache
                LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt)

function(caxton_tests name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support nlohmann_json::nlohmann_json ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests --test-suite-exclude=corpus,validators,cases)
  add_test(NAME ${name}-corpus COMMAND ${name}_tests --test-suite=corpus)
  set_tests_properties(${name}-corpus PROPERTIES LABELS corpus SKIP_RETURN_CODE 77)
  set_tests_properties(${name} ${name}-corpus PROPERTIES
                       ENVIRONMENT "${environment}")
endfunction()

caxton_tests(base caxton_base Iconv::Iconv)
caxton_tests(chess caxton_chess)
caxton_tests(locale caxton_locale)
caxton_tests(words caxton_words)
caxton_tests(notation caxton_notation)
caxton_tests(document caxton_document)
caxton_tests(formats caxton_formats PkgConfig::yaml)
caxton_tests(solve caxton_solve)
caxton_tests(check caxton_compose caxton_formats caxton_generate)
caxton_tests(content caxton_content caxton_formats)
caxton_tests(text caxton_text)
caxton_tests(layout caxton_layout caxton_formats caxton_render PkgConfig::output)
caxton_tests(render caxton_render caxton_text)
caxton_tests(host)
caxton_tests(app caxton_app)
caxton_tests(cli caxton_notation)
if(TARGET cli_tests)
  add_dependencies(cli_tests caxton)
  add_test(NAME cases COMMAND cli_tests --test-suite=cases)
  set_tests_properties(cases PROPERTIES ENVIRONMENT "${environment}")
  # These spend their time in other programs, and not in Caxton.
  add_test(NAME validators COMMAND cli_tests --test-suite=validators)
  add_test(NAME web COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/web/quiz_test.js)
  set_tests_properties(validators web PROPERTIES LABELS outside TIMEOUT 600 ENVIRONMENT "${environment};CAXTON=$<TARGET_FILE:caxton>")
endif()

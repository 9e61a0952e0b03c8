# One library for each folder. tests/cli/architecture_test.cpp holds the includes to these same layers.
function(caxton_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(caxton_${name} STATIC ${sources} base/enum_array.hpp)
  set_target_properties(caxton_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(caxton_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(caxton_${name} ${ARGN})
endfunction()

caxton_layer(base PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::glib PkgConfig::uchardet)
caxton_layer(chess PUBLIC caxton_base)
caxton_layer(locale PUBLIC caxton_chess)
caxton_layer(words PUBLIC caxton_locale)
caxton_layer(notation PUBLIC caxton_words)
caxton_layer(document PUBLIC caxton_notation)
caxton_layer(solve PUBLIC caxton_chess PRIVATE PkgConfig::unpacking)
if(FATHOM_INCLUDE_DIR AND FATHOM_LIBRARY)
  target_compile_definitions(caxton_solve PUBLIC CAXTON_HAS_FATHOM)
  target_include_directories(caxton_solve SYSTEM PRIVATE ${FATHOM_INCLUDE_DIR})
  target_link_libraries(caxton_solve PRIVATE ${FATHOM_LIBRARY})
else()
  message(WARNING "libfathom was not found, so --syzygy will not work")
endif()
if(sanitized)
  # The tests spend most of their time here.
  foreach(search caxton_chess caxton_solve)
    target_compile_definitions(${search} PRIVATE CAXTON_SANITIZED)
    target_compile_options(${search} PRIVATE -O2)
  endforeach()
endif()
caxton_layer(check PUBLIC caxton_document caxton_solve PRIVATE nlohmann_json::nlohmann_json)
caxton_layer(read PUBLIC caxton_check PRIVATE PkgConfig::yaml PkgConfig::markdown PkgConfig::unpacking)
caxton_layer(write PUBLIC caxton_read)
caxton_layer(compose PUBLIC caxton_check)
caxton_layer(generate PUBLIC caxton_check)
caxton_layer(find PUBLIC caxton_write)
caxton_layer(content PUBLIC caxton_document PRIVATE caxton_check)

caxton_layer(graphics PUBLIC caxton_base PRIVATE PkgConfig::drawing)
caxton_layer(text PUBLIC caxton_graphics PRIVATE PkgConfig::pango)
target_compile_definitions(caxton_text PRIVATE PANGO_VERSION_MIN_REQUIRED=PANGO_VERSION_1_50)
caxton_layer(host PUBLIC caxton_text PRIVATE PkgConfig::system)
target_include_directories(caxton_host SYSTEM PRIVATE ${rsvg_INCLUDE_DIRS})
target_compile_definitions(caxton_host PRIVATE PANGO_VERSION_MIN_REQUIRED=PANGO_VERSION_1_50
                           CAXTON_SYSTEM_PREFIX="${system_prefix}" CAXTON_RSVG="${rsvg_file}" CAXTON_RSVG_FOLDER="${rsvg_LIBDIR}")
caxton_layer(render PUBLIC caxton_graphics PRIVATE PkgConfig::output)

caxton_layer(diagram PUBLIC caxton_content caxton_text)
caxton_layer(layout PUBLIC caxton_diagram)
caxton_layer(screen PUBLIC caxton_layout caxton_render PRIVATE nlohmann_json::nlohmann_json)

caxton_layer(app PUBLIC caxton_write caxton_compose caxton_generate caxton_find caxton_screen PRIVATE nlohmann_json::nlohmann_json)
caxton_layer(cli PUBLIC caxton_app caxton_host PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(caxton_cli PRIVATE $<$<CONFIG:Release>:-Os>)  # Large, and seldom in a loop.

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/templates/* ${PROJECT_SOURCE_DIR}/locales/* ${PROJECT_SOURCE_DIR}/fonts/*
     ${PROJECT_SOURCE_DIR}/web/*.js ${PROJECT_SOURCE_DIR}/web/*.css)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)
target_sources(caxton_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)

file(GLOB_RECURSE digested CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} *.cpp *.hpp *.def ${PROJECT_SOURCE_DIR}/locales/*)
list(TRANSFORM digested PREPEND ${PROJECT_SOURCE_DIR}/)
# The list is too long for a command line on Windows.
file(CONFIGURE OUTPUT digested.txt CONTENT "${digested}")
add_custom_command(
  OUTPUT digest.cpp
  COMMAND ${CMAKE_COMMAND} -DLIST=digested.txt -DOUTPUT=digest.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Digest.cmake
  DEPENDS ${digested} ${CMAKE_CURRENT_BINARY_DIR}/digested.txt ${PROJECT_SOURCE_DIR}/cmake/Digest.cmake
  VERBATIM)
target_sources(caxton_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/digest.cpp)
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/digest.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS CAXTON_VERSION="${PROJECT_VERSION}")

add_executable(caxton cli/main.cpp)
target_link_libraries(caxton PRIVATE caxton_cli)

# Links the C++ libraries into the program, since loading them takes a tenth of the time that one sheet does.
find_library(yaml_archive libyaml-cpp.a)
if(NOT CAXTON_STATIC OR CAXTON_SANITIZE OR NOT yaml_archive OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux"
   OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  return()
endif()

# Systems have no archive of fmt, so what its library holds is compiled from its headers, once.
file(CONFIGURE OUTPUT fmt_library.cc CONTENT "#include <fmt/format.h>\n")
add_library(fmt_library OBJECT ${PROJECT_BINARY_DIR}/fmt_library.cc)
target_compile_options(fmt_library PRIVATE -fkeep-inline-functions -w)
target_link_libraries(fmt_library PRIVATE fmt::fmt-header-only)
set_target_properties(fmt_library PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

set_property(TARGET PkgConfig::yaml PROPERTY INTERFACE_LINK_LIBRARIES ${yaml_archive})
target_link_libraries(caxton PRIVATE fmt_library)
target_link_options(caxton PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)

include(GNUInstallDirs)
install(FILES /usr/share/doc/libyaml-cpp-dev/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright.yaml-cpp OPTIONAL)

# The system's libraries. scripts/packages.txt names the packages that hold them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(system REQUIRED IMPORTED_TARGET gio-2.0 gmodule-no-export-2.0 pangoft2>=1.50 fontconfig harfbuzz)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(unpacking REQUIRED IMPORTED_TARGET zlib libzstd)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pango>=1.50 harfbuzz)
pkg_check_modules(drawing REQUIRED IMPORTED_TARGET freetype2 cairo libpng libjpeg libqrencode glib-2.0)
pkg_check_modules(output REQUIRED IMPORTED_TARGET cairo libpng libdeflate harfbuzz-subset>=6.0 harfbuzz)
# Only its headers: librsvg is optional, and is loaded when a drawing needs it.
pkg_check_modules(rsvg REQUIRED librsvg-2.0)
# Fathom reads Syzygy tables. It has no pkg-config file, and few systems package it, so it is optional.
find_path(FATHOM_INCLUDE_DIR tbprobe.h)
find_library(FATHOM_LIBRARY fathom)

# The program carries its templates and font lists within it, so an installed tree can be moved.
include(GNUInstallDirs)

set(generated ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})

# Installs what the program prints when it is called with the remaining arguments.
function(install_output name destination)
  add_custom_command(OUTPUT ${generated}/${name} COMMAND caxton ${ARGN} > ${generated}/${name} DEPENDS caxton)
  install(FILES ${generated}/${name} DESTINATION ${destination})
  set(outputs ${outputs} ${generated}/${name} PARENT_SCOPE)
endfunction()

install_output(caxton.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
install_output(caxton.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
install_output(caxton.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)
install_output(document.schema.json ${CMAKE_INSTALL_DATADIR}/caxton schema document)
install_output(template.schema.json ${CMAKE_INSTALL_DATADIR}/caxton schema template)
add_custom_target(program ALL DEPENDS caxton ${outputs})

install(TARGETS caxton)
install(DIRECTORY exercises DESTINATION ${CMAKE_INSTALL_DATADIR}/caxton)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# What the manual links to.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY exercises fonts locales DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(linked out/spot-the-mate.png scripts/packages.txt tests/cases/README.md tests/layout/pictures/areas.png tests/layout/pictures/signs.png)
  cmake_path(GET linked PARENT_PATH folder)
  install(FILES ${linked} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

# The packages of a group of scripts/packages.txt, as a Debian control file lists them.
function(package_list variable group)
  file(STRINGS scripts/packages.txt lines REGEX "^${group} ")
  list(TRANSFORM lines REPLACE "^[a-z]+ +" "")
  list(JOIN lines ", " joined)
  set(${variable} "${joined}" PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Caxton contributors")
set(CPACK_PACKAGE_DESCRIPTION "Checks chess exercises, and sets them as worksheets, books and figures.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
package_list(CPACK_DEBIAN_PACKAGE_DEPENDS run)
package_list(CPACK_DEBIAN_PACKAGE_RECOMMENDS extra)
include(CPack)

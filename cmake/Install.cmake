# `cmake --install`, and the packages that CPack makes from it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/wordcover")

# One export for each component of wordcover-config.cmake.
function(wordcover_install component)
  list(TRANSFORM ARGN PREPEND wordcover_ OUTPUT_VARIABLE targets)
  install(TARGETS ${targets} EXPORT wordcover-${component} INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT wordcover-${component} NAMESPACE wordcover:: DESTINATION "${package_folder}")
endfunction()
wordcover_install(cover cover)
wordcover_install(wordcover lexicon grammar puzzle formats wordcover)
wordcover_install(c c)
if(TARGET wordcover_icu)
  wordcover_install(icu icu)
endif()

foreach(folder cover lexicon grammar puzzle formats capi)
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE PATTERN internal EXCLUDE)
endforeach()

write_basic_package_version_file(wordcover-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/wordcover-config.cmake "${PROJECT_BINARY_DIR}/wordcover-config-version.cmake"
        DESTINATION "${package_folder}")

file(RELATIVE_PATH include_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/wordcover.pc.in wordcover.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/wordcover.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples licenses TYPE DOC USE_SOURCE_PERMISSIONS)
install(DIRECTORY "${WORDCOVER_PACK_FOLDER}/" DESTINATION share/wordcover/languages)
install(FILES languages/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/languages")
install(DIRECTORY wordlists/licenses DESTINATION "${CMAKE_INSTALL_DOCDIR}/wordlists")
install(FILES wordlists/README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/wordlists")

if(WORDCOVER_PROGRAM)
  install(TARGETS wordcover_cli)
  if(NOT CMAKE_CROSSCOMPILING)
    install(FILES "${PROJECT_BINARY_DIR}/cli/wordcover.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${PROJECT_BINARY_DIR}/cli/wordcover.bash" RENAME wordcover
            DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_CONTACT "The wordcover maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Cairo and Pango are loaded on first use, so the scan for libraries does not see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2, libpangocairo-1.0-0")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-open-sans, fonts-dejavu-core, libicu-dev")
  include(CPack)
endif()

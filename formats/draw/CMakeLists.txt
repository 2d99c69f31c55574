find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGOCAIRO REQUIRED pangocairo>=1.46 cairo-pdf>=1.16)

# A page is one file, so the player's modules are joined, each after those that it imports.
set(PLAYER_SCRIPT "")
foreach(module dom progress board hints lines gestures tracing letters typing play main)
  file(READ player/${module}.js text)
  string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND PLAYER_SCRIPT "${text}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS player/${module}.js)
endforeach()
file(READ player/player.css PLAYER_STYLES)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS player/player.css)
configure_file(src/player_files.cpp.in player_files.cpp @ONLY)

wordcover_library(draw "${CMAKE_CURRENT_BINARY_DIR}/player_files.cpp")
# Only their headers: src/graphics.hpp says why.
target_include_directories(wordcover_draw SYSTEM PRIVATE ${PANGOCAIRO_INCLUDE_DIRS})
target_link_libraries(wordcover_draw PUBLIC wordcover_puzzle
                      PRIVATE ${CMAKE_DL_LIBS} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Drawing spends its time in Cairo and Pango; optimising more only slows the build.
target_compile_options(wordcover_draw PRIVATE $<$<CONFIG:Release>:-O1>)

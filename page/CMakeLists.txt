find_program(ESBUILD esbuild REQUIRED)

file(GLOB_RECURSE player_files CONFIGURE_DEPENDS player/*.js player/*.css)
add_custom_command(
  OUTPUT player_files.cpp
  BYPRODUCTS main.js player.css
  COMMAND "${ESBUILD}" "${CMAKE_CURRENT_SOURCE_DIR}/player/main.js" "${CMAKE_CURRENT_SOURCE_DIR}/player/player.css"
          --bundle --minify --format=esm --charset=utf8 --log-level=warning --outdir=.
  COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
  DEPENDS ${player_files} embed.cmake player_files.cpp.in
  VERBATIM)

wordcover_library(page "${CMAKE_CURRENT_BINARY_DIR}/player_files.cpp")
# Its one source is generated, so there is nothing for a linter to read.
set_target_properties(wordcover_page PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

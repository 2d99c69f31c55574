# Run with -P in the folder that holds the bundles: writes them out as C++ strings.
file(READ main.js SCRIPT)
file(READ player.css STYLES)
configure_file("${CMAKE_CURRENT_LIST_DIR}/player_files.cpp.in" player_files.cpp @ONLY)

# Lets wordcover_draw compile for Windows with the host's headers of Cairo and Pango. They are the same everywhere
# but for GLib's configuration, which here takes `long` to have 64 bits.
find_file(host_glib_config glibconfig.h PATHS ${PANGOCAIRO_INCLUDE_DIRS} NO_CACHE NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ "${host_glib_config}" glib_config)
string(REGEX REPLACE "signed long (g[a-z0-9]+);" "signed long long \\1;" glib_config "${glib_config}")
string(REGEX REPLACE "GLIB_SIZEOF_LONG +8" "GLIB_SIZEOF_LONG 4" glib_config "${glib_config}")
string(REPLACE "#define G_OS_UNIX" "#define G_OS_WIN32" glib_config "${glib_config}")
file(CONFIGURE OUTPUT glib/glibconfig.h CONTENT "${glib_config}" @ONLY)
target_include_directories(wordcover_draw SYSTEM BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/glib")

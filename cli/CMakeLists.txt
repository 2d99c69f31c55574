find_package(CLI11 REQUIRED)
# Its headers alone: the package's own target would link a shared library.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

# Each file commands/NAME.cpp is the command NAME, and defines make_NAME().
file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp)
set(command_list "")
foreach(source IN LISTS command_sources)
  get_filename_component(name "${source}" NAME_WE)
  string(APPEND command_list "WORDCOVER_COMMAND(${name})\n")
endforeach()
file(CONFIGURE OUTPUT generated/commands.inc CONTENT "${command_list}")

file(GLOB frame_sources CONFIGURE_DEPENDS frame/*.cpp)
if(WIN32)
  set(platform frame/platform/windows.cpp)
  # <windows.h> defines many ordinary words as macros.
  set_source_files_properties(${platform} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
  set(platform frame/platform/posix.cpp)
endif()
add_library(wordcover_frame STATIC ${frame_sources} ${platform})
target_include_directories(wordcover_frame PUBLIC .)
target_link_libraries(wordcover_frame PRIVATE CLI11::CLI11)
target_link_libraries(wordcover_frame PUBLIC wordcover_formats)
wordcover_target_defaults(wordcover_frame)
# CLI11 is slow to optimise and runs for microseconds.
set_source_files_properties(frame/parse.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
                            SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB generating_sources CONFIGURE_DEPENDS generating/*.cpp book/*.cpp)
add_executable(wordcover_cli main.cpp drawing/draw_flags.cpp ${generating_sources} ${command_sources})
set_target_properties(wordcover_cli PROPERTIES OUTPUT_NAME wordcover RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS WORDCOVER_VERSION="${PROJECT_VERSION}")
target_include_directories(wordcover_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(wordcover_cli PRIVATE wordcover_frame wordcover_draw)
wordcover_target_defaults(wordcover_cli)
target_include_directories(wordcover_cli SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
set_source_files_properties(book/book_file.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
                            SKIP_UNITY_BUILD_INCLUSION ON)

# Many a run takes a few milliseconds, which is also what loading ICU and the C++ library would take.
# The sanitizers bring the shared C++ library with them, and ICU's archives need the usual one.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize|-stdlib")
  set_target_properties(wordcover_cli PROPERTIES WORDCOVER_STATIC_ICU ON)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" WORDCOVER_STATIC_RUNTIME)
  if(WORDCOVER_STATIC_RUNTIME)
    target_link_options(wordcover_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
endif()

if(WIN32)
  configure_file(frame/platform/windows.rc.in windows.rc @ONLY)
  target_sources(wordcover_cli PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/windows.rc")
endif()
if(TARGET wordcover_icu)
  # Unlike a game, the program takes any --encoding, and \N{NAME} in a pattern.
  wordcover_embed_icu_data(wordcover_cli .*cnv unames.icu)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT wordcover.1 wordcover.bash
    COMMAND wordcover_cli help --format man --out wordcover.1
    COMMAND wordcover_cli help --format bash --out wordcover.bash
    DEPENDS wordcover_cli
    VERBATIM)
  add_custom_target(wordcover_manual ALL DEPENDS wordcover.1 wordcover.bash)
endif()

# wordcover_bridge: the WebAssembly module under Emscripten, and otherwise the library of the Python package.
find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

set(draw "${PROJECT_SOURCE_DIR}/draw")
file(GLOB_RECURSE draw_sources CONFIGURE_DEPENDS "${draw}/src/*.cpp")
# src/without_cairo.cpp takes their place.
list(FILTER draw_sources EXCLUDE REGEX "/(layout/book|output/(cairo_output|graphics|pango_shaper))\\.cpp$")
add_library(wordcover_bridge_draw OBJECT ${draw_sources})
target_include_directories(wordcover_bridge_draw PUBLIC "${draw}/include" "${draw}/src")
target_include_directories(wordcover_bridge_draw SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
target_link_libraries(wordcover_bridge_draw PUBLIC wordcover_formats wordcover_page nlohmann_json::nlohmann_json)
set_target_properties(wordcover_bridge_draw PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/matrix\\.cpp$")
  add_executable(wordcover_bridge ${sources})
  include(web.cmake)
else()
  add_library(wordcover_bridge MODULE ${sources})
  target_compile_options(wordcover_bridge PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(wordcover_bridge_draw PRIVATE $<$<CONFIG:Release>:-O1>)
  # Its own C++ runtime, with no name exported, cannot clash with that of another Python package.
  target_link_options(wordcover_bridge PRIVATE -static-libstdc++ -static-libgcc $<$<CONFIG:Release>:-s>
                      "LINKER:--gc-sections,--no-undefined,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()
target_link_libraries(wordcover_bridge PRIVATE wordcover_bridge_draw)
target_compile_definitions(wordcover_bridge PRIVATE WORDCOVER_VERSION="${PROJECT_VERSION}")

foreach(target IN ITEMS wordcover_bridge wordcover_bridge_draw)
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  wordcover_target_defaults(${target})
endforeach()

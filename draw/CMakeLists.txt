find_package(nlohmann_json 3 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGOCAIRO REQUIRED pangocairo>=1.46 cairo-pdf>=1.16)

wordcover_library(draw)
# Only their headers: src/output/graphics.hpp says why.
target_include_directories(wordcover_draw SYSTEM PRIVATE ${PANGOCAIRO_INCLUDE_DIRS} ${Boost_INCLUDE_DIRS})
if(WIN32 AND CMAKE_CROSSCOMPILING)
  include("${PROJECT_SOURCE_DIR}/cmake/GlibForWindows.cmake")
endif()
target_link_libraries(wordcover_draw PUBLIC wordcover_formats
                      PRIVATE wordcover_page ${CMAKE_DL_LIBS} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# <windows.h> defines many ordinary words as macros.
set_source_files_properties(src/output/graphics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
# Drawing spends its time in Cairo and Pango; optimising more only slows the build.
target_compile_options(wordcover_draw PRIVATE $<$<CONFIG:Release>:-O1>)

find_package(Threads REQUIRED)
# Only Highway's headers are used: loading its library would slow every start.
find_path(WORDCOVER_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

wordcover_library(cover)
target_include_directories(wordcover_cover SYSTEM PRIVATE "${WORDCOVER_HIGHWAY_INCLUDE_DIR}")
target_link_libraries(wordcover_cover PUBLIC Threads::Threads)
if(CMAKE_SIZEOF_VOID_P LESS 8)
  find_package(Boost 1.74 REQUIRED)  # For src/wide.hpp.
  target_include_directories(wordcover_cover SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
endif()
# Fused multiply-add would make the cut into parts differ between processors.
target_compile_options(wordcover_cover PRIVATE -ffp-contract=off)

# These files include themselves once for each instruction set.
file(GLOB_RECURSE vectorised CONFIGURE_DEPENDS src/*_simd.cpp)
set_source_files_properties(${vectorised} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

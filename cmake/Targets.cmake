# How every target of the project is declared.

set(CMAKE_CXX_EXTENSIONS OFF)
# -O3 makes the build half as long again and the search no faster.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(WORDCOVER_PACK_FOLDER "${PROJECT_BINARY_DIR}/wordcover-languages")

function(wordcover_target_defaults target)
  # A program finds the language packs beside itself.
  get_target_property(type ${target} TYPE)
  if(type MATCHES "EXECUTABLE|SHARED_LIBRARY" AND NOT CMAKE_CURRENT_BINARY_DIR STREQUAL PROJECT_BINARY_DIR)
    file(CREATE_LINK "${WORDCOVER_PACK_FOLDER}" "${CMAKE_CURRENT_BINARY_DIR}/wordcover-languages" RESULT ignored SYMBOLIC)
  endif()
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                         # GCC 12 sees overlaps in "text" + std::string that are not there (GCC bug 105329).
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
                         $<$<BOOL:${WORDCOVER_WERROR}>:-Werror>)
  # Some presets spare the time of optimising the code outside the search.
  if(target IN_LIST WORDCOVER_UNOPTIMISED)
    target_compile_options(${target} PRIVATE -O0)
  elseif(target IN_LIST WORDCOVER_LESS_OPTIMISED)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# The static library wordcover_<name>, from the current folder's src/ and include/.
function(wordcover_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(wordcover_${name} STATIC ${sources} ${ARGN})
  add_library(wordcover::${name} ALIAS wordcover_${name})
  target_include_directories(wordcover_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                             PRIVATE src)
  set_target_properties(wordcover_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  wordcover_target_defaults(wordcover_${name})
endfunction()

# How every target of the project is declared.

set(CMAKE_CXX_EXTENSIONS OFF)
# -O3 makes the build half as long again and the search no faster.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(WORDCOVER_SMALL_CODE AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  add_compile_options(-ffunction-sections -fdata-sections)
  add_link_options(LINKER:--gc-sections)
endif()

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

function(wordcover_library_defaults target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                        VISIBILITY_INLINES_HIDDEN ON)
  wordcover_target_defaults(${target})
endfunction()

# Adds sources to a library. They are optimised for size, but for those in which searches spend their time.
function(wordcover_add_small_code target)
  set(hot_folders "^src/(list|letters|queries|compile|deduce)/")
  set(hot "")
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    if(relative MATCHES "${hot_folders}")
      list(APPEND hot "${source}")
    else()
      target_sources(${target} PRIVATE "${source}")
    endif()
  endforeach()
  target_compile_options(${target} PRIVATE -Os)
  if(hot)
    # A target of their own, as files with options of their own are left out of unity builds.
    add_library(${target}_hot OBJECT ${hot})
    target_include_directories(${target}_hot SYSTEM PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target}_hot PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    wordcover_library_defaults(${target}_hot)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_hot>)
  endif()
endfunction()

# The static library wordcover_<name>, from the current folder's src/ and include/.
function(wordcover_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(wordcover_${name} STATIC ${ARGN})
  if(WORDCOVER_SMALL_CODE AND NOT name STREQUAL "cover")
    wordcover_add_small_code(wordcover_${name} ${sources})
  else()
    target_sources(wordcover_${name} PRIVATE ${sources})
  endif()
  add_library(wordcover::${name} ALIAS wordcover_${name})
  target_include_directories(wordcover_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                             PRIVATE src)
  set_target_properties(wordcover_${name} PROPERTIES EXPORT_NAME ${name})
  wordcover_library_defaults(wordcover_${name})
endfunction()

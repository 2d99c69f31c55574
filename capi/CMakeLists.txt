# wordcover::wordcover is static and offers both interfaces; wordcover::c is the shared C library.
wordcover_library(wordcover)
set_target_properties(wordcover_wordcover PROPERTIES OUTPUT_NAME wordcover_capi)
target_compile_definitions(wordcover_wordcover PRIVATE WORDCOVER_VERSION="${PROJECT_VERSION}")
target_link_libraries(wordcover_wordcover PUBLIC wordcover_formats)

add_library(wordcover_c SHARED $<TARGET_OBJECTS:wordcover_wordcover>)
add_library(wordcover::c ALIAS wordcover_c)
set_target_properties(wordcover_c PROPERTIES OUTPUT_NAME wordcover EXPORT_NAME c LINKER_LANGUAGE CXX
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(wordcover_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(wordcover_c PRIVATE wordcover_formats)
add_dependencies(wordcover_c wordcover_wordcover)

# Hidden visibility alone would still export the standard library's template instances.
if(WIN32)
  include(exports.cmake)
  set(definition "${CMAKE_CURRENT_BINARY_DIR}/wordcover.def")
  wordcover_write_module_definition("${CMAKE_CURRENT_SOURCE_DIR}/include/wordcover/wordcover.h" "${definition}")
  target_sources(wordcover_c PRIVATE "${definition}")
  set_target_properties(wordcover_c PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
elseif(APPLE)
  target_link_options(wordcover_c PRIVATE "LINKER:-exported_symbol,_wordcover_*")
else()
  target_link_options(wordcover_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(wordcover_c PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

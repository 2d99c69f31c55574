find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

wordcover_library(lexicon)
if(WORDCOVER_ICU_SOURCE)
  include("${PROJECT_SOURCE_DIR}/cmake/CutIcu.cmake")
  set(icu wordcover_icu)
else()
  include("${PROJECT_SOURCE_DIR}/cmake/SystemIcu.cmake")
  target_include_directories(wordcover_lexicon SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
endif()
target_link_libraries(wordcover_lexicon PRIVATE ${icu} Threads::Threads ${CMAKE_DL_LIBS})

# GCC vectorises the loops over a packed list's columns only when asked.
set_source_files_properties(src/files/packed.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)

target_link_libraries(wordcover_lexicon PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Slow to compile, and seldom changed.
set_source_files_properties(src/files/json_list.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

include("${PROJECT_SOURCE_DIR}/cmake/LanguagePacks.cmake")
wordcover_make_packs()
wordcover_list_built_in_packs("${CMAKE_CURRENT_BINARY_DIR}/generated/built_in_packs.inc")
wordcover_list_proverbs("${CMAKE_CURRENT_BINARY_DIR}/generated/proverbs.inc")
set_source_files_properties(src/packs/built_in.cpp src/packs/proverbs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}/generated")
set_source_files_properties(src/packs/folders.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "WORDCOVER_INSTALL_PREFIX=\"${CMAKE_INSTALL_PREFIX}\"")

set(sentences "${PROJECT_SOURCE_DIR}/languages/en/sentences.properties")
file(READ "${sentences}" ENGLISH_CATALOGUE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${sentences}")
configure_file(src/catalogue/english.cpp.in english.cpp @ONLY)
target_sources(wordcover_lexicon PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/english.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/english.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(MINGW)
  set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # Of std::codecvt<wchar_t, char, mbstate_t>.
  target_sources(wordcover_lexicon PRIVATE mingw/utf8_paths.cpp)
  set_source_files_properties(mingw/utf8_paths.cpp PROPERTIES COMPILE_DEFINITIONS WORDCOVER_WRAPPER=__wrap_${do_in})
  target_link_options(wordcover_lexicon INTERFACE LINKER:--wrap=${do_in})
endif()

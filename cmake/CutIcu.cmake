# The static library wordcover_icu: the part of ICU that lexicon/ uses, compiled from WORDCOVER_ICU_SOURCE.
# It needs no configure script and runs nothing that it compiles, so it is the same when cross-compiling.

find_path(icu_root common/unicode/uvernum.h PATHS "${WORDCOVER_ICU_SOURCE}" PATH_SUFFIXES source icu/source
          NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
file(GLOB icu_package "${icu_root}/data/in/icudt*l.dat")
if(NOT icu_root OR NOT icu_package)
  message(FATAL_ERROR "WORDCOVER_ICU_SOURCE is ${WORDCOVER_ICU_SOURCE}, which is no unpacked release of ICU4C "
                      "(icu4c-*-src.tgz): it lacks source/common or source/data/in/icudt*l.dat.")
endif()
string(REGEX REPLACE ".*icudt([0-9]+)l.dat" "\\1" icu_version "${icu_package}")
foreach(tool IN ITEMS icupkg genccode)
  find_program(WORDCOVER_${tool} ${tool} PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endforeach()

# Normal forms, the bounds of characters, and emoji properties. The other properties are compiled into ICU's code.
set(icu_data nfkc.nrm nfkc_cf.nrm brkitr/char.brk brkitr/root.res brkitr/res_index.res uemoji.icu cnvalias.icu)
# Windows-1250, -1251 and -1252, and ISO 8859-2 and -15. Latin-1 and the UTFs need no table.
list(APPEND icu_data ibm-5346_P100-1998.cnv ibm-5347_P100-1998.cnv ibm-5348_P100-1997.cnv ibm-912_P100-1995.cnv
     ibm-923_P100-1998.cnv)
set_property(GLOBAL PROPERTY WORDCOVER_ICU_DATA ${icu_data})
set_property(GLOBAL PROPERTY WORDCOVER_ICU_PACKAGE "${icu_package}")

# Compiles that data, and the items that match any further regular expressions, into a target.
# A program that does so has its own data in place of the library's.
function(wordcover_embed_icu_data target)
  get_property(items GLOBAL PROPERTY WORDCOVER_ICU_DATA)
  get_property(package GLOBAL PROPERTY WORDCOVER_ICU_PACKAGE)
  cmake_path(GET package STEM name)
  string(REGEX MATCH "[0-9]+" version "${name}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_data")
  list(APPEND items ${ARGN})
  list(JOIN items "\n" lines)
  file(CONFIGURE OUTPUT "${folder}/items.txt" CONTENT "${lines}\n")
  add_custom_command(
    OUTPUT "${folder}/${name}_dat.c"
    COMMAND "${CMAKE_COMMAND}" "-DICUPKG=${WORDCOVER_icupkg}" "-DPACKAGE=${package}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CutIcuData.cmake"
    COMMAND "${WORDCOVER_genccode}" --quiet ${name}.dat
    DEPENDS "${package}" "${folder}/items.txt" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CutIcuData.cmake"
    WORKING_DIRECTORY "${folder}"
    VERBATIM)
  target_sources(${target} PRIVATE "${folder}/${name}_dat.c")
  set_source_files_properties("${folder}/${name}_dat.c" PROPERTIES COMPILE_OPTIONS -w
                              INCLUDE_DIRECTORIES "$<TARGET_PROPERTY:wordcover_icu,INTERFACE_INCLUDE_DIRECTORIES>"
                              COMPILE_DEFINITIONS ${name}_dat=icudt_wordcover${version}_dat)
endfunction()

set(icu_i18n regexcmp regeximp regexst regextxt rematch repattrn ucln_in)
if(icu_version EQUAL 72)
  # These can be compiled as one file, which takes a fraction of the time.
  set(icu_together
      appendable bmpset brkeng brkiter bytesinkutil bytestream bytestrie characterproperties chariter charstr cmemory
      cstring dictbe dictionarydata edits emojiprops errorcode loadednormalizer2impl localebuilder locavailable
      locbased locdispnames locid loclikely locmap locresdata lstmbe messagepattern normalizer2 normalizer2impl
      parsepos patternprops propname putil rbbi rbbi_cache rbbidata rbbinode rbbirb rbbiscan rbbisetb rbbistbl
      rbbitblb resbund resource ruleiter schriter stringpiece stringtriebuilder uarrsort uchar ucharstrie
      ucharstriebuilder ucharstrieiterator uchriter ucln_cmn ucmndata ucnv ucnv_cb ucnv_cnv ucnv_err ucnv_ext
      ucnv_u16 ucnv_u8 ucnvlat1 ucnvmbcs ucol_swp udata udatamem udataswp uenum uhash uhash_us uinvchar uloc
      uloc_keytype uloc_tag umapfile umath umutablecptrie umutex unifilt unifunct uniset uniset_closure uniset_props
      unisetspan unistr unistr_case unistr_case_locale unistr_titlecase_brkiter uobject uprops uscript_props usetiter
      ustack ustr_cnv ustr_titlecase_brkiter ustrcase ustrcase_locale ustrenum ustrfmt ustring ustrtrns utf_impl util
      utrace utrie2 utypes uvectr32 uvectr64)
  set(icu_apart
      ubidi_props ucase ucasemap ucnv2022 ucnv_bld ucnv_ct ucnv_io ucnv_lmb ucnv_u32 ucnv_u7 ucnvbocu ucnvhz ucnvisci
      ucnvscsu ucptrie unames uresbund uresdata utext utrie_swap uvector wintz)
  list(TRANSFORM icu_together REPLACE ".+" "${icu_root}/common/\\0.cpp")
  list(TRANSFORM icu_apart REPLACE ".+" "${icu_root}/common/\\0.cpp")
else()
  # The files differ between versions, so the linker is left to choose.
  set(icu_together "")
  file(GLOB icu_apart "${icu_root}/common/*.cpp")
endif()
list(TRANSFORM icu_i18n REPLACE ".+" "${icu_root}/i18n/\\0.cpp")

add_library(wordcover_icu STATIC ${icu_together} ${icu_apart} ${icu_i18n})
wordcover_embed_icu_data(wordcover_icu)
set_source_files_properties(${icu_together} PROPERTIES UNITY_GROUP common)
set_source_files_properties(${icu_i18n} PROPERTIES UNITY_GROUP regex)
set_target_properties(wordcover_icu PROPERTIES EXPORT_NAME icu POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON
                      UNITY_BUILD_MODE GROUP C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
                      CXX_STANDARD 17 CXX_EXTENSIONS ON EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(wordcover_icu SYSTEM PUBLIC "$<BUILD_INTERFACE:${icu_root}/common>"
                           "$<BUILD_INTERFACE:${icu_root}/i18n>")
target_compile_definitions(
  wordcover_icu
  # The suffix keeps these names apart from those of an ICU in the game's engine.
  PUBLIC U_STATIC_IMPLEMENTATION U_HAVE_LIB_SUFFIX=1 U_LIB_SUFFIX_C_NAME=_wordcover UCONFIG_NO_SERVICE=1
         UCONFIG_NO_FILTERED_BREAK_ITERATION=1 UCONFIG_NO_FILE_IO=1 U_CHARSET_IS_UTF8=1
  PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION;U_I18N_IMPLEMENTATION;U_ENABLE_DYLOAD=0>")
target_compile_options(wordcover_icu PRIVATE -w -ffunction-sections -fdata-sections $<$<CONFIG:Release>:-Os>)
target_link_libraries(wordcover_icu PRIVATE Threads::Threads)

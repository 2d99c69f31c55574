# Sets `icu` to what links the ICU of the system.
find_package(ICU REQUIRED COMPONENTS i18n uc data)

# Loading ICU's shared libraries takes longer than many a whole search, so a program with the property
# WORDCOVER_STATIC_ICU links the archives where there are some. Debian's cannot go into a shared library.
set(icu ICU::i18n ICU::uc ICU::data)
set(archives)
foreach(library IN ITEMS "${ICU_I18N_LIBRARY}" "${ICU_UC_LIBRARY}" "${ICU_DATA_LIBRARY}")
  cmake_path(REPLACE_EXTENSION library "${CMAKE_STATIC_LIBRARY_SUFFIX}")
  if(EXISTS "${library}")
    list(APPEND archives "${library}")
  endif()
endforeach()
list(LENGTH archives found)
if(found EQUAL 3)
  set(static "$<BOOL:$<TARGET_PROPERTY:WORDCOVER_STATIC_ICU>>")
  list(TRANSFORM icu REPLACE ".+" "$<$<NOT:${static}>:\\0>")
  foreach(archive IN LISTS archives CMAKE_DL_LIBS)
    list(APPEND icu "$<BUILD_INTERFACE:$<${static}:${archive}>>")
  endforeach()
endif()

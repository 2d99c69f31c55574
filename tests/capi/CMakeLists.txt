find_package(Threads REQUIRED)
wordcover_test(capi wordcover_c Threads::Threads)

if(CMAKE_NM AND NOT APPLE)
  add_test(NAME capi.exports
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJDUMP=${CMAKE_OBJDUMP} -DLIBRARY=$<TARGET_FILE:wordcover_c>
                   -DHEADER=${PROJECT_SOURCE_DIR}/capi/include/wordcover/wordcover.h
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
endif()

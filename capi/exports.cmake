# Writes the module definition of the DLL, which exports the functions of the header and nothing else.
# With `dllexport` instead, so would every program that links the static library, which has the same objects.
function(wordcover_write_module_definition header output)
  file(READ "${header}" text)
  string(REGEX MATCHALL "wordcover_[a-z0-9_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE "\\(" "")
  list(REMOVE_DUPLICATES functions)
  list(JOIN functions "\n" lines)
  file(CONFIGURE OUTPUT "${output}" CONTENT "LIBRARY wordcover.dll\nEXPORTS\n${lines}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
endfunction()

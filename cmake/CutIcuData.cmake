# Run by CutIcu.cmake: copies the items that items.txt lists from PACKAGE into a package in the current folder.
cmake_path(GET PACKAGE FILENAME cut)
file(REMOVE_RECURSE items)
file(MAKE_DIRECTORY items)
execute_process(COMMAND "${ICUPKG}" --extract items.txt --destdir items "${PACKAGE}" COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE extracted RELATIVE "${CMAKE_CURRENT_BINARY_DIR}/items" "${CMAKE_CURRENT_BINARY_DIR}/items/*")
list(JOIN extracted "\n" lines)
file(WRITE extracted.txt "${lines}\n")
# root.res also names the rules for words, lines and sentences, which are left out.
execute_process(COMMAND "${ICUPKG}" --ignore-deps --type l --add extracted.txt --sourcedir items new "${cut}"
                COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE items extracted.txt)

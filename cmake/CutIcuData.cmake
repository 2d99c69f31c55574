# Run by CutIcu.cmake: makes a package in the current folder of those items of PACKAGE that match a line of items.txt.
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND "${ICUPKG}" --list "${PACKAGE}" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" items "${listing}")
file(STRINGS items.txt patterns)
list(JOIN patterns "|" wanted)
list(FILTER items INCLUDE REGEX "^(${wanted})$")
list(JOIN items "\n" lines)
file(WRITE chosen.txt "${lines}\n")

file(MAKE_DIRECTORY chosen)
execute_process(COMMAND "${ICUPKG}" --extract chosen.txt --destdir chosen "${PACKAGE}" COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET PACKAGE FILENAME cut)
# root.res also names the rules for words, lines and sentences, which are left out.
execute_process(COMMAND "${ICUPKG}" --ignore-deps --type l --add chosen.txt --sourcedir chosen new "${cut}"
                COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE chosen chosen.txt)

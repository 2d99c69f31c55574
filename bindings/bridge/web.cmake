# How the module is compiled and linked. scripts/build-web gives the flags that every target shares, and then
# splits and optimises what is linked here.

# With -Oz or -Os, Emscripten turns inlining off altogether, which makes C++ both larger and many times slower.
set(for_size -Oz -finline-functions)

# The search is compiled for speed. The rest is compiled for size, and less strictly so in the folders named.
function(wordcover_compile_small name)
  set(target wordcover_${name})
  target_compile_options(${target} PRIVATE ${for_size})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP rest)
  if(ARGN)
    list(JOIN ARGN "|" folders)
    list(FILTER sources INCLUDE REGEX "/src/(${folders})/")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP busy)
    get_target_property(folder ${target} BINARY_DIR)
    set_source_files_properties("${folder}/CMakeFiles/${target}.dir/Unity/unity_busy_cxx.cxx"
                                TARGET_DIRECTORY ${target} PROPERTIES COMPILE_OPTIONS -Os)
  endif()
endfunction()

wordcover_compile_small(lexicon letters list queries)
wordcover_compile_small(grammar board compile)
wordcover_compile_small(puzzle deduce)
# So that no one file takes much longer to compile than the others.
foreach(folder IN ITEMS game generate)
  file(GLOB_RECURSE sources "${PROJECT_SOURCE_DIR}/puzzle/src/${folder}/*.cpp")
  set_source_files_properties(${sources} TARGET_DIRECTORY wordcover_puzzle PROPERTIES UNITY_GROUP ${folder})
endforeach()
foreach(name IN ITEMS formats bridge_draw bridge)
  wordcover_compile_small(${name})
endforeach()
# ICU throws nothing, and nothing is thrown through it.
target_compile_options(wordcover_icu PRIVATE ${for_size} $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)

# Emscripten's position-independent code is for dynamic linking, and is larger and slower.
foreach(name IN ITEMS icu cover lexicon grammar puzzle formats page)
  set_target_properties(wordcover_${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endforeach()

set_target_properties(wordcover_bridge PROPERTIES OUTPUT_NAME wordcover)
target_link_options(
  wordcover_bridge PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  # Splitting needs the functions as they were compiled, and their names.
  -O1 --profiling-funcs -Wl,--no-demangle
  # The package reads the .wasm itself, so the loader for a browser serves a worker and Node as well.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  -sEXPORTED_FUNCTIONS=_wordcover_bridge_call,_wordcover_bridge_free,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=addFunction)

# The toolchain of scripts/build-windows: Debian's MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# The other variant has no std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# GCC spills AVX registers as if the stack were aligned for them, which on Windows it is not (GCC bug 54412).
# A unity file has more sections than the usual object format can count.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")

# GNU ld takes minutes over the many sections of C++ objects, and Debian's MinGW ignores -fuse-ld.
set(linker "\"-specs=${CMAKE_CURRENT_LIST_DIR}/lld.specs\" -fno-use-linker-plugin")
# Nothing but Windows' own DLLs is needed at run time.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "${linker} -static -s -Wl,--gc-sections")
# The stack is as large as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "${CMAKE_SHARED_LINKER_FLAGS_INIT} -Wl,--stack,0x800000")

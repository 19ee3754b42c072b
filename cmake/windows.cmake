# Toolchain file for 64-bit Windows, with the compiler and the libraries that scripts/package-windows installs.
cmake_path(SET sdk NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build-windows/sdk)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER ${sdk}/compiler/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${sdk}/compiler/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${sdk}/compiler/bin/x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH ${sdk})
set(CMAKE_PREFIX_PATH ${sdk})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_LIBDIR} ${sdk}/lib/pkgconfig)
set(PKG_CONFIG_ARGN --static CACHE STRING "Arguments of pkg-config")

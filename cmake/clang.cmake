# Toolchain file for Clang 22 with the libstdc++ of GCC 16. By itself Clang uses the system's, which may be older.
set(CMAKE_CXX_COMPILER clang++-22)
find_program(TANKCITY_GCC NAMES g++-16 g++ REQUIRED)
execute_process(COMMAND ${TANKCITY_GCC} -print-libgcc-file-name
    OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_directory)
cmake_path(NORMAL_PATH gcc_directory)
set(CMAKE_CXX_COMPILER ${CMAKE_CXX_COMPILER} --gcc-install-dir=${gcc_directory})

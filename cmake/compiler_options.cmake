# Checks the compiler, and defines tankcity_options, which every target links.

# The newest cross compiler for Windows that conda-forge has is GCC 15.2.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15.2) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Tank City needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
        "${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler, and configure again with --fresh.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # static libraries compile side by side

# A unity build parses the shared headers once for many files, and inlines across them.
option(CMAKE_UNITY_BUILD "Compile the source files of each directory as one translation unit" ON)

# Groups by directory, not by count, so that adding a file never makes the names of two other files clash.
# Clang's analyzer examines included source files only if the name of the unit contains "UnifiedSource".
function(tankcity_group_by_directory target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP UNITY_BUILD_FILENAME_PREFIX UnifiedSource)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH directory)
        cmake_path(GET directory FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Overrides the -O2 of an optimized build. A preset that asks for another level keeps it.
function(tankcity_set_optimization target level)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES -O2)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-${level}>)
    endif()
endfunction()

add_library(tankcity_options INTERFACE)
target_include_directories(tankcity_options INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(tankcity_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
    $<$<BOOL:${TANKCITY_STRICT}>:-Werror>)
# GCC's garbage collector would take a tenth of the build. With this it first runs at 1 GiB.
target_compile_options(tankcity_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
if(WIN32)
    target_compile_definitions(tankcity_options INTERFACE WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED
        MINIUPNP_STATICLIB SODIUM_STATIC UTF8PROC_STATIC ZIP_STATIC)
    target_compile_options(tankcity_options INTERFACE -Wa,-mbig-obj)
    # No DLL, and the 8 MiB of stack that a thread has on Linux. std::print needs stdc++exp.
    target_link_options(tankcity_options INTERFACE -static LINKER:--stack,8388608)
    # See src/core/windows/steady_clock.cpp.
    target_link_options(tankcity_options INTERFACE LINKER:--wrap=_ZNSt6chrono3_V212steady_clock3nowEv)
    target_link_libraries(tankcity_options INTERFACE stdc++exp comctl32 uuid)
endif()
if(TANKCITY_SANITIZE)
    target_compile_options(tankcity_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
    # These instrument every use of a pointer or a reference, which is slow to compile in unoptimised test code.
    target_compile_options(tankcity_options INTERFACE
        "$<$<BOOL:$<TARGET_PROPERTY:TANKCITY_OMIT_POINTER_CHECKS>>:-fno-sanitize=null,alignment,vptr,pointer-overflow>")
    target_compile_definitions(tankcity_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(tankcity_options INTERFACE -fsanitize=address,undefined)
endif()

# The sloppiness settings and -fpch-preprocess let ccache store files that use a precompiled header.
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    target_compile_options(tankcity_options INTERFACE
        $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess> "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

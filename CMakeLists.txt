cmake_minimum_required(VERSION 4.4)
project(TankCity VERSION 2.0.0 LANGUAGES CXX DESCRIPTION "Defend your base, alone or with up to three friends")

option(TANKCITY_TESTS "Build the tests and the benchmark" OFF)
option(TANKCITY_TOOLS "Build the tools that bake the art and the sound" OFF)
option(TANKCITY_RELAY_ONLY "Build only tankcity-relay, which needs no SDL" OFF)
option(TANKCITY_STRICT "Treat warnings as errors" OFF)
option(TANKCITY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TANKCITY_STATIC_RUNTIME "Link the C++ runtime statically, for systems that have an older one" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(cmake/compiler_options.cmake)
include(cmake/windows_resources.cmake)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
include(cmake/network_libraries.cmake)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(tankcity_options SYSTEM INTERFACE ${UTFCPP_INCLUDE_DIR})

# Parsing the standard headers would be a fifth of the build, so the modules share precompiled copies. GCC needs
# one for -Os, and one for the higher levels.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(level Os O2)
    add_library(tankcity_standard_headers_${level} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(tankcity_standard_headers_${level} PRIVATE tankcity_options)
    tankcity_set_optimization(tankcity_standard_headers_${level} ${level})
    target_precompile_headers(tankcity_standard_headers_${level} PRIVATE <algorithm> <bitset> <chrono> <deque>
        <expected> <filesystem> <format> <functional> <future> <map> <ranges> <set> <span> <variant> <vector>)
endforeach()

set(other_system windows)
if(WIN32)
    set(other_system posix)
endif()

# A module is all of src/NAME/ but the other system's directory, and links the targets that follow its name. -Os
# compiles fastest of the levels that optimize. A higher one pays for its compile time only in the code of a tick,
# of a frame, and of reading levels.
function(tankcity_add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$|/${other_system}/[^/]*$")
    add_library(tankcity_${name} STATIC ${sources})
    target_link_libraries(tankcity_${name} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY TANKCITY_MODULES tankcity_${name})
    if(name MATCHES "^(core|sim|bot|level|render|platform)$")
        set(level O2)
    else()
        set(level Os)
    endif()
    target_precompile_headers(tankcity_${name} REUSE_FROM tankcity_standard_headers_${level})
    if(name MATCHES "^(sim|bot)$")
        set(level O3)
    endif()
    tankcity_set_optimization(tankcity_${name} ${level})
    tankcity_group_by_directory(tankcity_${name})
endfunction()

# An executable is src/MODULE/main.cpp and that module. An object library compiles beside the modules, whereas
# Makefiles would start an executable's own sources after them.
function(tankcity_add_program name module main_target description)
    add_library(${main_target} OBJECT src/${module}/main.cpp)
    target_link_libraries(${main_target} PUBLIC tankcity_${module} CLI11::CLI11)
    target_compile_definitions(${main_target} PRIVATE TANKCITY_VERSION="${PROJECT_VERSION}")
    tankcity_group_by_directory(${main_target})

    add_executable(${name})
    target_link_libraries(${name} PRIVATE ${main_target})
    target_link_options(${name} PRIVATE
        "$<$<BOOL:${TANKCITY_STATIC_RUNTIME}>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs,ALL,--gc-sections>")
    set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    tankcity_add_resources(${name} ${description})
endfunction()

# The layering. tests/toolchains/layering.sh reads these lines, and fails on an include that they do not allow.
tankcity_add_module(core tankcity_options nlohmann_json::nlohmann_json ZLIB::ZLIB)
tankcity_add_module(transport tankcity_core PkgConfig::NETWORK Threads::Threads)
tankcity_add_module(relay tankcity_transport)
tankcity_add_program(tankcity-relay relay tankcity_relay_main "Tank City relay")
# Most of that file is CLI11, which runs once.
tankcity_set_optimization(tankcity_relay_main Og)
if(TANKCITY_RELAY_ONLY)
    add_subdirectory(packaging)
    return()
endif()

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_mixer>=2.6 SDL2_image>=2.0.0)
pkg_check_modules(VORBISFILE REQUIRED IMPORTED_TARGET vorbisfile)
include(cmake/game_libraries.cmake)
# SDL's compile definitions repeat what the C++ compiler defines, and would invalidate a precompiled header.
set_property(TARGET PkgConfig::SDL2 PROPERTY INTERFACE_COMPILE_OPTIONS)

tankcity_add_module(i18n tankcity_core)
tankcity_add_module(sim tankcity_core)
tankcity_add_module(bot tankcity_sim)
tankcity_add_module(level tankcity_sim PkgConfig::UTF8PROC)
tankcity_add_module(match tankcity_bot tankcity_level Threads::Threads)
tankcity_add_module(net tankcity_match tankcity_transport)
tankcity_add_module(io tankcity_core PkgConfig::LIBZIP Threads::Threads)
tankcity_add_module(input tankcity_sim)
tankcity_add_module(store tankcity_match tankcity_io tankcity_input)
tankcity_add_module(render tankcity_sim PkgConfig::UNIBREAK PkgConfig::UTF8PROC)
tankcity_add_module(ui tankcity_store tankcity_net tankcity_input tankcity_render)
tankcity_add_module(editor tankcity_ui)
tankcity_add_module(platform tankcity_i18n tankcity_input tankcity_render PkgConfig::SDL2 PkgConfig::VORBISFILE)
tankcity_add_module(app tankcity_editor tankcity_platform CLI11::CLI11)
tankcity_add_program(tankcity app tankcity_main "Tank City")

foreach(target tankcity_net tankcity_ui)
    target_compile_definitions(${target} PRIVATE TANKCITY_VERSION="${PROJECT_VERSION}")
endforeach()

# The game finds its files by relative paths, so a checkout or an installed tree can be moved.
file(REAL_PATH ${PROJECT_BINARY_DIR} real_build_dir)
file(REAL_PATH ${PROJECT_SOURCE_DIR} real_source_dir)
file(RELATIVE_PATH source_from_build ${real_build_dir} ${real_source_dir})
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tankcity)
target_compile_definitions(tankcity_platform PRIVATE
    TANKCITY_SOURCE_FROM_BUILD="${source_from_build}" TANKCITY_DATA_FROM_BIN="${data_from_bin}")
include(cmake/catalogs.cmake)
include(cmake/glyph_font.cmake)
add_subdirectory(packaging)

if(TANKCITY_TOOLS)
    add_subdirectory(tools)
endif()
if(TANKCITY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

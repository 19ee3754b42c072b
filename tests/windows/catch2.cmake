# Defines Catch2::Catch2WithMain for Windows. Debian's header is portable, but its library is for Linux.
find_file(CATCH2_HEADER catch2/catch.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(catch2_directory ${CMAKE_CURRENT_BINARY_DIR}/catch2)
# A copy, since its neighbors in /usr/include would hide the cross compiler's headers.
configure_file(${CATCH2_HEADER} ${catch2_directory}/catch2/catch.hpp COPYONLY)
file(CONFIGURE OUTPUT ${catch2_directory}/main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")

add_library(tankcity_catch2 STATIC ${catch2_directory}/main.cpp)
target_include_directories(tankcity_catch2 SYSTEM PUBLIC ${catch2_directory})
target_compile_options(tankcity_catch2 PRIVATE -O0 -Wa,-mbig-obj)
add_library(Catch2::Catch2WithMain ALIAS tankcity_catch2)

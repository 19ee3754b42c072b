if(WIN32)
    include(windows/catch2.cmake)
else()
    find_package(Catch2 REQUIRED)
endif()
find_program(XVFB Xvfb)

add_library(tankcity_test_options INTERFACE)
target_include_directories(tankcity_test_options INTERFACE .)
target_link_libraries(tankcity_test_options INTERFACE tankcity_app tankcity_relay)
target_compile_definitions(tankcity_test_options INTERFACE TANKCITY_CHECKOUT="${PROJECT_SOURCE_DIR}")

# The helpers that do not use Catch2. They run on every tick, so they are optimised.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "_fixture\\.cpp$")
add_library(tankcity_test_support STATIC ${support_sources})
target_link_libraries(tankcity_test_support PUBLIC tankcity_test_options)
target_precompile_headers(tankcity_test_support REUSE_FROM tankcity_standard_headers_Os)
tankcity_set_optimization(tankcity_test_support Os)
tankcity_group_by_directory(tankcity_test_support)
tankcity_add_message_template(tankcity_test_support)

file(GLOB test_sources CONFIGURE_DEPENDS support/*_fixture.cpp app/*.cpp */*_test.cpp)
# That file replaces operator new, unless the sanitizers do, so each build compiles its own.
add_executable(tankcity-tests app/allocation_test.cpp)
set(test_targets tankcity-tests)
set(TANKCITY_TEST_CASES "" CACHE FILEPATH "The libtankcity_test_cases.a of another build, to link instead of compiling it")
if(TANKCITY_TEST_CASES)
    add_library(tankcity_test_cases STATIC IMPORTED)
    set_target_properties(tankcity_test_cases PROPERTIES IMPORTED_LOCATION ${TANKCITY_TEST_CASES})
else()
    set(case_sources ${test_sources})
    list(FILTER case_sources EXCLUDE REGEX "/allocation_test\\.cpp$")
    add_library(tankcity_test_cases STATIC ${case_sources})
    target_precompile_headers(tankcity_test_cases PRIVATE support/catch.hpp
        <algorithm> <chrono> <filesystem> <format> <fstream> <functional> <future> <map> <optional> <set>)
    target_precompile_headers(tankcity-tests REUSE_FROM tankcity_test_cases)
    list(APPEND test_targets tankcity_test_cases)
endif()
foreach(target IN LISTS test_targets)
    target_link_libraries(${target} PRIVATE tankcity_test_support Catch2::Catch2WithMain)
    tankcity_group_by_directory(${target})
    # The code under test is optimised; optimising the checks too would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES TANKCITY_OMIT_POINTER_CHECKS ON)
endforeach()
target_link_libraries(tankcity-tests PRIVATE tankcity_test_cases)
# The linker keeps the first copy of an inline function. With the modules before the test cases, the code under
# test calls its own copies, which are optimised and have every sanitizer check.
get_property(libraries GLOBAL PROPERTY TANKCITY_MODULES)
list(APPEND libraries tankcity_test_support tankcity_test_cases)
list(TRANSFORM libraries REPLACE "^(.+)$" "$<TARGET_FILE:\\1>")
target_link_options(tankcity-tests PRIVATE LINKER:--whole-archive ${libraries} LINKER:--no-whole-archive)
tankcity_add_resources(tankcity-tests "Tank City's tests")
# scripts/test-windows runs these under Wine, with the scripts of windows/.
if(WIN32)
    file(GLOB windows_sources CONFIGURE_DEPENDS windows/unit/*.cpp)
    target_sources(tankcity-tests PRIVATE ${windows_sources})
    target_link_options(tankcity-tests PRIVATE LINKER:--wrap=__imp_WriteFile) # see windows/unit/full_disk.cpp
    return()
endif()

add_executable(tankcity-benchmark benchmark/benchmark.cpp benchmark/menu_benchmark.cpp benchmark/menu_workload.cpp)
target_link_libraries(tankcity-benchmark PRIVATE tankcity_test_support)

add_executable(tankcity-session-benchmark benchmark/session_benchmark.cpp)
target_link_libraries(tankcity-session-benchmark PRIVATE tankcity_test_support)

add_executable(tankcity-memory-benchmark benchmark/memory_benchmark.cpp)
target_link_libraries(tankcity-memory-benchmark PRIVATE tankcity_test_support)
tankcity_set_optimization(tankcity-memory-benchmark Og)

# frame_cost.sh builds these for itself. Each is a program or a library of its own.
add_library(tankcity_frame_cost OBJECT benchmark/floor.cpp benchmark/frame_probe.cpp)
target_link_libraries(tankcity_frame_cost PRIVATE tankcity_options PkgConfig::SDL2)
set_target_properties(tankcity_frame_cost PROPERTIES UNITY_BUILD OFF)

add_executable(tankcity-faulty-host cli/faulty_host.cpp)
target_link_libraries(tankcity-faulty-host PRIVATE tankcity_net tankcity_io)

add_executable(tankcity-link-proxy benchmark/link_proxy.cpp)
target_link_libraries(tankcity-link-proxy PRIVATE tankcity_transport)

add_executable(tankcity-relay-benchmark benchmark/relay_benchmark.cpp)
target_link_libraries(tankcity-relay-benchmark PRIVATE tankcity_transport)

add_executable(tankcity-soak soak/soak.cpp)
target_link_libraries(tankcity-soak PRIVATE tankcity_test_support)

add_library(tankcity_print_hashes OBJECT toolchains/print_hashes.cpp) # compare.sh builds it for itself
target_link_libraries(tankcity_print_hashes PRIVATE tankcity_match)

add_test(NAME soak COMMAND tankcity-soak 500000 1000)
add_test(NAME command-line COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/command_line.sh $<TARGET_FILE:tankcity>)
add_test(NAME packs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/packs.sh $<TARGET_FILE:tankcity>)
add_test(NAME relay COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/relay.sh $<TARGET_FILE:tankcity-relay>)
add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/install.sh $<TARGET_FILE:tankcity>)
add_test(NAME scripts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/scripts.sh $<TARGET_FILE:tankcity>)
add_test(NAME layering COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchains/layering.sh)
add_test(NAME sdl-versions COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchains/sdl_versions.sh $<TARGET_FILE:tankcity>
    SDL=2.0.22 IMG=2.0.0 Mix=2.6.0)
add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
if(TARGET bake-catalog)
    add_test(NAME translation-tools
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/toolchains/translations.sh $<TARGET_FILE:bake-catalog>)
endif()
set(online_topics members routes)
if(XVFB)
    list(APPEND online_topics windows)
    foreach(topic continue editor errors language large_field manager packs play settings signals)
        add_test(NAME window-${topic}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/window_${topic}.sh $<TARGET_FILE:tankcity>)
    endforeach()
else()
    message(WARNING "Xvfb was not found, so the tests of the real window are left out")
endif()
foreach(topic ${online_topics})
    add_test(NAME online-${topic} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/online_${topic}.sh
        $<TARGET_FILE:tankcity> $<TARGET_FILE:tankcity-relay>)
    set_tests_properties(online-${topic} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
# Only to end a hang: under the sanitizers, on a busy machine, a sound run takes many minutes.
get_directory_property(all_tests TESTS)
set_tests_properties(${all_tests} PROPERTIES TIMEOUT 600)

if(TANKCITY_SANITIZE OR CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    # A sanitized process takes 0.3 s to start, so each CTest test runs a whole file. The excluded cases take
    # minutes each, and shorter ones run the same code.
    set(exclusions "~every scene is translated*" "~*does not time out on random levels*" "~*clears four campaign stages*"
        "~at every skill the computer*" "~*continues past the timeout*" "~*finishes every stage of Story*"
        "~a thousand random online*")
    set(file_stems ${test_sources})
    list(FILTER file_stems INCLUDE REGEX "_test\\.cpp$")
    list(TRANSFORM file_stems REPLACE "^.*/(.*)\\.cpp$" "\\1")
    list(REMOVE_DUPLICATES file_stems)
    foreach(stem IN LISTS file_stems)
        add_test(NAME ${stem} COMMAND tankcity-tests --filenames-as-tags "[#${stem}]" ${exclusions})
        set_tests_properties(${stem} PROPERTIES LABELS unit TIMEOUT 900)
    endforeach()
else()
    # One CTest test for each test case, so that they run in parallel.
    include(Catch)
    catch_discover_tests(tankcity-tests PROPERTIES LABELS unit TIMEOUT 600)
endif()

# They are compiled with the tests so that they cannot rot, and linked only by the `fuzz` preset.
file(GLOB reader_fuzzer_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(tankcity_reader_fuzzer OBJECT ${reader_fuzzer_sources})
target_link_libraries(tankcity_reader_fuzzer PUBLIC tankcity_editor tankcity_platform)
file(GLOB network_fuzzer_sources CONFIGURE_DEPENDS fuzz/network/*.cpp support/simulated_*.cpp
     support/online_expedition.cpp)
add_library(tankcity_network_fuzzer OBJECT ${network_fuzzer_sources})
target_include_directories(tankcity_network_fuzzer PRIVATE .)
target_link_libraries(tankcity_network_fuzzer PUBLIC tankcity_net tankcity_relay)
if(NOT CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    target_compile_options(tankcity_reader_fuzzer PRIVATE -O0)
    target_compile_options(tankcity_network_fuzzer PRIVATE -O0)
endif()
foreach(target tankcity-benchmark tankcity-session-benchmark tankcity-relay-benchmark tankcity-link-proxy tankcity-soak
        tankcity-faulty-host tankcity_print_hashes tankcity_reader_fuzzer tankcity_network_fuzzer)
    tankcity_group_by_directory(${target})
endforeach()
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(tankcity-fuzzer)
    target_link_libraries(tankcity-fuzzer PRIVATE tankcity_reader_fuzzer -fsanitize=fuzzer)
    add_executable(tankcity-network-fuzzer)
    target_link_libraries(tankcity-network-fuzzer PRIVATE tankcity_network_fuzzer -fsanitize=fuzzer)
endif()

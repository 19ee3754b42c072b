set(release_date 2027-01-09)
set(root ${PROJECT_SOURCE_DIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME system)
set(share ${CMAKE_INSTALL_DATADIR})

# The game, its files and its manual. What follows the three folders goes to each install().
function(install_game program_folder data_folder doc_folder)
    install(TARGETS tankcity DESTINATION ${program_folder} ${ARGN})
    install(DIRECTORY ${root}/assets DESTINATION ${data_folder} ${ARGN} PATTERN source EXCLUDE PATTERN locale EXCLUDE)
    install(DIRECTORY ${font_directory} DESTINATION ${data_folder} ${ARGN})
    # By name, because players put their own levels beside these.
    install(DIRECTORY ${root}/levels/story ${root}/levels/campaign ${root}/levels/arenas ${root}/levels/examples
        DESTINATION ${data_folder}/levels ${ARGN})
    install(DIRECTORY ${root}/docs DESTINATION ${doc_folder} ${ARGN})
    install(FILES ${root}/README.md ${root}/README.zh-CN.md ${root}/CHANGELOG.md ${root}/CONTRIBUTING.md ${root}/LICENSE
        DESTINATION ${doc_folder} ${ARGN})
endfunction()

if(WIN32)
    include(windows/package.cmake)
    return()
endif()

# Installing the relay's unit does not enable it.
configure_file(tankcity-relay.6.in tankcity-relay.6 @ONLY)
install(TARGETS tankcity-relay)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tankcity-relay.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES tankcity-relay.service DESTINATION lib/systemd/system)
install(FILES ${static_library_notices} DESTINATION ${share}/doc/tankcity)
if(TANKCITY_RELAY_ONLY)
    install(FILES ${root}/docs/relay.md DESTINATION ${share}/doc/tankcity/docs)
    install(FILES ${root}/LICENSE DESTINATION ${share}/doc/tankcity)
    return()
endif()

configure_file(tankcity.metainfo.xml.in games.tankcity.TankCity.metainfo.xml @ONLY)
configure_file(tankcity.6.in tankcity.6 @ONLY)

# For `cmake --install` and the .deb.
install_game(${CMAKE_INSTALL_BINDIR} ${share}/tankcity ${share}/doc/tankcity)
install(FILES tankcity.desktop zz-tankcity-pack.desktop DESTINATION ${share}/applications)
install(FILES tankcity.mime.xml DESTINATION ${share}/mime/packages RENAME tankcity.xml)
install(FILES tankcity.png DESTINATION ${share}/icons/hicolor/256x256/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/games.tankcity.TankCity.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tankcity.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# For the archive.
install_game(. . . COMPONENT portable EXCLUDE_FROM_ALL)
install(TARGETS tankcity-relay DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)
install(FILES tankcity-relay.service ${static_library_notices} DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)

# GCC 16's C++ runtime is newer than that of the systems which the packages are for.
if(NOT TANKCITY_STATIC_RUNTIME)
    return()
endif()

# Puts the shared lib${name} and its licence in the archive, and with SYSTEM in the .deb too. This is for libraries
# whose sonames differ between distributions, where static linking is not possible.
function(bundle_library name debian_package)
    find_library(${name}_SHARED_LIBRARY NAMES lib${name}.so lib${name}.so.1)
    set(system_notice /usr/share/doc/${debian_package}/copyright)
    if(NOT ${name}_SHARED_LIBRARY OR NOT EXISTS ${system_notice})
        message(STATUS "lib${name} or its licence was not found, so the packages need the system's")
        return()
    endif()
    execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${${name}_SHARED_LIBRARY} OUTPUT_VARIABLE headers
        COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "SONAME +([^\n]+)" soname_line "${headers}")
    set(library ${CMAKE_CURRENT_BINARY_DIR}/${CMAKE_MATCH_1})
    set(notice ${CMAKE_CURRENT_BINARY_DIR}/LICENSE.lib${name})
    configure_file(${${name}_SHARED_LIBRARY} ${library} COPYONLY)
    configure_file(${system_notice} ${notice} COPYONLY)
    install(FILES ${library} DESTINATION lib COMPONENT portable EXCLUDE_FROM_ALL)
    install(FILES ${notice} DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)
    if(SYSTEM IN_LIST ARGN)
        install(FILES ${library} DESTINATION lib/tankcity)
        install(FILES ${notice} DESTINATION ${share}/doc/tankcity)
    endif()
endfunction()

bundle_library(unibreak libunibreak-dev SYSTEM)
bundle_library(zip libzip-dev)
bundle_library(bz2 libbz2-1.0)
set_target_properties(tankcity PROPERTIES INSTALL_RPATH "$ORIGIN/lib;$ORIGIN/../lib/tankcity" BUILD_WITH_INSTALL_RPATH ON)
# Unlike a DT_RUNPATH, a DT_RPATH also applies to libzip's own dependency, libbz2.
target_link_options(tankcity PRIVATE LINKER:--disable-new-dtags)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME tankcity)
set(CPACK_PACKAGE_CONTACT "The Tank City developers")
string(JOIN "\n" CPACK_PACKAGE_DESCRIPTION
    "A Battle City clone for 1 to 4 players, at one computer or online. It has a"
    "story with seven bosses, expeditions in which you build your own tank, 35"
    "classic stages, endless runs, 13 versus arenas, replays, a level editor and"
    "level packs, in eleven languages. tankcity-relay is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/choose_component.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)

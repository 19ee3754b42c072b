# The zip: one folder, with what a player opens at its top.

# A console waits only for a console program, and for `tankcity` it tries .com before .exe.
add_executable(tankcity-console)
target_link_libraries(tankcity-console PRIVATE tankcity_main)
target_link_options(tankcity-console PRIVATE LINKER:--gc-sections)
set_target_properties(tankcity-console PROPERTIES OUTPUT_NAME tankcity SUFFIX .com)
tankcity_add_resources(tankcity-console "Tank City's command line")
set_target_properties(tankcity PROPERTIES WIN32_EXECUTABLE ON)

install_game(. . manual)
install(TARGETS tankcity-console tankcity-relay DESTINATION .)
install(DIRECTORY ${CMAKE_FIND_ROOT_PATH}/licenses DESTINATION .)
install(FILES ${root}/LICENSE DESTINATION licenses RENAME tankcity.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tankcity-${PROJECT_VERSION}-Windows)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)

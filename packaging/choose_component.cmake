# CPack reads this for each package. The archive has everything in one folder, and the .deb is laid out as usual.
if(CPACK_GENERATOR STREQUAL "TGZ")
    list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" "portable")
endif()

# Defines PkgConfig::NETWORK, and static_library_notices: the licence files of what it links statically.

pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET libenet libsodium miniupnpc)

# In a build for a package, replaces lib${name}.so with its archive in PkgConfig::${prefix}. This is for libraries
# whose sonames differ between distributions and their releases, so that a package which needed the shared library
# would not start on most of them. Their licences require a notice beside the executable.
function(tankcity_link_statically prefix name)
    if(NOT TANKCITY_STATIC_RUNTIME OR WIN32)
        return()
    endif()
    find_library(${name}_ARCHIVE lib${name}.a HINTS ${${prefix}_LIBRARY_DIRS})
    set(notice /usr/share/doc/lib${name}-dev/copyright)
    if(NOT ${name}_ARCHIVE OR NOT EXISTS ${notice})
        message(STATUS "lib${name}.a or ${notice} was not found, so lib${name} is linked dynamically")
        return()
    endif()
    get_target_property(libraries PkgConfig::${prefix} INTERFACE_LINK_LIBRARIES)
    list(TRANSFORM libraries REPLACE "^.*/lib${name}\\.so$" ${${name}_ARCHIVE})
    set_target_properties(PkgConfig::${prefix} PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries}")
    configure_file(${notice} LICENSE.lib${name} COPYONLY)
    list(APPEND static_library_notices ${PROJECT_BINARY_DIR}/LICENSE.lib${name})
    return(PROPAGATE static_library_notices)
endfunction()

set(static_library_notices "")
tankcity_link_statically(NETWORK sodium)
tankcity_link_statically(NETWORK miniupnpc)

# The .pc files of ENet and miniupnpc do not list what they need of Windows.
if(WIN32)
    target_link_libraries(PkgConfig::NETWORK INTERFACE ws2_32 winmm iphlpapi)
endif()

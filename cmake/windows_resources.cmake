# Gives an executable its icon, its version, and the manifest that makes its text UTF-8. Only Windows has these.
function(tankcity_add_resources target description)
    if(WIN32)
        set(resource_directory ${PROJECT_SOURCE_DIR}/packaging/windows)
        configure_file(${resource_directory}/resources.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
endfunction()

pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

add_executable(bake-sound main.cpp mix.cpp notation.cpp reader.cpp synthesizer.cpp)
target_link_libraries(bake-sound PRIVATE PkgConfig::SNDFILE tankcity_core)
tankcity_group_by_directory(bake-sound)

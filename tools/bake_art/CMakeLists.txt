add_executable(bake-art main.cpp palette.cpp sheet_writer.cpp source_file.cpp sprite_parser.cpp transforms.cpp)
target_link_libraries(bake-art PRIVATE PkgConfig::SDL2 tankcity_core)
tankcity_group_by_directory(bake-art)

include_directories(.)
add_subdirectory(bake_art)
add_subdirectory(bake_sound)

# The baked files are committed, so this runs only on request.
set(assets ${PROJECT_SOURCE_DIR}/assets)
add_custom_target(bake-assets
    COMMAND bake-art ${assets}/source/art ${assets}/sprites.png
    COMMAND bake-sound ${assets}/source/sound ${assets}/sounds
    VERBATIM)

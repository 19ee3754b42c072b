# Bakes the bitmap fonts of docs/art.md into fonts/ in the build directory, with their licences. Their glyphs are
# not ours, so they are never committed or linked into an executable.

set(TANKCITY_GLYPH_BAKER "" CACHE FILEPATH "A bake-glyphs that runs on this machine, for a cross build")
set(font_directory ${PROJECT_BINARY_DIR}/fonts)

set(font_hints /usr/share/fonts/X11/misc /usr/share/fonts/misc)
find_file(WQY_12PX wenquanyi_9pt.pcf HINTS ${font_hints} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(WQY_16PX wenquanyi_12pt.pcf HINTS ${font_hints} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(EFONT_12PX b12.pcf.gz HINTS ${font_hints} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(EFONT_16PX b16.pcf.gz HINTS ${font_hints} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(WQY_LICENSE xfonts-wqy/copyright HINTS /usr/share/doc NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(EFONT_LICENSE xfonts-efont-unicode/copyright HINTS /usr/share/doc NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(GPL_2_TEXT GPL-2 HINTS /usr/share/common-licenses NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${WQY_LICENSE} ${font_directory}/LICENSE.wenquanyi COPYONLY)
configure_file(${EFONT_LICENSE} ${font_directory}/LICENSE.efont COPYONLY)
configure_file(${GPL_2_TEXT} ${font_directory}/LICENSE.GPL-2 COPYONLY)

set(glyph_baker ${TANKCITY_GLYPH_BAKER})
if(NOT glyph_baker)
    pkg_check_modules(FREETYPE REQUIRED IMPORTED_TARGET freetype2)
    add_executable(bake-glyphs tools/bake_glyphs/main.cpp)
    target_link_libraries(bake-glyphs PRIVATE tankcity_options PkgConfig::FREETYPE)
    tankcity_set_optimization(bake-glyphs Og)
    set(glyph_baker bake-glyphs)
endif()

set(font_files text.glyphs text-ja.glyphs headline.glyphs headline-ja.glyphs)
list(TRANSFORM font_files PREPEND ${font_directory}/)
set(font_sources ${WQY_12PX} ${EFONT_12PX} ${WQY_16PX} ${EFONT_16PX})
add_custom_command(OUTPUT ${font_files}
    COMMAND ${glyph_baker} ${font_directory} ${font_sources}
    DEPENDS ${glyph_baker} ${font_sources}
    VERBATIM)
add_custom_target(tankcity_fonts DEPENDS ${font_files})
add_dependencies(tankcity_platform tankcity_fonts)

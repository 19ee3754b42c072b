find_path(GETTEXTPO_INCLUDE_DIR gettext-po.h REQUIRED)
find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)

# It links no module, so a change to the game does not bake the catalogs again. It takes only the warnings from
# tankcity_options, since LeakSanitizer would report libgettextpo's allocations.
add_executable(bake-catalog main.cpp catalog_reader.cpp placeholders.cpp source_writer.cpp)
target_include_directories(bake-catalog PRIVATE ${PROJECT_SOURCE_DIR}/include ${GETTEXTPO_INCLUDE_DIR})
target_link_libraries(bake-catalog PRIVATE ${GETTEXTPO_LIBRARY})
target_compile_options(bake-catalog PRIVATE
    "$<FILTER:$<TARGET_PROPERTY:tankcity_options,INTERFACE_COMPILE_OPTIONS>,INCLUDE,^-W>")
tankcity_set_optimization(bake-catalog Og)
tankcity_group_by_directory(bake-catalog)

# `cmake --build build --target update-translations` gathers the source strings into each .ts file here, and the
# build compiles them. corbel_en.ts holds only the English plural forms.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS corbel_*.ts)
set(compiled)
set(updates)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(output ${CORBEL_SHARE}/translations/${name}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output} DEPENDS ${catalogue})
    list(APPEND compiled ${output})
    list(APPEND updates COMMAND Qt6::lupdate -no-obsolete -locations none $<$<STREQUAL:${name},corbel_en>:-pluralonly>
                                -I shared -I editor shared editor player plugins -ts ${catalogue})
endforeach()
file(MAKE_DIRECTORY ${CORBEL_SHARE}/translations)
add_custom_target(corbel_translations ALL DEPENDS ${compiled})
add_custom_target(update-translations ${updates} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_EXPAND_LISTS)

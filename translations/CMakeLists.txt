# `cmake --build build --target update-translations` gathers the source strings into each .ts file here, and the
# build compiles them. corbel_en.ts holds only the English plural forms. German and Greek are model-translated, and no
# native speaker has checked them.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS corbel_*.ts)
# lupdate reads no Tcl, so it gets the quoted texts of the built-in classes as C++.
set(class_texts ${CMAKE_CURRENT_BINARY_DIR}/class_texts.cpp)
file(GLOB classes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/classes/*.tcl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${classes})
file(WRITE ${class_texts} "")
foreach(script IN LISTS classes)
    file(READ ${script} code)
    string(REPLACE ";" "@SEMICOLON@" code "${code}")
    string(REGEX MATCHALL "\"[A-Z][^\"\n]*\"" texts "${code}")
    foreach(text IN LISTS texts)
        string(REPLACE "@SEMICOLON@" ";" text "${text}")
        file(APPEND ${class_texts} "QT_TRANSLATE_NOOP(\"Classes\", ${text});\n")
    endforeach()
endforeach()

set(compiled)
set(updates)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(output ${CORBEL_SHARE}/translations/${name}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output} DEPENDS ${catalogue})
    list(APPEND compiled ${output})
    list(APPEND updates COMMAND Qt6::lupdate -no-obsolete -locations none $<$<STREQUAL:${name},corbel_en>:-pluralonly>
                                -I shared -I editor shared editor player plugins ${class_texts} -ts ${catalogue})
endforeach()
file(MAKE_DIRECTORY ${CORBEL_SHARE}/translations)
add_custom_target(corbel_translations ALL DEPENDS ${compiled})
add_custom_target(update-translations ${updates} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_EXPAND_LISTS)

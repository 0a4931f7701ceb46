# Lays out share/corbel in the build tree. Folders that need no building are linked, so an edit shows at once.
file(MAKE_DIRECTORY ${CORBEL_SHARE})
foreach(folder classes docs godot icons models scripts shaders)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${CORBEL_SHARE}/${folder} COPY_ON_ERROR SYMBOLIC)
endforeach()

add_executable(corbel-materials materials/main.cpp materials/patterns.cpp materials/masonry.cpp materials/finishes.cpp
                                materials/nature.cpp materials/lamps.cpp materials/decals.cpp)
target_link_libraries(corbel-materials PRIVATE Qt6::Gui glm::glm)
link_for_running_at_once(corbel-materials)
set_target_properties(corbel-materials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
    OUTPUT materials.stamp
    COMMAND corbel-materials ${CORBEL_SHARE}/materials
    COMMAND ${CMAKE_COMMAND} -E touch materials.stamp
    DEPENDS corbel-materials
    COMMENT "Drawing the built-in materials")

add_executable(corbel-sounds sounds/main.cpp sounds/synthesis.cpp sounds/effects.cpp sounds/loops.cpp)
target_link_libraries(corbel-sounds PRIVATE PkgConfig::sndfile)
link_for_running_at_once(corbel-sounds)
set_target_properties(corbel-sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} UNITY_BUILD ON)
add_custom_command(
    OUTPUT sounds.stamp
    COMMAND corbel-sounds ${CORBEL_SHARE}/sounds
    COMMAND ${CMAKE_COMMAND} -E touch sounds.stamp
    DEPENDS corbel-sounds
    COMMENT "Synthesising the built-in sounds")
add_custom_target(corbel_resources ALL DEPENDS materials.stamp sounds.stamp)

# The kit, the templates and the showcase are kept as scripts, which are far smaller than what they make.
foreach(folder kit samples templates)
    file(MAKE_DIRECTORY ${CORBEL_SHARE}/${folder})
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
    foreach(file IN LISTS files)
        get_filename_component(name ${file} NAME)
        file(CREATE_LINK ${file} ${CORBEL_SHARE}/${folder}/${name} COPY_ON_ERROR SYMBOLIC)
    endforeach()
endforeach()

set(kit_level ${CMAKE_CURRENT_BINARY_DIR}/kit.corbel)
add_custom_command(
    OUTPUT ${kit_level}
    COMMAND corbel new ${kit_level} --solid --size 80x80 --force
    COMMAND corbel run ${kit_level} kit.tcl --allow-files
    WORKING_DIRECTORY ${CORBEL_SHARE}/kit
    DEPENDS kit/kit.tcl materials.stamp
    COMMENT "Building the starter kit")

# level_from_script(NAME OPTION...): runs NAME.tcl on the level that `corbel new` makes with those options.
function(level_from_script name)
    set(level ${CORBEL_SHARE}/${name}.corbel)
    add_custom_command(
        OUTPUT ${level}
        COMMAND corbel new ${level} --force ${ARGN}
        COMMAND corbel run ${level} ${CORBEL_SHARE}/${name}.tcl --save
        DEPENDS ${name}.tcl ${kit_level}
        COMMENT "Building ${name}")
endfunction()
level_from_script(templates/indoors --solid --size 128x128)
level_from_script(templates/outdoors --outdoors --size 128x128)
level_from_script(samples/hill-town --outdoors --size 160x208)

set(levels ${CORBEL_SHARE}/templates/indoors.corbel ${CORBEL_SHARE}/templates/outdoors.corbel)
foreach(name hill-town keep crypt gallery colour-room)
    set(stem ${CORBEL_SHARE}/samples/${name})
    list(APPEND levels ${stem}.lightmap)
    add_custom_command(
        OUTPUT ${stem}.lightmap
        COMMAND corbel bake ${stem}.corbel
        DEPENDS ${stem}.corbel materials.stamp
        COMMENT "Baking ${name}")
endforeach()
add_custom_target(corbel_samples ALL DEPENDS ${levels})
add_dependencies(corbel_samples corbel_resources)

# Lays out share/corbel in the build tree. Folders that need no building are linked, so an edit shows at once.
file(MAKE_DIRECTORY ${CORBEL_SHARE})
foreach(folder classes docs icons models scripts shaders)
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

# The samples, each with its baked light.
if(IS_SYMLINK ${CORBEL_SHARE}/samples)
    file(REMOVE ${CORBEL_SHARE}/samples)
endif()
file(GLOB samples CONFIGURE_DEPENDS samples/*)
file(MAKE_DIRECTORY ${CORBEL_SHARE}/samples)
set(lightmaps)
foreach(sample IN LISTS samples)
    get_filename_component(name ${sample} NAME)
    file(CREATE_LINK ${sample} ${CORBEL_SHARE}/samples/${name} COPY_ON_ERROR SYMBOLIC)
    if(name MATCHES "(.*)\\.corbel$")
        list(APPEND lightmaps ${CORBEL_SHARE}/samples/${CMAKE_MATCH_1}.lightmap)
        add_custom_command(
            OUTPUT ${CORBEL_SHARE}/samples/${CMAKE_MATCH_1}.lightmap
            COMMAND corbel bake ${CORBEL_SHARE}/samples/${name}
            DEPENDS ${sample} materials.stamp
            COMMENT "Baking ${name}")
    endif()
endforeach()
add_custom_target(corbel_samples ALL DEPENDS ${lightmaps})
add_dependencies(corbel_samples corbel_resources)

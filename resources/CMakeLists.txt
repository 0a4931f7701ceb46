# Lays out share/corbel in the build tree. Folders that need no building are linked, so an edit shows at once.
file(MAKE_DIRECTORY ${CORBEL_SHARE})
foreach(folder docs icons models samples scripts shaders)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${CORBEL_SHARE}/${folder} SYMBOLIC)
endforeach()

add_executable(corbel-materials materials/main.cpp materials/patterns.cpp materials/masonry.cpp materials/finishes.cpp
                                materials/nature.cpp)
target_link_libraries(corbel-materials PRIVATE Qt6::Gui glm::glm)
set_target_properties(corbel-materials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
    OUTPUT materials.stamp
    COMMAND corbel-materials ${CORBEL_SHARE}/materials
    COMMAND ${CMAKE_COMMAND} -E touch materials.stamp
    DEPENDS corbel-materials
    COMMENT "Drawing the built-in materials")
add_custom_target(corbel_resources ALL DEPENDS materials.stamp)

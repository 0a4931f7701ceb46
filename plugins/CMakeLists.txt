# Plugins go to lib/corbel/plugins, which the editor finds from bin/.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CORBEL_PLUGINS})

add_library(corbel_plugin_api INTERFACE)
target_include_directories(corbel_plugin_api INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(corbel_plugin_api INTERFACE corbel_assets)

# A plugin needs only the headers. The program that loads it has the code.
set(CORBEL_HEADERS ${PROJECT_SOURCE_DIR})
include(api/plugin_target.cmake)

function(corbel_plugin folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(corbel-${folder} MODULE ${sources})
    target_link_libraries(corbel-${folder} PRIVATE Corbel::Plugin ${ARGN})
    set_target_properties(corbel-${folder} PROPERTIES AUTOMOC ON PREFIX "")
endfunction()

find_package(assimp REQUIRED)
find_package(ZLIB REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf REQUIRED)
corbel_plugin(assimp corbel_assets assimp::assimp)
corbel_plugin(cube ZLIB::ZLIB)
corbel_plugin(gltf ${TINYGLTF_LIBRARY})
add_subdirectory(terrain)

set(plugins corbel-assimp corbel-cube corbel-gltf corbel-terrain)
add_custom_target(corbel_plugins DEPENDS ${plugins})
install(TARGETS ${plugins} DESTINATION lib/corbel/plugins COMPONENT editor)

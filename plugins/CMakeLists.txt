# Plugins go to lib/corbel/plugins, which the editor finds from bin/.
add_library(corbel_plugin_api INTERFACE)
target_include_directories(corbel_plugin_api INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(corbel_plugin_api INTERFACE corbel_assets)

find_package(assimp REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS assimp/*.cpp assimp/*.h)
add_library(corbel-assimp MODULE ${sources})
target_link_libraries(corbel-assimp PRIVATE corbel_plugin_api assimp::assimp)
set_target_properties(corbel-assimp PROPERTIES AUTOMOC ON PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CORBEL_PLUGINS})

# Plugins go to lib/corbel/plugins, which the editor finds from bin/.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CORBEL_PLUGINS})

include(api/api_headers.cmake)
corbel_api(${PROJECT_SOURCE_DIR})
file(CONFIGURE OUTPUT api/plugin_id.h CONTENT "#pragma once\n#define CORBEL_PLUGIN_IID \"${CORBEL_PLUGIN_IID}\"\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/api/plugin_id.h DESTINATION include/corbel/plugins/api COMPONENT editor)
foreach(header IN LISTS CORBEL_API_HEADERS)
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES ${PROJECT_SOURCE_DIR}/${header} DESTINATION include/corbel/${folder} COMPONENT editor)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
endforeach()

add_library(corbel_plugin_api INTERFACE)
target_include_directories(corbel_plugin_api INTERFACE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})

set(CORBEL_HEADERS ${PROJECT_SOURCE_DIR})
set(CORBEL_LIBRARIES corbel_editing corbel_shared)
include(api/plugin_target.cmake)

function(corbel_plugin folder)
    corbel_library(corbel-${folder} MODULE FOLDERS ${folder} LINKS Corbel::Plugin ${ARGN})
    set_target_properties(corbel-${folder} PROPERTIES AUTOMOC ON PREFIX "")
endfunction()

find_package(assimp REQUIRED)
find_package(ZLIB REQUIRED)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)

# What the exporters to glTF and to Godot share.
corbel_library(corbel_exporting STATIC FOLDERS exporting LINKS Corbel::Plugin ${TINYEXR_LIBRARY})
set_target_properties(corbel_exporting PROPERTIES POSITION_INDEPENDENT_CODE ON)

corbel_plugin(assimp assimp::assimp)
corbel_plugin(cube ZLIB::ZLIB)
corbel_plugin(fbx ZLIB::ZLIB)
corbel_plugin(gltf corbel_exporting)
corbel_plugin(godot corbel_exporting ${RECAST_LIBRARY})
target_include_directories(corbel-godot SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
corbel_plugin(quake)
add_subdirectory(terrain)
set_target_properties(corbel-terrain PROPERTIES UNITY_BUILD ON)

# Debian has tinygltf as a library. Elsewhere it is a header, which one source must compile.
find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
find_library(TINYGLTF_LIBRARY tinygltf)
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <tiny_gltf.h>
]])
foreach(plugin corbel-assimp corbel_exporting)
    target_include_directories(${plugin} SYSTEM PUBLIC ${TINYGLTF_INCLUDE_DIR})
    if(TINYGLTF_LIBRARY)
        target_link_libraries(${plugin} PUBLIC ${TINYGLTF_LIBRARY})
    else()
        target_sources(${plugin} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
    endif()
endforeach()

set(plugins corbel-assimp corbel-cube corbel-fbx corbel-gltf corbel-godot corbel-quake corbel-terrain)
add_custom_target(corbel_plugins DEPENDS ${plugins})
install(TARGETS ${plugins} DESTINATION lib/corbel/plugins COMPONENT editor)

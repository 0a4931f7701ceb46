# This builds as part of Corbel, or on its own against an installed one. resources/docs/plugins.md walks through it.
if(NOT TARGET Corbel::Plugin)
    cmake_minimum_required(VERSION 3.22)
    project(Terrain LANGUAGES CXX)
    find_package(Corbel REQUIRED)
endif()

add_library(corbel-terrain MODULE terrain_plugin.cpp brushes.cpp ground_paint.cpp heightmap.cpp sparing.cpp
                                  terrain_tool.cpp)
target_link_libraries(corbel-terrain PRIVATE Corbel::Plugin)
set_target_properties(corbel-terrain PROPERTIES AUTOMOC ON PREFIX "")

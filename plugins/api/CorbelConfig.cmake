# find_package(Corbel) gives the target Corbel::Plugin.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Gui)
find_dependency(glm)
find_dependency(tl-expected)
get_filename_component(CORBEL_HEADERS ${CMAKE_CURRENT_LIST_DIR}/../../../include/corbel ABSOLUTE)
if(NOT TARGET Corbel::Plugin)
    include(${CMAKE_CURRENT_LIST_DIR}/plugin_target.cmake)
endif()

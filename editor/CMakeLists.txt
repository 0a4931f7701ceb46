# corbel_editing has no widgets, which keeps commands and tools usable from scripts and quick to test. Plugins link it.
corbel_library(corbel_editing SHARED FOLDERS document operations tools objects bake importing cli
               LINKS corbel_shared corbel_plugin_api)
set_target_properties(corbel_editing PROPERTIES OUTPUT_NAME corbel-editing)

find_package(embree REQUIRED)
target_link_libraries(corbel_editing PRIVATE embree)
string(REGEX MATCH "^[0-9]+" embree_major ${embree_VERSION})
target_compile_definitions(corbel_editing PRIVATE CORBEL_EMBREE=${embree_major})

corbel_library(corbel_editor STATIC FOLDERS views panels shell
               LINKS corbel_editing corbel_render corbel_devices Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
set_target_properties(corbel_editing corbel_editor PROPERTIES AUTOMOC ON)

add_executable(corbel-script-host script_host.cpp)
target_link_libraries(corbel-script-host PRIVATE corbel_shared)

add_executable(corbel main.cpp)
target_link_libraries(corbel PRIVATE corbel_editor)
link_for_running_at_once(corbel)
add_dependencies(corbel corbel-player corbel-script-host corbel_plugins corbel_resources corbel_translations)

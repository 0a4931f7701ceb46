# corbel_editing has no widgets, which keeps commands and tools usable from scripts and quick to test.
corbel_library(corbel_editing FOLDERS document operations tools bake importing cli
               LINKS corbel_commands corbel_game corbel_render corbel_plugin_api)

find_package(embree REQUIRED)
target_link_libraries(corbel_editing PRIVATE embree)
string(REGEX MATCH "^[0-9]+" embree_major ${embree_VERSION})
target_compile_definitions(corbel_editing PRIVATE CORBEL_EMBREE=${embree_major})
corbel_library(corbel_editor FOLDERS views panels shell LINKS corbel_editing Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg)
set_target_properties(corbel_editing corbel_editor PROPERTIES AUTOMOC ON)
target_precompile_headers(corbel_editing PRIVATE <QCoreApplication> <glm/glm.hpp> <tl/expected.hpp> <deque> <set>)
target_precompile_headers(corbel_editor PRIVATE <QtWidgets> <glm/glm.hpp> <tl/expected.hpp> <deque> <set>)

add_executable(corbel main.cpp)
target_link_libraries(corbel PRIVATE corbel_editor)
set_target_properties(corbel PROPERTIES ENABLE_EXPORTS ON) # For the plugins.
add_dependencies(corbel corbel-player corbel_plugins corbel_resources corbel_translations)

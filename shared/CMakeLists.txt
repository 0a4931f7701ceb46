# Each folder is a target, and may include only the folders before it (tests/layout_test.cpp).
corbel_library(corbel_core FOLDERS core LINKS Qt6::Core glm::glm tl::expected)
corbel_library(corbel_world FOLDERS world LINKS corbel_core)
corbel_library(corbel_assets FOLDERS assets LINKS corbel_world Qt6::Gui)
corbel_library(corbel_geometry FOLDERS geometry LINKS corbel_world)
corbel_library(corbel_lighting FOLDERS lighting LINKS corbel_geometry)
corbel_library(corbel_formats FOLDERS formats LINKS corbel_assets corbel_lighting)
corbel_library(corbel_commands FOLDERS commands LINKS corbel_world)
corbel_library(corbel_render FOLDERS render LINKS corbel_formats Qt6::OpenGL)
corbel_library(corbel_game FOLDERS game LINKS corbel_commands corbel_render)

target_include_directories(corbel_commands SYSTEM PRIVATE ${TCL_INCLUDE_DIR})
target_link_libraries(corbel_commands PRIVATE ${TCL_LIBRARY})

target_precompile_headers(corbel_core PRIVATE <QCoreApplication> <QStringList> <glm/glm.hpp> <tl/expected.hpp>)
target_precompile_headers(corbel_assets PRIVATE <QCoreApplication> <QImage> <glm/glm.hpp> <tl/expected.hpp>)
target_precompile_headers(corbel_formats REUSE_FROM corbel_assets)
target_precompile_headers(corbel_render PRIVATE <QCoreApplication> <QImage> <QOpenGLFunctions_3_3_Core> <glm/glm.hpp>
                          <tl/expected.hpp> <deque> <set>)
target_precompile_headers(corbel_game REUSE_FROM corbel_render)
foreach(folder world geometry lighting commands)
    target_precompile_headers(corbel_${folder} REUSE_FROM corbel_core)
endforeach()

# All that the editor and the player have in common. Each folder may include only the folders before it
# (tests/layout_test.cpp).
corbel_library(corbel_shared SHARED FOLDERS core world assets geometry lighting formats prefabs scene commands input game hosting
               LINKS Qt6::Gui glm::glm tl::expected)
set_target_properties(corbel_shared PROPERTIES OUTPUT_NAME corbel-shared)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(corbel_shared SYSTEM PRIVATE ${TCL_INCLUDE_DIR} ${STB_INCLUDE_DIR})
find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
target_link_libraries(corbel_shared PRIVATE ${TCL_LIBRARY} PkgConfig::sndfile PkgConfig::zstd)

# Speakers and gamepads, which only the two programs with a window link.
pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)
corbel_library(corbel_devices STATIC FOLDERS devices LINKS corbel_shared)
target_link_libraries(corbel_devices PRIVATE PkgConfig::openal PkgConfig::sdl $<$<PLATFORM_ID:Linux>:asound>)

# The renderer is apart, so that the game, the script host and the command line's edits link none of it.
corbel_library(corbel_render SHARED FOLDERS render LINKS corbel_shared Qt6::OpenGL)
set_target_properties(corbel_render PROPERTIES OUTPUT_NAME corbel-render)
find_package(meshoptimizer REQUIRED)
target_link_libraries(corbel_render PRIVATE meshoptimizer::meshoptimizer)

corbel_library(corbel_player STATIC FOLDERS . LINKS corbel_render corbel_devices)
add_executable(corbel-player main.cpp)
target_link_libraries(corbel-player PRIVATE corbel_player)
add_dependencies(corbel-player corbel_resources)

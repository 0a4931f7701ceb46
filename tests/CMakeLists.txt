find_package(Qt6 REQUIRED COMPONENTS Test LinguistTools)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

find_package(ZLIB REQUIRED)
corbel_library(corbel_test_support STATIC FOLDERS support LINKS corbel_editor corbel_player Qt6::Test ZLIB::ZLIB)
foreach(plugin cube fbx quake) # The tests and the fuzzer call their readers directly.
    file(GLOB sources ${PROJECT_SOURCE_DIR}/plugins/${plugin}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_plugin\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${plugin})
    list(APPEND reader_sources ${sources})
endforeach()
target_sources(corbel_test_support PRIVATE ${reader_sources})
target_compile_definitions(corbel_test_support PUBLIC CORBEL_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(corbel_test_support PRIVATE <QtWidgets> <QTest> <glm/glm.hpp> <tl/expected.hpp> <deque> <set>)

set(environment LC_ALL=C.UTF-8 LANGUAGE=en ALSOFT_DRIVERS=null QTEST_FUNCTION_TIMEOUT=890000 XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home
                XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home)

# Each *_test.cpp is a Qt Test program. Each *_bench.cpp is a benchmark, which tests/bench/run starts.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS *_test.cpp *_bench.cpp)
foreach(source IN LISTS programs)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE corbel_test_support)
    reuse_headers(${name} corbel_test_support)
    add_dependencies(${name} corbel)
    if(name MATCHES "_test$")
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            target_compile_options(${name} PRIVATE -Og) # A test's own code takes longer to optimise than to run.
        endif()
        set(own_display)
        if(name STREQUAL real_input_test) # It starts a window manager and moves the real pointer.
            set(own_display xvfb-run --auto-servernum "--server-args=-screen 0 1600x900x24 -noreset")
        endif()
        add_test(NAME ${name} COMMAND ${own_display} $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
    endif()
    if(source MATCHES "/tests/(ui|plugins/terrain)/.*_test") # Windows on one display take the keyboard from each other.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endforeach()

foreach(factor 1.5 2)
    add_test(NAME picking_test_at_${factor} COMMAND picking_test)
    set_tests_properties(picking_test_at_${factor} PROPERTIES RESOURCE_LOCK display
                         ENVIRONMENT "${environment};QT_SCALE_FACTOR=${factor}")
endforeach()

add_test(NAME window_test_at_2 COMMAND window_test everyLayoutFitsASmallScreen textAndIconsCanBeReadInEitherTheme)
set_tests_properties(window_test_at_2 PROPERTIES RESOURCE_LOCK display ENVIRONMENT "${environment};QT_SCALE_FACTOR=2")

# SDL's compiler flags would not go with the precompiled headers.
target_include_directories(controls_test SYSTEM PRIVATE ${sdl_INCLUDE_DIRS})
target_link_libraries(sound_files_test PRIVATE PkgConfig::sndfile)

find_package(assimp REQUIRED)
target_link_libraries(models_bench PRIVATE assimp::assimp)

target_compile_definitions(translations_test PRIVATE CORBEL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
foreach(name help_test install_test manual_test starter_kit_test)
    add_dependencies(${name} corbel_samples)
endforeach()

add_dependencies(first_bench corbel_samples)

add_library(busy_mapper_plugin MODULE ui/busy_mapper_plugin.cpp)
target_include_directories(busy_mapper_plugin PRIVATE .)
target_link_libraries(busy_mapper_plugin PRIVATE Corbel::Plugin)
set_target_properties(busy_mapper_plugin PROPERTIES AUTOMOC ON PREFIX "")
add_dependencies(kill_test busy_mapper_plugin)

# The fuzzer takes only the readers, which spares a sanitized build of the editor.
if(CORBEL_SANITIZE MATCHES fuzzer)
    add_executable(fuzzer fuzz/fuzzer.cpp support/readers.cpp support/cube_fixture.cpp support/fbx_fixtures.cpp
                          support/quake_fixture.cpp support/programs.cpp ${reader_sources})
    target_include_directories(fuzzer PRIVATE .)
    target_compile_definitions(fuzzer PRIVATE CORBEL_SOURCE="${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzzer PRIVATE corbel_shared corbel_plugin_api ZLIB::ZLIB)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
else()
    add_library(fuzzer OBJECT fuzz/fuzzer.cpp) # So that it is still compiled and linted.
    target_link_libraries(fuzzer PRIVATE corbel_test_support)
endif()

foreach(name foreign sample)
    add_library(${name}_plugin MODULE plugins/api/sample_plugin.cpp)
    target_link_libraries(${name}_plugin PRIVATE Corbel::Plugin)
    set_target_properties(${name}_plugin PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY plugins)
    add_dependencies(plugins_test ${name}_plugin)
endforeach()
target_compile_definitions(foreign_plugin PRIVATE FOREIGN)

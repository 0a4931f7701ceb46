cmake_minimum_required(VERSION 3.22)
project(Corbel VERSION 0.1.0 LANGUAGES C CXX) # Assimp's CMake files ask the C compiler.

option(CORBEL_WERROR "Treat compiler warnings as errors" OFF)
option(CORBEL_TESTS "Build the tests and benchmarks" ON)
set(CORBEL_SANITIZE "" CACHE STRING "What -fsanitize gets, such as address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The build tree has the layout of an installed one: programs find ../share/corbel from bin/.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/corbel)
if(APPLE)
    set(CMAKE_INSTALL_RPATH @loader_path @loader_path/.. @loader_path/../lib/corbel)
else()
    set(CMAKE_INSTALL_RPATH $ORIGIN $ORIGIN/.. $ORIGIN/../lib/corbel)
endif()
set(CORBEL_SHARE ${PROJECT_BINARY_DIR}/share/corbel)
set(CORBEL_PLUGINS ${PROJECT_BINARY_DIR}/lib/corbel/plugins)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui OpenGL Widgets OpenGLWidgets Svg)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_path(TCL_INCLUDE_DIR tcl.h PATH_SUFFIXES tcl8.6 tcl9.0 REQUIRED)
find_library(TCL_LIBRARY NAMES tcl8.6 tcl86 tcl9.0 tcl90 REQUIRED)

add_compile_definitions(CORBEL_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        GLM_FORCE_CTOR_INIT GLM_ENABLE_EXPERIMENTAL $<$<PLATFORM_ID:Windows>:NOMINMAX>)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose. Contracted multiply-adds would make
    # replays differ between processors.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        -ffp-contract=off -fno-math-errno $<$<BOOL:${CORBEL_WERROR}>:-Werror>)
    # GCC raises this one falsely on copies of an empty std::optional.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    # Left to itself, GCC spends a twentieth of the build on collecting its garbage.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # A call within one of Corbel's libraries is as direct as in a program.
    add_compile_options(-fno-semantic-interposition)
    string(APPEND CMAKE_SHARED_LINKER_FLAGS " -Wl,-Bsymbolic-functions")
    if(NOT CORBEL_SANITIZE) # Windows and macOS link no library that leaves a symbol to the program that loads it.
        add_link_options(-Wl,--no-undefined)
    endif()
endif()

if(CORBEL_SANITIZE)
    add_compile_options(-fsanitize=${CORBEL_SANITIZE} -fno-sanitize-recover=all -O1 -g1 -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${CORBEL_SANITIZE})
endif()

# corbel_library(NAME STATIC|SHARED|MODULE FOLDERS folder... LINKS target...): a library of every source in the folders.
# Each folder is compiled as one file with its subfolders, which reads the headers once and so takes a third of the
# time. The names in the unnamed namespaces of one folder must therefore differ.
function(corbel_library name type)
    cmake_parse_arguments(ARG "" "" "FOLDERS;LINKS" ${ARGN})
    add_library(${name} ${type})
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        target_sources(${name} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_LINKS})
endfunction()

# For a program that the build itself runs. What mold has written is sometimes still "busy" just after mold returns.
function(link_for_running_at_once target)
    if(CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld=mold")
        target_link_options(${target} PRIVATE -fuse-ld=bfd)
    endif()
endfunction()

add_subdirectory(shared)
add_subdirectory(resources)
add_subdirectory(player)
add_subdirectory(plugins)
add_subdirectory(editor)
add_subdirectory(translations)

# The headers that every source reads are compiled once, for all of these.
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(corbel_common_headers STATIC ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(corbel_common_headers PRIVATE Qt6::Gui glm::glm tl::expected)
target_include_directories(corbel_common_headers PRIVATE shared)
target_precompile_headers(corbel_common_headers PRIVATE
    <QColor> <QCoreApplication> <QDataStream> <QDateTime> <QDir> <QHash> <QImage> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QRegularExpression> <QTimer> <QVarLengthArray> <QVariant>
    <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>
    <condition_variable> <deque> <future> <map> <ranges> <set> <span> <thread>
    shared/commands/registry.h shared/scene/models.h shared/world/ray_cast.h)
function(reuse_headers target library)
    target_precompile_headers(${target} REUSE_FROM ${library})
    get_target_property(type ${target} TYPE)
    if(type STREQUAL EXECUTABLE AND NOT WIN32)
        target_compile_options(${target} PRIVATE -fPIC) # GCC refuses a library's headers under -fPIE.
    endif()
endfunction()
foreach(target corbel_shared corbel_render corbel_editing corbel_editor corbel_player corbel corbel-player
               corbel-script-host corbel-assimp corbel-cube corbel-fbx corbel-gltf corbel-quake corbel-terrain
               corbel-godot corbel_exporting corbel-materials)
    reuse_headers(${target} corbel_common_headers)
endforeach()
# The headers must be found even where the compiler cannot use their precompiled form.
target_include_directories(corbel-materials PRIVATE shared)
target_link_libraries(corbel-materials PRIVATE tl::expected)
include(resources/packaging/install.cmake)
if(CORBEL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

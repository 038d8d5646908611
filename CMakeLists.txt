cmake_minimum_required(VERSION 3.25)
project(Coil VERSION 0.2.0 LANGUAGES CXX)

option(COIL_DESKTOP "Build coil, which needs Qt Quick 3D, as well as coilctl" ON)
option(COIL_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_KEYWORDS)

find_package(PkgConfig REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
if(COIL_DESKTOP)
    find_package(Qt6 REQUIRED COMPONENTS Quick Quick3D ShaderTools Svg)
endif()

add_subdirectory(core)
add_subdirectory(hardware)
add_subdirectory(app)
add_subdirectory(packaging)

if(COIL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

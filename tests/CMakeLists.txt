find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# coil_test(<source> [libraries...]) makes one Qt Test program, named after its source file.
function(coil_test source)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE coil_core Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 180 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(bench)

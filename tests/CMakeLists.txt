find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# coil_test(<source> [ON_DISPLAY] [libraries...]) makes one Qt Test program, named after its source file.
function(coil_test source)
    cmake_parse_arguments(arg ON_DISPLAY "" "" ${ARGN})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE coil_core Qt6::Test ${arg_UNPARSED_ARGUMENTS})
    target_compile_options(${name} PRIVATE -O1) # builds much sooner, and the code under test is unaffected
    if(arg_ON_DISPLAY)
        add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display.sh $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_subdirectory(core)
add_subdirectory(hardware)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(docs)
add_subdirectory(portable)
add_subdirectory(bench)

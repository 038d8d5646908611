set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC OFF)
add_custom_target(benchmarks)

# coil_benchmark(<source> [libraries...]) makes the program that `./dev bench <source's stem>` runs.
function(coil_benchmark source)
    cmake_path(GET source STEM name)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE coil_core ${ARGN})
    add_dependencies(benchmarks bench_${name})
endfunction()

coil_benchmark(engine.cpp coil_common)
coil_benchmark(level_load.cpp)
coil_benchmark(paths.cpp coil_common)
target_compile_definitions(bench_paths PRIVATE COIL_MAPS_FOLDER="${PROJECT_SOURCE_DIR}/../shared/data/maps")
coil_benchmark(rivals.cpp coil_common)
coil_benchmark(duels.cpp coil_common)
coil_benchmark(perfect.cpp)

set(CMAKE_AUTOMOC OFF)
add_custom_target(fuzzers)

# coil_fuzzer(<source> SEEDS <patterns...> LIBRARIES <targets...>) makes the libFuzzer program that
# `./dev fuzz <source's stem>` runs. Any other build only compiles the source, so that lint sees it.
function(coil_fuzzer source)
    cmake_parse_arguments(arg "" "" "SEEDS;LIBRARIES" ${ARGN})
    cmake_path(GET source STEM name)
    if(COIL_FUZZ)
        add_executable(fuzz_${name} ${source})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzzers)
        add_dependencies(fuzzers fuzz_${name})
        file(GLOB seeds CONFIGURE_DEPENDS ${arg_SEEDS})
        file(COPY ${seeds} DESTINATION ${PROJECT_BINARY_DIR}/corpus/${name})
    else()
        add_library(fuzz_${name} OBJECT ${source})
    endif()
    target_link_libraries(fuzz_${name} PRIVATE coil_core ${arg_LIBRARIES})
endfunction()

coil_fuzzer(level.cpp LIBRARIES coil_formats
    SEEDS ${PROJECT_SOURCE_DIR}/tests/app/formats/samples/* ${PROJECT_SOURCE_DIR}/resources/levels/*.coil)
coil_fuzzer(replay.cpp SEEDS ${PROJECT_SOURCE_DIR}/tests/core/replay/kept/* LIBRARIES coil_replay)
coil_fuzzer(party.cpp SEEDS ${CMAKE_CURRENT_LIST_DIR}/party_seeds/* LIBRARIES coil_party)
coil_fuzzer(pack.cpp LIBRARIES coil_storage SEEDS ${CMAKE_CURRENT_SOURCE_DIR}/pack_seeds/*)
coil_fuzzer(rig.cpp LIBRARIES coil_hardware SEEDS ${CMAKE_CURRENT_SOURCE_DIR}/rig_seeds/*)
target_sources(fuzz_rig PRIVATE ${PROJECT_SOURCE_DIR}/hardware/plugins/wled/set_up.cpp)

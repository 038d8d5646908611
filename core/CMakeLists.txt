find_package(Protobuf REQUIRED)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(coil_core STATIC)
coil_sources(coil_core base bots daily frame level look loops match modes rules scene search surface)
target_include_directories(coil_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(coil_core PRIVATE PkgConfig::toml PkgConfig::xxhash)

find_package(Threads REQUIRED)
coil_library(edit PUBLIC coil_core Threads::Threads)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(records ${generated}/core/replay/replay.pb.cc ${generated}/core/replay/replay.pb.h)
add_custom_command(OUTPUT ${records} DEPENDS replay/replay.proto WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND protobuf::protoc --cpp_out=${generated} core/replay/replay.proto)
coil_library(replay PUBLIC coil_core Threads::Threads protobuf::libprotobuf-lite PRIVATE PkgConfig::xxhash PkgConfig::zstd)
target_sources(coil_replay PRIVATE ${records})
target_include_directories(coil_replay PUBLIC ${generated})

coil_precompile(standard coil_core coil_edit coil_replay)

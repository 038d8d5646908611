find_package(Protobuf REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

set(generated ${PROJECT_BINARY_DIR}/generated)
set(records ${generated}/core/replay/replay.pb.cc ${generated}/core/replay/replay.pb.h)
add_custom_command(OUTPUT ${records} DEPENDS replay.proto WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND protobuf::protoc --cpp_out=${generated} core/replay/replay.proto)

add_library(coil_replay STATIC
    coding/change_decoder.cpp
    coding/change_encoder.cpp
    coding/checked_scene.cpp
    coding/forecast.cpp
    coding/gait.cpp
    coding/input_coding.cpp
    coding/keyframe.cpp
    coding/limits.cpp
    file/blocks.cpp
    file/chapter_reader.cpp
    file/compression.cpp
    file/contents.cpp
    file/cursor.cpp
    file/packer.cpp
    file/records.cpp
    file/writer.cpp
    clip.cpp
    playback.cpp
    replay.cpp
    rerun.cpp
    timeline.cpp
    ${records}
)
target_include_directories(coil_replay PUBLIC ${generated})
target_link_libraries(coil_replay PUBLIC coil_core protobuf::libprotobuf-lite PRIVATE PkgConfig::xxhash PkgConfig::zstd)

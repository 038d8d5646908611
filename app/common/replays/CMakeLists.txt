find_package(GIF 5 REQUIRED)
find_package(Threads REQUIRED)

add_library(coil_replays STATIC
    colour_table.cpp
    film.cpp
    gif_encoder.cpp
    mp4_encoder.cpp
    recorder.cpp
    replay_file.cpp
)
target_link_libraries(coil_replays PUBLIC coil_common coil_replay PRIVATE GIF::GIF Threads::Threads)

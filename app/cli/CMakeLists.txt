find_package(Threads REQUIRED)

add_executable(coilctl
    bot_game.cpp
    level_check.cpp
    level_convert.cpp
    level_list.cpp
    level_path.cpp
    level_render.cpp
    main.cpp
    picture.cpp
    replay_export.cpp
    replay_info.cpp
    replay_verify.cpp
    rules.cpp
    sim.cpp
)
target_link_libraries(coilctl PRIVATE coil_common coil_formats coil_replays Threads::Threads)

add_subdirectory(led)

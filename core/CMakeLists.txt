pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_library(coil_core STATIC
    bots/bots.cpp
    bots/drift.cpp
    bots/forager.cpp
    frame/banner.cpp
    frame/frame.cpp
    frame/palette.cpp
    frame/pixel_font.cpp
    level/reach.cpp
    match/board.cpp
    match/cell_set.cpp
    match/match.cpp
    match/turn_queue.cpp
    match/world.cpp
    rules/best_life.cpp
    rules/bounty.cpp
    rules/drop_in.cpp
    rules/food.cpp
    rules/hatchery.cpp
    rules/modes.cpp
    rules/parade.cpp
    rules/respawn.cpp
    rules/rounds.cpp
    rules/scenery.cpp
    rules/seats.cpp
    rules/snakes.cpp
    rules/speed_up.cpp
    scene/hash.cpp
    scene/indexed_scene.cpp
    scene/scene.cpp
    scene/trail.cpp
    search/tracks.cpp
    surface/surface.cpp
    surface/terrain.cpp
)
target_include_directories(coil_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(coil_core PRIVATE PkgConfig::xxhash)

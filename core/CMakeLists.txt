pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

add_library(coil_core STATIC
    bots/bots.cpp
    bots/drift.cpp
    bots/duel.cpp
    bots/food_route.cpp
    bots/forager.cpp
    bots/pockets.cpp
    bots/retreat.cpp
    frame/banner.cpp
    frame/frame.cpp
    frame/palette.cpp
    frame/pixel_font.cpp
    level/drawn_map.cpp
    level/level_check.cpp
    level/level_file.cpp
    level/moving_ai.cpp
    level/reach.cpp
    level/setting_text.cpp
    level/surface_text.cpp
    level/toml_reader.cpp
    level/wording.cpp
    match/board.cpp
    match/cell_set.cpp
    match/match.cpp
    match/turn_queue.cpp
    match/world.cpp
    rules/best_life.cpp
    rules/bounty.cpp
    rules/configure.cpp
    rules/drop_in.cpp
    rules/food.cpp
    rules/hatchery.cpp
    rules/modes.cpp
    rules/one_life.cpp
    rules/parade.cpp
    rules/power_ups.cpp
    rules/respawn.cpp
    rules/rising_walls.cpp
    rules/rival_pilot.cpp
    rules/rivals.cpp
    rules/rounds.cpp
    rules/scenery.cpp
    rules/seats.cpp
    rules/snakes.cpp
    rules/speed_up.cpp
    rules/wall_sites.cpp
    scene/hash.cpp
    scene/indexed_scene.cpp
    scene/scene.cpp
    scene/trail.cpp
    search/a_star.cpp
    search/distance.cpp
    search/rectangle_search.cpp
    search/route.cpp
    search/sight.cpp
    search/square_search.cpp
    search/tracks.cpp
    surface/surface.cpp
    surface/terrain.cpp
)
target_include_directories(coil_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(coil_core PRIVATE PkgConfig::toml PkgConfig::xxhash)

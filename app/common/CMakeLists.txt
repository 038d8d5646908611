find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)

add_library(coil_common STATIC
    bitmap.cpp
    campaign.cpp
    folders.cpp
    level_library.cpp
    live_match.cpp
    match_options.cpp
    path_queries.cpp
    read_file.cpp
    score_key.cpp
    write_file.cpp
)
target_link_libraries(coil_common PUBLIC coil_core Qt6::Core)
target_link_libraries(coil_common PUBLIC CLI11::CLI11 PRIVATE PNG::PNG)

file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.coil)
qt_add_resources(coil_common levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})

add_subdirectory(formats)
add_subdirectory(led)
add_subdirectory(pads)
add_subdirectory(players)
add_subdirectory(replays)
add_subdirectory(scores)
add_subdirectory(sdl)
add_subdirectory(usage)

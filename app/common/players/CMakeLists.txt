add_library(coil_players STATIC
    grip.cpp
    players.cpp
    seating.cpp
)
set_target_properties(coil_players PROPERTIES AUTOMOC ON)
target_link_libraries(coil_players PUBLIC coil_common coil_pads)

add_library(coil_led STATIC
    fitting.cpp
    level_fit.cpp
    picture_fit.cpp
    playlist.cpp
    remote_pads.cpp
    rig_store.cpp
    stop_signals.cpp
)
target_link_libraries(coil_led PUBLIC coil_common coil_hardware coil_pads)
add_dependencies(coil_led coil_plugins)

# The game without a display.
add_library(coil_arcade STATIC
    arcade.cpp
    arcade_menu.cpp
    captions.cpp
    signboard.cpp
)
target_link_libraries(coil_arcade PUBLIC coil_led coil_players coil_scores)

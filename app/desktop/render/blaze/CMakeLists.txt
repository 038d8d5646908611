target_sources(coil_desktop PRIVATE
    air_art.cpp
    fire_texture.cpp
    fireworks.cpp
    serpent_art.cpp
    spine.cpp
    town_art.cpp
    town_picture.cpp
    villager_art.cpp
)

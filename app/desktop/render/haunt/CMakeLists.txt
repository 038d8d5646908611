target_sources(coil_desktop PRIVATE
    girl_art.cpp
    lamplight.cpp
    lock_art.cpp
    monster_art.cpp
    shadow_caster.cpp
)

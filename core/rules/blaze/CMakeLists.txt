target_sources(coil_core PRIVATE
    abilities.cpp
    buildings.cpp
    crowd.cpp
    flames.cpp
    ice.cpp
    serpents.cpp
    summoning.cpp
    tails.cpp
    town_check.cpp
    town_plan.cpp
    vertebrae.cpp
    villagers.cpp
)

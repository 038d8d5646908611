target_sources(coil_core PRIVATE
    darkness.cpp
    girls.cpp
    lives.cpp
    locks/escape.cpp
    locks/hiding_places.cpp
    locks/keys.cpp
    locks/lock_things.cpp
    monsters/behaviours.cpp
    monsters/breeds.cpp
    monsters/lairs.cpp
    monsters/monsters.cpp
    monsters/pack.cpp
    monsters/router.cpp
    school/floor_plan.cpp
    school/school.cpp
    school/wings.cpp
)

pkg_check_modules(sdl2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)

add_library(coil_sound STATIC
    mixer.cpp
    recipes.cpp
    speaker.cpp
    synth.cpp
)
set_target_properties(coil_sound PROPERTIES AUTOMOC ON)
target_link_libraries(coil_sound PUBLIC coil_sdl Qt6::Core PRIVATE PkgConfig::sdl2_mixer)

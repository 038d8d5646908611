add_library(coil_pads STATIC
    gamepads.cpp
    pad_numbers.cpp
    stick.cpp
)
set_target_properties(coil_pads PROPERTIES AUTOMOC ON)
target_link_libraries(coil_pads PUBLIC coil_sdl Qt6::Core)

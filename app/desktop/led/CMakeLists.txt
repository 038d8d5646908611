target_sources(coil_desktop PRIVATE
    calibration.cpp
    led_model.cpp
    led_preview.cpp
    led_source.cpp
    led_status.cpp
    own_rig.cpp
    panels_form.cpp
    rig_form.cpp
)
target_include_directories(coil_desktop PRIVATE .)
target_link_libraries(coil_desktop PUBLIC coil_led)

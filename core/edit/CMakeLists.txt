add_library(coil_edit STATIC
    bot_trial.cpp
    chart.cpp
    clip.cpp
    clip_text.cpp
    generators.cpp
    layouts.cpp
    level_delta.cpp
    paint.cpp
    pieces.cpp
    resize.cpp
    rule_edits.cpp
    ruler.cpp
    selection.cpp
    shapes.cpp
    splice.cpp
    symmetry.cpp
    things.cpp
    transfer.cpp
)
target_link_libraries(coil_edit PUBLIC coil_core)

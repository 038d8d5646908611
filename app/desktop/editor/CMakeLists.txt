target_sources(coil_desktop PRIVATE
    canvas/canvas_model.cpp
    canvas/grid_lines.cpp
    canvas/look.cpp
    canvas/markers.cpp
    canvas/picking.cpp
    canvas/still_life.cpp
    checks/bot_test.cpp
    checks/live_checks.cpp
    editor_model.cpp
    files/level_files.cpp
    files/recovery.cpp
    forms/campaign_proposal.cpp
    forms/inspector.cpp
    forms/level_form.cpp
    forms/proposal.cpp
    forms/proposals.cpp
    forms/rules_form.cpp
    level_document.cpp
    tools/gestures.cpp
    tools/palette.cpp
    tools/selection_model.cpp
    tools/toolbox.cpp
)
target_include_directories(coil_desktop PRIVATE . canvas checks files forms tools)
target_link_libraries(coil_desktop PUBLIC coil_edit coil_formats)

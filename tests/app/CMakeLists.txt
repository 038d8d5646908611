find_package(Qt6 REQUIRED COMPONENTS Sql)
coil_test(pads_test.cpp coil_pads)
coil_test(scores_test.cpp coil_scores Qt6::Sql)
coil_test(sound_test.cpp coil_sound)
coil_test(common/match_setup_test.cpp coil_common)
coil_test(formats/formats_test.cpp coil_formats)
target_compile_definitions(formats_test PRIVATE COIL_SOURCE="${PROJECT_SOURCE_DIR}")

find_package(Qt6 REQUIRED COMPONENTS Gui)
coil_test(cli/coilctl_test.cpp Qt6::Gui)
add_dependencies(coilctl_test coilctl)
target_compile_definitions(coilctl_test PRIVATE
    COILCTL="$<TARGET_FILE:coilctl>" RULES_PAGE="${PROJECT_SOURCE_DIR}/docs/rules.md")

coil_test(desktop/home_test.cpp coil_desktop)
coil_test(desktop/play_test.cpp coil_desktop)
coil_test(desktop/window_test.cpp ON_DISPLAY coil_desktop coil_desktopplugin)
add_dependencies(window_test coil)
target_compile_definitions(window_test PRIVATE COIL="$<TARGET_FILE:coil>")

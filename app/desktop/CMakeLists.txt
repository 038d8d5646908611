if(NOT TARGET Qt6::ShaderToolsPrivate)
    find_package(Qt6 REQUIRED COMPONENTS ShaderToolsPrivate)
endif()
add_subdirectory(sound)

set(CMAKE_AUTOMOC ON)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

qt_add_library(coil_desktop STATIC
    application.cpp
    frame_clock.cpp
    graphics.cpp
    home/home_model.cpp
    home/level_shelf.cpp
    home/match_form.cpp
    input/command.h
    input/key_bindings.cpp
    input/menu_keys.cpp
    job.cpp
    play/controls.cpp
    play/gauges.cpp
    play/ghost.cpp
    play/hud_model.cpp
    play/mode_guide.cpp
    play/play_model.cpp
    play/recording.cpp
    play/score_board.cpp
    play/showing.cpp
    play/soundtrack.cpp
    play/view_model.cpp
    render/atlas.cpp
    render/camera.cpp
    render/cell_textures.cpp
    render/cube_camera.cpp
    render/figures.cpp
    render/flat_camera.cpp
    render/ground.cpp
    render/item_art.cpp
    render/items.cpp
    render/layout.cpp
    render/liveries.h
    render/mesh.cpp
    render/minimap.cpp
    render/motion.cpp
    render/particles.cpp
    render/picture.cpp
    render/ribbons.cpp
    render/scenes.h
    render/search_overlay.cpp
    render/sprite.cpp
    render/tilted_camera.cpp
    render/viewpoint.cpp
    settings/preferences.cpp
    settings/settings_file.cpp
    worker.cpp
)
target_link_libraries(coil_desktop PUBLIC coil_common coil_players coil_scores coil_sound Qt6::Quick Qt6::Quick3D Qt6::Svg)
target_link_libraries(coil_desktop PRIVATE Qt6::ShaderToolsPrivate)
# Qt's generated type registration includes headers by their bare names.
target_include_directories(coil_desktop PRIVATE . home input play render settings)
# The heavy work is in core. Here -O2 is as fast, and builds sooner.
target_compile_options(coil_desktop PRIVATE $<$<CONFIG:Release>:-O2>)

add_subdirectory(editor)
add_subdirectory(files)
add_subdirectory(forms)
add_subdirectory(led)
add_subdirectory(render/haunt)
add_subdirectory(render/blaze)
add_subdirectory(replay)

include(${PROJECT_SOURCE_DIR}/qml/module.cmake)
include(${PROJECT_SOURCE_DIR}/resources/pictures.cmake)

qt_add_executable(coil benchmark.cpp launch_options.cpp main.cpp)
target_link_libraries(coil PRIVATE coil_desktop coil_desktopplugin)

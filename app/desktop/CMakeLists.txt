find_package(Qt6 REQUIRED COMPONENTS DBus)
if(NOT TARGET Qt6::ShaderToolsPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate ShaderToolsPrivate)
endif()
pkg_check_modules(audio REQUIRED SDL2_mixer fluidsynth) # Only linked: their flags would not fit the precompiled header.
find_file(COIL_SOUND_FONT TimGM6mb.sf2 PATH_SUFFIXES share/sounds/sf2 share/soundfonts REQUIRED)
pkg_check_modules(xcb_screensaver REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-screensaver)

set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/launch/")
file(GLOB_RECURSE drawing CONFIGURE_DEPENDS render/*.cpp)
list(REMOVE_ITEM sources ${drawing})
qt_add_library(coil_desktop STATIC ${sources})
set_target_properties(coil_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(coil_desktop PUBLIC coil_led Qt6::Quick Qt6::Quick3D Qt6::Svg)
target_link_libraries(coil_desktop PRIVATE
    ${audio_LINK_LIBRARIES} PkgConfig::xcb_screensaver Qt6::DBus Qt6::GuiPrivate Qt6::ShaderToolsPrivate)
target_compile_definitions(coil_desktop PRIVATE COIL_SOUND_FONT="${COIL_SOUND_FONT}")

# Qt's generated type registration includes headers by their bare names.
list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(coil_desktop PRIVATE ${folders})
# The heavy work is in core and in drawing. The rest is as fast at -O1, and builds sooner.
target_compile_options(coil_desktop PRIVATE $<$<CONFIG:Release>:-O1>)
add_library(coil_render OBJECT ${drawing})
target_link_libraries(coil_render PRIVATE coil_led Qt6::Quick Qt6::Quick3D Qt6::Svg)
target_compile_options(coil_render PRIVATE $<$<CONFIG:Release>:-O2>)
target_sources(coil_desktop PRIVATE $<TARGET_OBJECTS:coil_render>)

include(${PROJECT_SOURCE_DIR}/qml/module.cmake)
include(${PROJECT_SOURCE_DIR}/resources/pictures.cmake)
include(${PROJECT_SOURCE_DIR}/resources/translations.cmake)
# What Qt generates only passes calls on.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/coil_desktop_autogen/mocs_compilation.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/coil_desktop_qmltyperegistrations.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)

qt_add_executable(coil)
set_target_properties(coil PROPERTIES AUTOMOC ON)
coil_sources(coil launch)
target_link_libraries(coil PRIVATE coil_desktop coil_desktopplugin coil_usage)
target_compile_options(coil PRIVATE $<$<CONFIG:Release>:-Og>)
coil_precompile(quick coil_render coil_desktop coil)

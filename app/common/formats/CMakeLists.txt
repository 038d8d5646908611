find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

add_library(coil_formats STATIC
    formats.cpp
    nibbles.cpp
    wall_picture.cpp
    tiled/element.cpp
    tiled/export.cpp
    tiled/ground.cpp
    tiled/import.cpp
    tiled/layer_data.cpp
    tiled/map.cpp
    tiled/object.cpp
    tiled/tilesets.cpp
    tiled/xml.cpp
)
target_link_libraries(coil_formats PUBLIC coil_common coil_edit PRIVATE PkgConfig::zstd ZLIB::ZLIB)

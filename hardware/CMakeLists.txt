find_package(Threads REQUIRED)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

# Where plugins lie, from the folder above the programs'.
set(COIL_PLUGIN_FOLDER lib/coil/plugins)

add_library(coil_hardware STATIC)
coil_sources(coil_hardware calibration output rig)
set_target_properties(coil_hardware PROPERTIES AUTOMOC ON)
target_compile_definitions(coil_hardware PRIVATE COIL_PLUGIN_FOLDER="${COIL_PLUGIN_FOLDER}")
target_link_libraries(coil_hardware PUBLIC coil_core Qt6::Core Threads::Threads PRIVATE PkgConfig::toml)
coil_precompile(qt coil_hardware)

add_subdirectory(plugins)

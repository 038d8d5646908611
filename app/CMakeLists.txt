find_package(CLI11 REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

coil_library(base PUBLIC coil_core Qt6::Core Threads::Threads)
coil_library(storage PUBLIC coil_base coil_hardware coil_replay PRIVATE PkgConfig::zip Qt6::Sql)
coil_library(formats PUBLIC coil_edit coil_storage PRIVATE GIF::GIF PkgConfig::zstd PNG::PNG ZLIB::ZLIB)
coil_library(game PUBLIC coil_storage PkgConfig::sdl2)
coil_library(led PUBLIC coil_formats coil_game)
coil_library(usage PUBLIC coil_game CLI11::CLI11)
set_target_properties(coil_storage coil_game PROPERTIES AUTOMOC ON)
add_dependencies(coil_led coil_plugins)
target_compile_definitions(coil_usage PRIVATE COIL_VERSION="${PROJECT_VERSION}")

file(GLOB levels CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/levels/*.coil ${PROJECT_SOURCE_DIR}/resources/campaigns/*.coilcampaign)
qt_add_resources(coil_storage levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})

add_executable(coilctl)
coil_sources(coilctl cli)
target_link_libraries(coilctl PRIVATE coil_led coil_usage)

coil_precompile(qt coil_base coil_storage coil_formats coil_game coil_led coil_usage coilctl)
# Reading a command line takes no time, and optimising CLI11 takes long.
target_compile_options(coil_usage PRIVATE $<$<CONFIG:Release>:-Og>)
# These wait for devices and files, and have no inner loops.
target_compile_options(coil_game PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(coil_storage PRIVATE $<$<CONFIG:Release>:-O1>)

if(COIL_DESKTOP)
    add_subdirectory(desktop)
endif()

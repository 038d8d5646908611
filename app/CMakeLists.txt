find_package(CLI11 REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network WebSockets)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2>=2.24)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

coil_library(base PUBLIC coil_core Qt6::Core Threads::Threads)
coil_library(storage PUBLIC coil_base coil_hardware coil_replay PRIVATE PkgConfig::zip Qt6::Sql)
coil_library(formats PUBLIC coil_edit coil_storage PRIVATE GIF::GIF PkgConfig::zstd PNG::PNG ZLIB::ZLIB)
coil_library(game PUBLIC coil_storage PkgConfig::sdl2)
coil_library(party PUBLIC coil_edit coil_game Qt6::Network PRIVATE PkgConfig::qrcodegen Qt6::WebSockets)
coil_library(led PUBLIC coil_formats coil_party)
coil_library(usage PUBLIC coil_party CLI11::CLI11)
set_target_properties(coil_storage coil_game coil_party PROPERTIES AUTOMOC ON)
add_dependencies(coil_led coil_plugins)
target_compile_definitions(coil_usage PRIVATE COIL_VERSION="${PROJECT_VERSION}")

file(GLOB levels CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/levels/*.coil ${PROJECT_SOURCE_DIR}/resources/campaigns/*.coilcampaign)
qt_add_resources(coil_storage levels PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels})
file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/web/*)
qt_add_resources(coil_party page PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${page})

add_executable(coilctl)
coil_sources(coilctl cli)
target_link_libraries(coilctl PRIVATE coil_led coil_usage)

coil_precompile(qt coil_base coil_storage coil_formats coil_game coil_party coil_led coil_usage coilctl)
# Reading a command line takes no time, and optimising CLI11 takes long.
target_compile_options(coil_usage PRIVATE $<$<CONFIG:Release>:-Og>)
# These wait for devices and files, and have no inner loops.
target_compile_options(coil_game PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(coil_party PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_options(coil_storage PRIVATE $<$<CONFIG:Release>:-O1>)

if(COIL_DESKTOP)
    add_subdirectory(desktop)
endif()

pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

add_library(coil_sdl STATIC sdl_subsystem.cpp)
target_include_directories(coil_sdl PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(coil_sdl PUBLIC PkgConfig::sdl2)

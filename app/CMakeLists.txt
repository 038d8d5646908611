add_subdirectory(common)
add_subdirectory(desktop/sound)

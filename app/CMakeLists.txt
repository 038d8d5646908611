add_subdirectory(common)
add_subdirectory(desktop/sound)
add_subdirectory(cli)

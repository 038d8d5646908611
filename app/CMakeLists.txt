add_subdirectory(common)
add_subdirectory(desktop)
add_subdirectory(cli)

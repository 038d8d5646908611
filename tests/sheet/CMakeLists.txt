# The program that `./dev sheet` runs.
add_executable(sheet sheet.cpp)
target_link_libraries(sheet PRIVATE coil_desktop coil_desktopplugin Qt6::Test)
coil_precompile(quick sheet)

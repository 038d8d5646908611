find_package(Qt6 REQUIRED COMPONENTS QuickTest)
coil_test(panels_test.cpp ON_DISPLAY coil_desktop coil_desktopplugin Qt6::QuickTest)
target_compile_definitions(panels_test PRIVATE QUICK_TEST_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

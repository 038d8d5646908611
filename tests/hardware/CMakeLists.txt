add_library(coil_receivers STATIC receivers/matrix_server.cpp receivers/receiver.cpp receivers/wled.cpp)
set_target_properties(coil_receivers PROPERTIES AUTOMOC OFF)
target_include_directories(coil_receivers PUBLIC ${PROJECT_SOURCE_DIR})

add_subdirectory(${PROJECT_SOURCE_DIR}/hardware/example example)

coil_test(hub75_test.cpp coil_scanning)
coil_test(rig_test.cpp coil_hardware)
coil_test(network_test.cpp coil_led coil_receivers coil_sockets)
add_dependencies(network_test raw)
target_compile_definitions(network_test PRIVATE
    COIL_PLUGINS="$<TARGET_FILE_DIR:coil_ddp>" COIL_EXAMPLE_PLUGINS="$<TARGET_FILE_DIR:raw>")

coil_test(receivers_test.cpp coil_led coil_receivers)
target_compile_definitions(receivers_test PRIVATE COIL_PLUGINS="$<TARGET_FILE_DIR:coil_ddp>")

# Run by `./dev gpio-sim` only.
add_executable(gpio_sim_test gpio_sim/gpio_sim_test.cpp)
target_link_libraries(gpio_sim_test PRIVATE coil_led Qt6::Test)
target_compile_options(gpio_sim_test PRIVATE -O1)

find_package(Qt6 REQUIRED COMPONENTS WebSockets)

coil_test(arcade_test.cpp coil_led)
coil_test(led_looks_test.cpp coil_led)
coil_test(shelf_test.cpp coil_led Qt6::WebSockets)
coil_test(led_commands_test.cpp coil_led coil_receivers)
add_dependencies(led_commands_test coilctl)
target_compile_definitions(led_commands_test PRIVATE COILCTL="$<TARGET_FILE:coilctl>")

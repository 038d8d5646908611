set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include_directories(${PROJECT_SOURCE_DIR})

# A program that loads plugins depends on this.
add_custom_target(coil_plugins)

# coil_plugin(<name> [libraries...]) makes a plugin of <name>/<name>.cpp.
function(coil_plugin name)
    add_library(coil_${name} MODULE ${name}/${name}.cpp)
    set_target_properties(coil_${name} PROPERTIES
        AUTOMOC ON
        PREFIX ""
        OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${COIL_PLUGIN_FOLDER}
    )
    target_link_libraries(coil_${name} PRIVATE Qt6::Core ${ARGN})
    coil_precompile(qt coil_${name})
    add_dependencies(coil_plugins coil_${name})
    install(TARGETS coil_${name} DESTINATION ${COIL_PLUGIN_FOLDER} COMPONENT coilctl)
endfunction()

add_library(coil_sockets STATIC support/datagram_link.cpp support/ddp_link.cpp support/socket.cpp)
target_link_libraries(coil_sockets PUBLIC Threads::Threads)

coil_plugin(artnet coil_sockets)
coil_plugin(ddp coil_sockets)
coil_plugin(ft coil_sockets)
coil_plugin(sacn coil_sockets)

find_package(Qt6 REQUIRED COMPONENTS Network SerialPort)
coil_plugin(adalight Qt6::SerialPort)
coil_plugin(wled coil_sockets Qt6::Network)
target_sources(coil_wled PRIVATE wled/set_up.cpp)

find_package(Protobuf REQUIRED)
protobuf_generate_cpp(message_sources message_headers matrixserver/messages.proto)
set_source_files_properties(${message_sources} ${message_headers} PROPERTIES SKIP_AUTOMOC ON)
coil_plugin(matrixserver coil_sockets protobuf::libprotobuf-lite)
target_sources(coil_matrixserver PRIVATE
    matrixserver/cobs.cpp
    matrixserver/server_connection.cpp
    matrixserver/joysticks.cpp
    ${message_sources}
)
target_include_directories(coil_matrixserver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

pkg_check_modules(gpiod REQUIRED IMPORTED_TARGET libgpiod>=1.6)
add_library(coil_gpio STATIC gpio/chips.cpp gpio/lines_v1.cpp gpio/lines_v2.cpp)
target_link_libraries(coil_gpio PRIVATE PkgConfig::gpiod)

add_library(coil_scanning STATIC hub75/bit_planes.cpp hub75/cleanup_process.cpp hub75/scanner.cpp hub75/wiring.cpp)

coil_plugin(buttons coil_gpio)
coil_plugin(hub75 coil_gpio coil_scanning)

add_library(coil_common STATIC
    folders.cpp
)
target_link_libraries(coil_common PUBLIC coil_core Qt6::Core)

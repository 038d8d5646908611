target_sources(coil_core PRIVATE
    enclosure.cpp
    fence.cpp
    loop_finder.cpp
    node_index.cpp
)

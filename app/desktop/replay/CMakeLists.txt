target_sources(coil_desktop PRIVATE
    library/library.cpp
    library/notes.cpp
    library/shelved.cpp
    library/thumbnail.cpp
    replays_model.cpp
    scrubber/exporter.cpp
    scrubber/moments.cpp
    scrubber/screening.cpp
    scrubber/scrubber.cpp
    scrubber/timeline_graph.cpp
    scrubber/transport.cpp
    wording.cpp
)
target_include_directories(coil_desktop PRIVATE . library scrubber)
target_link_libraries(coil_desktop PUBLIC coil_replays)

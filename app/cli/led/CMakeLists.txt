target_sources(coilctl PRIVATE
    calibrate.cpp
    list.cpp
    play.cpp
    session.cpp
    show.cpp
    test.cpp
)
target_link_libraries(coilctl PRIVATE coil_arcade)

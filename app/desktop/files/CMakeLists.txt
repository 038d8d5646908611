target_sources(coil_desktop PRIVATE file_browser.cpp)
target_include_directories(coil_desktop PRIVATE .)

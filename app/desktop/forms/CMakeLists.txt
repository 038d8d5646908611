target_sources(coil_desktop PRIVATE form_model.cpp)
target_include_directories(coil_desktop PRIVATE .)

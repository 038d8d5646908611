target_sources(coil_common PRIVATE completion.cpp man_page.cpp usage.cpp)
target_compile_definitions(coil_common PRIVATE COIL_VERSION="${PROJECT_VERSION}")

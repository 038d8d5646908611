find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_executable(list_texts list_texts.cpp)
target_link_libraries(list_texts PRIVATE coil_led)
target_compile_definitions(list_texts PRIVATE COIL_PLUGINS="$<TARGET_FILE_DIR:coil_ddp>")
target_compile_options(list_texts PRIVATE -O1)
coil_precompile(qt list_texts)

set(refresh ${CMAKE_CURRENT_SOURCE_DIR}/refresh.sh)
set(catalogues ${PROJECT_SOURCE_DIR}/resources/translations)
add_custom_target(refresh_translations USES_TERMINAL
    COMMAND ${refresh} $<TARGET_FILE:Qt6::lupdate> $<TARGET_FILE:list_texts> ${catalogues})

coil_test(language_test.cpp coil_desktop)
coil_test(catalogue_test.cpp)
add_dependencies(catalogue_test list_texts)
target_compile_definitions(catalogue_test PRIVATE REFRESH="${refresh}" CATALOGUES="${catalogues}"
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LIST_TEXTS="$<TARGET_FILE:list_texts>")

add_test(NAME manual COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:coilctl> $<TARGET_FILE_DIR:raw>)

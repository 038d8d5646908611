add_test(NAME hashes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hashes.sh $<TARGET_FILE:coilctl>)

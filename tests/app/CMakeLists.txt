find_package(Qt6 REQUIRED COMPONENTS Sql)
coil_test(pads_test.cpp coil_pads)
coil_test(scores_test.cpp coil_scores Qt6::Sql)
coil_test(sound_test.cpp coil_sound)

target_sources(coil_core PRIVATE dread.cpp escapist.cpp lookout.cpp)

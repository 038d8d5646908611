target_sources(coil_core PRIVATE escapist.cpp getaway.cpp lookout.cpp vicinity.cpp)

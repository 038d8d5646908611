coil_test(surface/surface_test.cpp)

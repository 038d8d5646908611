# A plugin that builds on its own. It needs only Qt Core and Coil's headers.
cmake_minimum_required(VERSION 3.25)
project(RawPlugin LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)

add_library(raw MODULE raw.cpp)
set_target_properties(raw PROPERTIES AUTOMOC ON CXX_STANDARD 20)
target_include_directories(raw PRIVATE ../..)
target_link_libraries(raw PRIVATE Qt6::Core)

add_library(coil_scores STATIC
    score_file.cpp
    score_store.cpp
    scores.cpp
)
set_target_properties(coil_scores PROPERTIES AUTOMOC ON)
target_include_directories(coil_scores PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(coil_scores PUBLIC Qt6::Core PRIVATE Qt6::Sql)

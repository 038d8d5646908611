target_sources(coil_core PRIVATE
    helm.cpp
    lasso_planner.cpp
    raider.cpp
)

# Most of a file's compile time goes into the headers of the standard library and Qt, so those are parsed once.
# A target can use one of three sets, if it links the libraries of that set.
set(standard_headers <algorithm> <array> <chrono> <cmath> <deque> <functional> <map> <memory> <optional> <ranges>
    <span> <string> <variant> <vector>)
set(qt_headers ${standard_headers} <QCoreApplication> <QDateTime> <QDir> <QJsonObject> <QLoggingCategory>
    <QThreadPool> <QTimer> <QVariant>)
set(quick_headers ${qt_headers} <QAbstractListModel> <QPainter> <QQmlEngine> <QQuickItem> <QQuickWindow>)

add_compile_definitions(_REENTRANT) # SDL defines it, and all that share a precompiled header must agree.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/empty.cpp CONTENT "")
function(coil_header_set name)
    add_library(${name}_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/generated/empty.cpp)
    target_precompile_headers(${name}_headers PRIVATE ${${name}_headers})
    target_link_libraries(${name}_headers PRIVATE ${ARGN})
endfunction()
coil_header_set(standard)
coil_header_set(qt Qt6::Core)
if(COIL_DESKTOP)
    coil_header_set(quick Qt6::Quick)
endif()

# coil_precompile(<standard|qt|quick> <targets...>)
function(coil_precompile set)
    foreach(target IN LISTS ARGN)
        target_precompile_headers(${target} REUSE_FROM ${set}_headers)
    endforeach()
endfunction()

# Makes every QML file here, with the types of coil_desktop, into the module `Coil`.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.qml)
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/Commands.qml ${CMAKE_CURRENT_LIST_DIR}/Format.qml
    ${CMAKE_CURRENT_LIST_DIR}/Style.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_qml_module(coil_desktop
    URI Coil
    VERSION 1.0
    RESOURCE_PREFIX /
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES ${qml_files}
)
# The bindings are layout, and do not need to be fast. Byte code alone builds several times as quickly.
set_target_properties(coil_desktop PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)

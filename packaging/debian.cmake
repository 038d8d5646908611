# Makes a .deb of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Coil project <coil@example.invalid>")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Snake, on flat arenas and on a cube")

set(CPACK_DEBIAN_COILCTL_PACKAGE_NAME coilctl)
set(CPACK_DEBIAN_COILCTL_DESCRIPTION "This package needs no display. It plays on LED cubes, runs bots, and checks,
converts and exports levels and replays.")
set(CPACK_DEBIAN_COILCTL_PACKAGE_DEPENDS libqt6sql6-sqlite)
set(CPACK_DEBIAN_COILCTL_PACKAGE_SUGGESTS ffmpeg)

set(CPACK_DEBIAN_COIL_PACKAGE_NAME coil)
set(CPACK_DEBIAN_COIL_DESCRIPTION "The game in a window: seven modes, a level editor, replays and an LED preview.")
# dpkg-shlibdeps cannot see QML imports, Qt's plugins, fonts or instruments.
string(JOIN ", " CPACK_DEBIAN_COIL_PACKAGE_DEPENDS "coilctl (= ${PROJECT_VERSION})"
    fonts-inter libgl1-mesa-dri qt6-qpa-plugins timgm6mb-soundfont
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window qml6-module-quick3d)
set(CPACK_DEBIAN_COIL_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n, qt6-wayland")

include(CPack)

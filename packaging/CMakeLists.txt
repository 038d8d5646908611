# What is installed. The component `coilctl` stands alone, and `coil` adds the window to it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# Installs a program with its man page and shell completions, as the component of its name.
function(coil_install_program program)
    install(TARGETS ${program} COMPONENT ${program})
    install(CODE "
        set(page \"${CMAKE_CURRENT_BINARY_DIR}/${program}.6\")
        execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:${program}>\" --man
            COMMAND gzip --best --no-name OUTPUT_FILE \"\${page}.gz\" COMMAND_ERROR_IS_FATAL ANY)
    " COMPONENT ${program})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6
        COMPONENT ${program})

    set(shells bash zsh fish)
    set(folders bash-completion/completions zsh/vendor-completions fish/vendor_completions.d)
    set(names ${program} _${program} ${program}.fish)
    foreach(shell folder name IN ZIP_LISTS shells folders names)
        configure_file(completion.${shell}.in ${shell}/${name} @ONLY)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${shell}/${name} DESTINATION ${data}/${folder} COMPONENT ${program})
    endforeach()
endfunction()

coil_install_program(coilctl)
install(FILES coil-led.service DESTINATION lib/systemd/system COMPONENT coilctl)
install(PROGRAMS cube-menu-launcher.sh DESTINATION ${data}/coil COMPONENT coilctl)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/coil COMPONENT coilctl)
install(DIRECTORY ../docs DESTINATION ${data}/doc/coil COMPONENT coilctl)

if(COIL_DESKTOP)
    set(id games.coil.Coil)
    coil_install_program(coil)
    install(FILES ${id}.desktop DESTINATION ${data}/applications COMPONENT coil)
    install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT coil)
    install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml COMPONENT coil)
    install(FILES ../resources/icons/coil.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg
        COMPONENT coil)
endif()

include(debian.cmake)

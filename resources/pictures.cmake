# Builds the art, icons and shaders into coil_desktop.
set(resources ${CMAKE_CURRENT_LIST_DIR})
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS
    ${resources}/art/*.svg ${resources}/icons/*.svg ${resources}/shaders/*.vert ${resources}/shaders/*.frag)
qt_add_resources(coil_desktop pictures PREFIX / BASE ${resources} FILES ${pictures})

# A custom material cannot include files, so each look is joined here to the shared code that it needs.
function(coil_look name)
    set(code "")
    foreach(part IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources}/shaders/${part}.glsl)
        file(READ ${resources}/shaders/${part}.glsl text)
        string(APPEND code "${text}\n")
    endforeach()
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/shaders/${name}.frag)
    file(CONFIGURE OUTPUT ${joined} CONTENT "${code}" @ONLY)
    set(looks ${looks} ${joined} PARENT_SCOPE)
endfunction()

foreach(theme glacier glow lawn neon ribbon school snow)
    foreach(ground busy bodiless empty)
        string(REPLACE busy "" flag ${ground}) # the part that leaves code out
        coil_look(${theme}_${ground} face ${flag} state cells light waves ${theme})
        coil_look(${theme}_${ground}_dark face ${flag} dark state cells unseen light waves ${theme})
    endforeach()
    coil_look(${theme}_bare face bare waves ${theme})
    coil_look(${theme}_sketch face state sketch waves ${theme})
endforeach()
coil_look(shading face state shading)
coil_look(fire face state waves fire)
coil_look(unseen face unseen)
coil_look(leds face state leds)
coil_look(overlay face state overlay)
qt_add_resources(coil_desktop looks PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${looks})

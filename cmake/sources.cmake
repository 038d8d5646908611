# coil_sources(<target> <folders...>) gives a target every source in and below these folders, so that a new file
# needs no line here.
function(coil_sources target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    target_sources(${target} PRIVATE ${files})
endfunction()

# coil_library(<name> [libraries...]) makes the library coil_<name> from the folder <name>.
function(coil_library name)
    add_library(coil_${name} STATIC)
    coil_sources(coil_${name} ${name})
    target_link_libraries(coil_${name} ${ARGN})
endfunction()

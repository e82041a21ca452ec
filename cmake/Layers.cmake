# Holds a target to the project's warnings. A project that embeds this one keeps its own.
function(breakerboard_strict target)
    if(PROJECT_IS_TOP_LEVEL)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Werror)
    endif()
endfunction()

# Makes the current folder the library breakerboard::<name>, included as <breakerboard/<name>/...>.
# Each layer has an include root of its own, so including a layer that is not linked does not compile.
function(breakerboard_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(breakerboard_${name} STATIC ${sources})
    add_library(breakerboard::${name} ALIAS breakerboard_${name})

    set(root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root}/breakerboard)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/breakerboard/${name} SYMBOLIC)
    target_include_directories(breakerboard_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
    target_compile_features(breakerboard_${name} PUBLIC cxx_std_20)
    set_target_properties(breakerboard_${name} PROPERTIES EXPORT_NAME ${name})
    breakerboard_strict(breakerboard_${name})
endfunction()

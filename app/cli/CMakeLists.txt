add_subdirectory(server)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h commands/* options/*)
add_executable(breakerctl ${sources})
target_include_directories(breakerctl PRIVATE .)
target_link_libraries(breakerctl PRIVATE breakerboard::options breakerboard::server)
breakerboard_strict(breakerctl)
add_dependencies(programs breakerctl)

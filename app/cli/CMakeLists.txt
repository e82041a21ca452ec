add_executable(breakerctl main.cpp snapshot_command.cpp)
target_link_libraries(breakerctl PRIVATE breakerboard::options)
breakerboard_strict(breakerctl)
add_dependencies(programs breakerctl)

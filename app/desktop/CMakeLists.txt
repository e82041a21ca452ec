find_package(Qt6Keychain REQUIRED)

breakerboard_layer(desktop)
target_link_libraries(breakerboard_desktop PUBLIC breakerboard::widgets PRIVATE Qt6Keychain::Qt6Keychain)

add_executable(breakerboard main.cpp)
target_link_libraries(breakerboard PRIVATE breakerboard::desktop breakerboard::options)
breakerboard_strict(breakerboard)
add_dependencies(programs breakerboard)

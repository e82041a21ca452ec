find_package(Qt6Keychain REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus LinguistTools)

breakerboard_layer(desktop)
target_link_libraries(breakerboard_desktop PUBLIC breakerboard::widgets PRIVATE Qt6::DBus Qt6Keychain::Qt6Keychain)
set_target_properties(breakerboard_desktop PROPERTIES AUTOMOC ON)

set(catalogue ${PROJECT_SOURCE_DIR}/resources/translations/zh_CN.ts)
add_custom_command(OUTPUT zh_CN.qm COMMAND Qt6::lrelease -silent ${catalogue} -qm zh_CN.qm DEPENDS ${catalogue} VERBATIM)
qt_add_resources(breakerboard_desktop translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.qm)

add_executable(breakerboard main.cpp)
target_link_libraries(breakerboard PRIVATE breakerboard::desktop breakerboard::options)
breakerboard_strict(breakerboard)
add_dependencies(programs breakerboard)

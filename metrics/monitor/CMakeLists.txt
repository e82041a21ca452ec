find_package(fmt REQUIRED)

breakerboard_layer(monitor)
target_link_libraries(breakerboard_monitor PUBLIC breakerboard::core Qt6::Core PRIVATE Qt6::Network fmt::fmt)

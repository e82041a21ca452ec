find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

breakerboard_layer(monitor)
target_link_libraries(breakerboard_monitor PUBLIC breakerboard::core Qt6::Core PRIVATE Qt6::Network Boost::headers fmt::fmt ZLIB::ZLIB)

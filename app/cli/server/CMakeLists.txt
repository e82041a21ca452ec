find_package(Boost 1.74 CONFIG REQUIRED)
find_package(ZLIB REQUIRED)

breakerboard_layer(server)
target_link_libraries(breakerboard_server PUBLIC breakerboard::monitor Qt6::Network PRIVATE Boost::headers ZLIB::ZLIB)

find_package(simdjson REQUIRED)
find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Threads REQUIRED)

breakerboard_layer(core)
target_link_libraries(breakerboard_core PUBLIC Threads::Threads PRIVATE simdjson::simdjson fmt::fmt yaml-cpp)

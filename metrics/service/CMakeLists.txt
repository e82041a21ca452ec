find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
find_package(simdjson REQUIRED)
find_package(fmt REQUIRED)

breakerboard_layer(service)
target_link_libraries(breakerboard_service PUBLIC breakerboard::core PkgConfig::httplib
                      PRIVATE simdjson::simdjson fmt::fmt)

find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
find_package(simdjson REQUIRED)
find_package(fmt REQUIRED)
find_package(CURL 7.87 REQUIRED)

breakerboard_layer(service)
target_link_libraries(breakerboard_service PUBLIC breakerboard::core PkgConfig::httplib
                      PRIVATE simdjson::simdjson fmt::fmt CURL::libcurl)

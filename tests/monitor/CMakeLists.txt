find_package(ZLIB REQUIRED)
breakerboard_tests(monitor breakerboard::monitor qt_test_main ZLIB::ZLIB)

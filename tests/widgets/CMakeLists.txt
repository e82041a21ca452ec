breakerboard_tests(widgets breakerboard::widgets qt_test_main Qt6::Charts Qt6::Test)

breakerboard_tests(widgets breakerboard::widgets qt_test_main Qt6::Test)

breakerboard_tests(desktop breakerboard::desktop qt_test_main Qt6::Test)

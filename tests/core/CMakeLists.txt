breakerboard_tests(core breakerboard::core GTest::gtest_main)

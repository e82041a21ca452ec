find_package(simdjson REQUIRED)
breakerboard_tests(service breakerboard::service simdjson::simdjson GTest::gtest_main)
# One unit: every file includes the same heavy headers.
set_target_properties(service_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

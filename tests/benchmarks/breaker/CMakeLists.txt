find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(breaker_bench ${sources})
target_link_libraries(breaker_bench PRIVATE breakerboard::service benchmark::benchmark_main)
breakerboard_strict(breaker_bench)

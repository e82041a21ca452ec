find_package(simdjson REQUIRED)
set(libraries breakerboard::monitor simdjson::simdjson PkgConfig::zstd test_support)
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)

if(NOT BREAKERBOARD_FUZZERS)
    # Every build replays the inputs. It has no use for main.cpp, but so that is compiled and linted too.
    breakerboard_tests(fuzz ${libraries} GTest::gtest_main)
    target_compile_definitions(fuzz_tests PRIVATE FUZZED=framing)
    return()
endif()

# Instrumented code is slow to compile, so most of the monitor is left out.
get_target_property(sources breakerboard_monitor SOURCES)
list(FILTER sources INCLUDE REGEX "/(fleet|check|report)/|/(packing|labels|[a-z]+_reader|diagnosis|source_spec|claims)\\.cpp$")
set_target_properties(breakerboard_monitor PROPERTIES SOURCES "${sources}")
target_precompile_headers(breakerboard_monitor PRIVATE <QCoreApplication> <QUrl> <chrono> <functional> <map>)
set_target_properties(breakerboard_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

foreach(check ${checks})
    cmake_path(GET check STEM name)
    add_executable(fuzz_${name} main.cpp ${check})
    target_compile_definitions(fuzz_${name} PRIVATE FUZZED=${name})
    if(name MATCHES "stream|packing|checker")
        target_link_libraries(fuzz_${name} PRIVATE ${libraries})
    endif()
    target_link_libraries(fuzz_${name} PRIVATE breakerboard::core -fsanitize=fuzzer)
endforeach()

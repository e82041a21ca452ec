include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(simdjson)
find_dependency(yaml-cpp)
find_dependency(PkgConfig)
pkg_check_modules(httplib REQUIRED QUIET IMPORTED_TARGET cpp-httplib)

include(${CMAKE_CURRENT_LIST_DIR}/BreakerboardTargets.cmake)

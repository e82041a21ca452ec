# A service of someone else's: it finds the installed library, or fetches it from BREAKERBOARD_GIT.
cmake_minimum_required(VERSION 3.25)
project(Outside CXX)

if(BREAKERBOARD_GIT)
    include(FetchContent)
    FetchContent_Declare(Breakerboard GIT_REPOSITORY ${BREAKERBOARD_GIT} GIT_TAG ${BREAKERBOARD_TAG})
    FetchContent_MakeAvailable(Breakerboard)
else()
    find_package(Breakerboard 0.1 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE breakerboard::service)

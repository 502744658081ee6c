find_package(benchmark REQUIRED)
find_package(EnTT 3.16 QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ember_bench ${sources})
target_include_directories(ember_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ember_bench PRIVATE ember_cli benchmark::benchmark_main)

if(EnTT_FOUND)
    file(GLOB peer_sources CONFIGURE_DEPENDS peer/*.cpp)
    target_sources(ember_bench PRIVATE ${peer_sources})
    target_link_libraries(ember_bench PRIVATE EnTT::EnTT)
    # Its fastest build: no signals on the storages, and no checks.
    target_compile_definitions(ember_bench PRIVATE ENTT_NO_MIXIN ENTT_DISABLE_ASSERT)
else()
    message(STATUS "EnTT 3.16 was not found, so the benchmarks will have no peer")
endif()

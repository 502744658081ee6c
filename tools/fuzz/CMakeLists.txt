# The tests run the targets too, on their seeds and on the inputs that once broke them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(ember_fuzz_targets STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(ember_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(ember_fuzz_targets PUBLIC ember_devtools)
target_compile_definitions(ember_fuzz_targets PRIVATE EMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(ember_fuzz_targets PRIVATE $<$<CONFIG:Release>:-O0>)

if(EMBER_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(ember_fuzz main.cpp)
    target_link_libraries(ember_fuzz PRIVATE ember_fuzz_targets)
    target_link_options(ember_fuzz PRIVATE -fsanitize=fuzzer)
endif()

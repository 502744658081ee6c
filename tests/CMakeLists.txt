include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/compile_fail/")
add_executable(ember_tests ${sources})
target_include_directories(ember_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ember_tests PRIVATE ember_cli ember_fuzz_targets GTest::gmock_main rapidcheck)
target_compile_definitions(ember_tests PRIVATE
    EMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" EMBER_EXECUTABLE="$<TARGET_FILE:emberwarren>"
    EMBER_BINARY_DIR="${PROJECT_BINARY_DIR}" EMBER_EXAMPLE="$<TARGET_FILE:tag>" EMBER_CMAKE="${CMAKE_COMMAND}")
target_compile_options(ember_tests PRIVATE -O0)
add_dependencies(ember_tests emberwarren tag)
gtest_discover_tests(ember_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER "-Window*"
    PROPERTIES TIMEOUT 600)
# These play in real time, so they get the machine to themselves.
gtest_discover_tests(ember_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER "Window*"
    PROPERTIES TIMEOUT 600 RUN_SERIAL TRUE LABELS window)

file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.toml ${PROJECT_SOURCE_DIR}/assets/cards/*.toml)
foreach(scenario IN LISTS scenarios)
    get_filename_component(name ${scenario} NAME_WE)
    if(scenario MATCHES "/assets/cards/")
        set(name card_${name}) # a card and a scenario may share a name
    endif()
    add_test(NAME Scenario.${name} COMMAND emberwarren test ${scenario} --failures ${PROJECT_BINARY_DIR}/test-failures)
endforeach()

# Each must fail to compile, and for the stated reason. The first shows that the file is otherwise sound.
function(ember_compile_test name define message)
    add_test(NAME Signature.${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${define}
        "-I$<JOIN:$<TARGET_PROPERTY:ember_engine,INCLUDE_DIRECTORIES>,;-I>"
        ${CMAKE_CURRENT_SOURCE_DIR}/compile_fail/systems.cpp COMMAND_EXPAND_LISTS)
    if(message)
        set_tests_properties(Signature.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${message}")
    endif()
endfunction()
ember_compile_test(APureSystemCompiles PURE "")
ember_compile_test(AMutableReferenceDoesNotCompile MUTABLE_REFERENCE "failed.*cannot take a mutable reference")
ember_compile_test(TheWholeWorldDoesNotCompile WHOLE_WORLD "failed.*never the world")
ember_compile_test(AForgottenFieldDoesNotCompile FORGOTTEN_FIELD "failed.*must list every member")

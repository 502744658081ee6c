find_package(Boost 1.81 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# One library a folder. Only the loops over entities and pixels repay -O3's compile time, so the others name
# a lower level for release builds.
function(ember_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "OPTIMISE" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(ember_${name} STATIC ${sources})
    target_include_directories(ember_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(ember_${name} PUBLIC ${layer_USES})
    target_compile_options(ember_${name} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wcast-qual
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 warns falsely of std::string (its bug 105329)
        $<$<BOOL:${EMBER_WERROR}>:-Werror>
        $<$<CONFIG:Release>:${layer_OPTIMISE}>)
endfunction()

ember_layer(engine USES glm::glm Boost::headers PkgConfig::xxhash Threads::Threads)
ember_layer(game USES ember_engine)
ember_layer(screens OPTIMISE -O2 USES ember_game)
ember_layer(view USES ember_screens)
ember_layer(content OPTIMISE -O2 USES ember_game fmt::fmt spdlog::spdlog nlohmann_json::nlohmann_json PkgConfig::toml
    pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd SDL2::SDL2 SDL2_image::SDL2_image)
ember_layer(store OPTIMISE -O1 USES ember_screens ember_content)
ember_layer(platform OPTIMISE -O1 USES ember_view ember_content SDL2_mixer::SDL2_mixer)
ember_layer(devtools OPTIMISE -O1 USES ember_platform ember_store PkgConfig::imgui)
ember_layer(cli OPTIMISE -O1 USES ember_devtools CLI11::CLI11)
target_compile_definitions(ember_cli PUBLIC EMBER_VERSION="${PROJECT_VERSION}")
set_source_files_properties(cli/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

add_executable(emberwarren cli/main.cpp)
target_link_libraries(emberwarren PRIVATE ember_cli)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)

#pragma once

#include "content/files.hpp"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace ember {

namespace exit_status {

constexpr int fine = 0;
constexpr int failed = 1;   ///< A check, a test or a comparison.
constexpr int unusable = 2; ///< Arguments or input.
constexpr int other_rules = 3;

} // namespace exit_status

struct Options {
    int (*command)(const Options&) = nullptr;

    std::optional<std::string> level;
    int horde = 0;
    bool campaign = false;
    bool endless = false;
    std::string difficulty = "normal";
    int region = 1;
    int players = 1;
    std::optional<std::string> skill;
    std::optional<std::uint32_t> seed;
    std::optional<std::string> input;
    std::vector<std::string> settings;

    int threads = 0; ///< 0 is all of the machine's.
    int history_mb = 512;
    std::string log_level;
    std::optional<Path> assets;
    std::optional<Path> user_dir;

    std::optional<Path> record;
    std::optional<Path> dump;
    std::optional<Path> screenshot;

    std::vector<Path> paths;
    std::optional<Path> output;

    bool dev = false;
    int frames = 0;
    int zoom = 0;

    std::optional<int> ticks;
    std::string seeds;
    std::string shard;
    bool paranoid = false;

    bool verify = false;
    std::optional<int> seek;
    std::optional<Path> video;
    std::optional<int> from;
    std::optional<int> until;

    std::optional<Path> junit;
    Path failures = "test-failures";
};

/// The options, or the status to exit with once help or an error has been printed.
std::variant<Options, int> parse_options(int count, const char* const* arguments);

// One for each subcommand, in the file of its name.
int run_play(const Options& options);
int run_sim(const Options& options);
int run_replay(const Options& options);
int run_diff(const Options& options);
int run_test(const Options& options);
int run_cards(const Options& options);
int run_console(const Options& options);
int run_check(const Options& options);
int run_describe(const Options& options);
int run_render_map(const Options& options);
int run_reference(const Options& options);
int run_tiled_project(const Options& options);

} // namespace ember

#pragma once

#include "content/files.hpp"

#include <nlohmann/json.hpp>
#include <sys/types.h>

#include <chrono>
#include <map>
#include <optional>
#include <vector>

namespace ember::test {

/// A folder that is deleted with all that is in it.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string operator/(const Path& name) const { return root / name; }

    /// Makes the folders on the way, and returns the file's path.
    std::string write(const Path& name, std::string_view contents) const;

    Path root;
};

/// One of the game's own assets, with the first `from` in it replaced.
std::string edited_asset(const Path& name, std::string_view from = {}, std::string_view to = {});

struct Finished {
    int status = -1; ///< 128 and more for a signal.
    std::string out;
    std::string err;

    /// The first line of the output.
    nlohmann::json json() const;
};

using Environment = std::map<std::string, std::string>;

/// A program that runs beside the test, and is killed if the test ends first.
class Process {
public:
    explicit Process(std::vector<std::string> arguments, const Environment& environment = {},
                     const std::string& input = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void signal(int number) const;
    Finished wait();
    std::string out() const;
    std::string err() const;

    pid_t id = 0;

private:
    Scratch streams;
};

/// Runs the game to its end.
Finished emberwarren(std::vector<std::string> arguments, const Environment& environment = {},
                     const std::string& input = {});

/// Asks again until the answer is yes. The limit only ends a test that is failing anyway.
bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit = std::chrono::seconds(30));

} // namespace ember::test

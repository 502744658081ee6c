#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace ember {

/// Shows how far a long job is on standard error, if that is a terminal. Any thread may call it.
class Progress {
public:
    Progress(std::string name, std::int64_t steps);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void reach(std::int64_t done);

    /// Makes way for a line of output.
    void clear();

private:
    std::string what;
    std::int64_t total;
    bool is_terminal;
    std::atomic<std::int64_t> shown_at;
    std::atomic<bool> is_shown = false;
};

} // namespace ember

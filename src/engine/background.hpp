#pragma once

#include <functional>
#include <memory>

namespace ember {

/// A thread that runs jobs in the order given, for slow work that must not hold up a tick or a frame. Jobs
/// must not throw.
class Background {
public:
    Background();
    /// Finishes the jobs that are waiting.
    ~Background();
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;

    void post(std::function<void()> job);

    /// Returns when no more than `waiting` jobs are unfinished.
    void catch_up(int waiting = 0);

private:
    struct Thread;
    std::unique_ptr<Thread> thread;
};

} // namespace ember

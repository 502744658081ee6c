#pragma once

#include <functional>
#include <memory>

namespace ember {

/// The one way that work is shared between threads.
class Workers {
public:
    /// `threads` counts the caller.
    explicit Workers(int threads);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    /// Calls `task(0)` to `task(count - 1)` and returns when all have finished, rethrowing the first failure.
    /// The caller claims tasks too, so a helper whose core is busy costs nothing.
    void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

private:
    struct Pool;
    int helpers;
    std::unique_ptr<Pool> pool;
};

} // namespace ember

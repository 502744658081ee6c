#pragma once

#include "platform/event_queue.hpp"

namespace ember {

/// The latest app, on its way from the fold's thread to the main one.
class Showcase {
public:
    struct Shown {
        std::shared_ptr<const App> app;
        Metronome metronome;
    };

    void put(const App& app, const Metronome& metronome);
    Shown get() const;

    /// Returns when a tick later than `shown`'s is here, or at the deadline.
    void await_tick_after(const Shown& shown, Instant deadline) const;

    void close();
    bool is_closed() const { return closed; }

private:
    mutable std::mutex lock;
    mutable std::condition_variable changed;
    Shown latest;
    std::atomic<bool> closed = false;
};

} // namespace ember

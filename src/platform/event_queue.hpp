#pragma once

#include "game/script.hpp"
#include "screens/app.hpp"

#include <chrono>
#include <condition_variable>

namespace ember {

using Instant = std::chrono::steady_clock::time_point;

constexpr std::chrono::nanoseconds tick_length{1'000'000'000 / ticks_per_second};

/// Carries events from any thread to the fold's.
class EventQueue {
public:
    void push(Event event);

    /// The next event; or null, once the deadline has passed with none waiting.
    std::optional<Event> pop(std::optional<Instant> deadline);

private:
    std::mutex lock;
    std::condition_variable arrived;
    std::deque<Event> waiting;
};

/// When ticks are due. After a stall it makes up a few ticks, and lets the rest go.
class Metronome {
public:
    /// The next tick is a tick's length from `now`, as after a pause or a load.
    void restart(Instant now) { last = now; }

    Instant due() const { return last + length; }
    void beat(Instant now);

    /// When the latest tick was due, from which drawing measures its blend.
    Instant last{};
    std::chrono::nanoseconds length = tick_length; ///< Longer where the player has slowed the game.
};

/// Queued events, and ticks while the app is moving. While it is still, this blocks.
Stream<Event> live_events(EventQueue& queue, Metronome& metronome, const Pilot& pilot, const App& app);

} // namespace ember

#include "platform/event_queue.hpp"

namespace ember {

void EventQueue::push(Event event)
{
    {
        const std::scoped_lock guard(lock);
        waiting.push_back(std::move(event));
    }
    arrived.notify_one();
}

std::optional<Event> EventQueue::pop(std::optional<Instant> deadline)
{
    std::unique_lock guard(lock);
    const auto has_any = [&] { return !waiting.empty(); };
    if (!deadline)
        arrived.wait(guard, has_any);
    else if (!arrived.wait_until(guard, *deadline, has_any))
        return std::nullopt;
    Event event = std::move(waiting.front());
    waiting.pop_front();
    return event;
}

void Metronome::beat(Instant now)
{
    constexpr int most_made_up = 6;
    last = std::max(due(), now - most_made_up * length);
}

Stream<Event> live_events(EventQueue& queue, Metronome& metronome, const Pilot& pilot, const App& app)
{
    // A pilot is asked once for each tick of the session, however long a hit-stop holds that tick.
    Ticks asked_at = -1;
    Tick tick;
    for (bool restarts = true;;) {
        if (restarts) metronome.restart(std::chrono::steady_clock::now());
        const bool is_playing = std::holds_alternative<Play>(app.screens.back());
        metronome.length = is_playing ? tick_length * 100 / app.settings.speed : tick_length;
        const bool was_moving = is_moving(app);
        std::optional<Event> event = queue.pop(was_moving ? std::optional(metronome.due()) : std::nullopt);
        if (!event) {
            metronome.beat(std::chrono::steady_clock::now());
            if (pilot && is_playing && std::exchange(asked_at, app.session->tick) != app.session->tick)
                tick.piloted = pilot(*app.session);
            event = tick;
        }
        const bool is_new_run = std::holds_alternative<RunLoaded>(*event);
        if (is_new_run) asked_at = -1;
        co_yield *event;
        restarts = !was_moving || is_new_run;
    }
}

} // namespace ember

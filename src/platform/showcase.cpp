#include "platform/showcase.hpp"

#include "platform/sdl.hpp"

namespace ember {
namespace {

void wake_main_thread()
{
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

} // namespace

void Showcase::put(const App& app, const Metronome& metronome)
{
    if (finished(app)) return;
    Shown other{std::make_shared<const App>(app), metronome};
    {
        const std::scoped_lock guard(lock);
        std::swap(latest, other);
    }
    changed.notify_one();
    // The main thread sleeps while the app that it has is still.
    if (other.app && !is_moving(*other.app)) wake_main_thread();
}

Showcase::Shown Showcase::get() const
{
    const std::scoped_lock guard(lock);
    return latest;
}

void Showcase::await_tick_after(const Shown& shown, Instant deadline) const
{
    std::unique_lock guard(lock);
    changed.wait_until(guard, deadline, [&] { return latest.metronome.last > shown.metronome.last; });
}

void Showcase::close()
{
    closed = true;
    wake_main_thread();
}

} // namespace ember

#include "platform/window_loop.hpp"

#include "platform/sdl_events.hpp"
#include "view/painter.hpp"

#include <future>

namespace ember {
namespace {

using std::chrono::steady_clock;

/// The latest app, on its way from the fold's thread to the main one.
class Showcase {
public:
    struct Shown {
        std::shared_ptr<const App> app;
        Instant last_tick;
    };

    void put(const App& app, Instant last_tick)
    {
        if (finished(app)) return;
        Shown fresh{std::make_shared<const App>(app), last_tick};
        {
            const std::scoped_lock guard(lock);
            std::swap(shown, fresh);
        }
        // The main thread sleeps while the app that it has is still.
        if (fresh.app && !is_moving(*fresh.app)) wake();
    }

    Shown get() const
    {
        const std::scoped_lock guard(lock);
        return shown;
    }

    void close()
    {
        closed = true;
        wake();
    }

    std::atomic<bool> closed = false;

private:
    static void wake()
    {
        SDL_Event event{};
        event.type = SDL_USEREVENT;
        SDL_PushEvent(&event);
    }

    mutable std::mutex lock;
    Shown shown;
};

class FrameLoop {
public:
    FrameLoop(Window& target, EventQueue& events, const WindowRun& how, const Showcase& source)
        : window(&target), queue(&events), run(&how), showcase(&source)
    {
    }

    WindowResult loop()
    {
        const Instant began = steady_clock::now();
        Instant deadline = began;
        Showcase::Shown shown = showcase->get();
        const Image* canvas = &painter.paint(*shown.app);
        while (!showcase->closed && (run->frames == 0 || std::ssize(result.frame_ms) < run->frames)) {
            shown = showcase->get();
            if (!window->is_hidden() || run->frames > 0) canvas = &draw(shown);
            // A late frame is not made up for, unless it was only a little late.
            const std::chrono::nanoseconds period(1'000'000'000 / window->refresh_rate());
            deadline = std::max(deadline + period, steady_clock::now() - period);
            pump_until(deadline);
            if (can_sleep(shown)) sleep_until_changed(shown);
        }
        result.seconds = std::chrono::duration<double>(steady_clock::now() - began).count();
        result.last_frame = *canvas;
        return std::move(result);
    }

private:
    const Image& draw(const Showcase::Shown& shown)
    {
        const Instant start = steady_clock::now();
        const App& app = *shown.app;
        const float since_tick = within(std::chrono::duration<float>(start - shown.last_tick) / tick_length, 0.0F, 1.0F);
        const Image& canvas = painter.paint(app, since_tick);
        window->draw(canvas);
        if (run->overlay != nullptr) run->overlay->draw(app, since_tick, render_ms);
        window->present();
        SDL_ShowCursor(std::holds_alternative<Play>(app.screens.back()) && !is_overlaid() ? SDL_DISABLE
                                                                                          : SDL_ENABLE);
        render_ms = std::chrono::duration<float, std::milli>(steady_clock::now() - start).count();
        if (run->frames > 0) result.frame_ms.push_back(render_ms);
        is_stale = false;
        return canvas;
    }

    bool is_overlaid() const { return run->overlay != nullptr && run->overlay->is_open(); }

    bool can_sleep(const Showcase::Shown& shown) const
    {
        return run->frames == 0 && !is_moving(*shown.app) && (!is_overlaid() || window->is_hidden());
    }

    void handle(const SDL_Event& event)
    {
        is_stale = is_stale || event.type == SDL_WINDOWEVENT || is_overlaid();
        if (run->overlay != nullptr && run->overlay->take(event)) {
            is_stale = true;
        } else if (std::optional<Event> translated = translate(event, *window)) {
            // A run of so many frames is a measurement, which a pause would spoil.
            if (run->frames == 0 || !std::holds_alternative<FocusChanged>(*translated))
                queue->push(std::move(*translated));
        }
    }

    /// Passes input on as it comes. SDL's timeout is too coarse for the last stretch.
    void pump_until(Instant deadline)
    {
        SDL_Event event;
        for (;;) {
            const auto left = static_cast<int>(std::chrono::duration_cast<std::chrono::milliseconds>(
                                                   deadline - steady_clock::now())
                                                   .count()) -
                              1;
            if (left <= 0) break;
            if (SDL_WaitEventTimeout(&event, left) != 0) handle(event);
        }
        std::this_thread::sleep_until(deadline);
        while (SDL_PollEvent(&event) != 0) handle(event);
    }

    void sleep_until_changed(const Showcase::Shown& shown)
    {
        SDL_Event event;
        is_stale = is_stale && !window->is_hidden();
        while (!is_stale && !showcase->closed && showcase->get().app == shown.app &&
               SDL_WaitEvent(&event) != 0)
            handle(event);
    }

    Window* window;
    EventQueue* queue;
    const WindowRun* run;
    const Showcase* showcase;
    Painter painter{true};
    WindowResult result;
    float render_ms = 0;
    bool is_stale = false; ///< The window needs drawing, though the app is the same.
};

} // namespace

WindowResult run_in_window(Window& window, EventQueue& queue, WindowRun run)
{
    Showcase showcase;
    Metronome metronome;
    showcase.put(run.app, steady_clock::now());
    std::future<void> fold = std::async(std::launch::async, [&] {
        const std::unique_ptr<Showcase, void (*)(Showcase*)> closing(&showcase,
                                                                     [](Showcase* done) { done->close(); });
        const AppFold::Middleware publish =
            AppFold::observe([&](const App& app) { showcase.put(app, metronome.last); });
        AppFold::run(
            std::move(run.app), [&](const App& app) { return live_events(queue, metronome, run.pilot, app); },
            publish(run.update), run.sink);
    });

    WindowResult result;
    {
        const std::unique_ptr<EventQueue, void (*)(EventQueue*)> quitting(
            &queue, [](EventQueue* events) { events->push(Quit{}); });
        result = FrameLoop(window, queue, run, showcase).loop();
    }
    fold.get();
    result.app = *showcase.get().app;
    return result;
}

} // namespace ember

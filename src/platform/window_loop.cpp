#include "platform/window_loop.hpp"

#include "platform/pads.hpp"
#include "platform/sdl_events.hpp"
#include "platform/showcase.hpp"
#include "screens/prompts.hpp"
#include "view/painter.hpp"

#include <future>

namespace ember {
namespace {

using std::chrono::steady_clock;

class FrameLoop {
public:
    FrameLoop(Window& target, EventQueue& events, const WindowRun& how, const Showcase& source)
        : window(&target), queue(&events), run(&how), showcase(&source)
    {
    }

    WindowResult loop()
    {
        Showcase::Shown shown = showcase->get();
        queue->push(keys_named());
        const Image* canvas = &draw(shown);
        // Looking for controllers can take a while, so the first picture does not wait for it.
        pads.emplace();
        result.frame_ms.clear();
        const Instant began = deadline = steady_clock::now();
        while (!showcase->is_closed() && (run->frames == 0 || std::ssize(result.frame_ms) < run->frames)) {
            const Instant start = steady_clock::now();
            shown = showcase->get();
            if (!window->is_hidden() || run->frames > 0) canvas = &draw(shown);
            await_next_frame(shown, start);
            if (can_sleep(shown)) sleep_until_changed(shown);
        }
        result.seconds = std::chrono::duration<double>(steady_clock::now() - began).count();
        result.last_frame = *canvas;
        return std::move(result);
    }

private:
    std::chrono::nanoseconds period(const App& app) const
    {
        const int limit = frame_limits.at(app.settings.frame_limit);
        return std::chrono::nanoseconds(1'000'000'000 / (limit > 0 ? limit : window->refresh_rate()));
    }

    /// With one frame to a tick and no display to wait for, each tick is drawn as it arrives. Blending would
    /// only make it a tick late.
    bool follows_ticks(const Showcase::Shown& shown) const
    {
        return is_moving(*shown.app) && !window->waits_for_display() &&
               period(*shown.app) == shown.metronome.length;
    }

    const Image& draw(const Showcase::Shown& shown)
    {
        const Instant start = steady_clock::now();
        const App& app = *shown.app;
        const float passed =
            std::chrono::duration<float>(start - shown.metronome.last) / shown.metronome.length;
        const float since_tick = follows_ticks(shown) ? 1 : within(passed, 0.0F, 1.0F);
        const Image& canvas = painter.paint(app, since_tick);
        const bool is_playing = std::holds_alternative<Play>(app.screens.back()) && !is_overlaid();
        window->follow(app.settings, is_playing && !app.piloted && run->frames == 0);
        window->draw(canvas);
        if (run->overlay != nullptr) run->overlay->draw(app, since_tick, render_ms);
        window->present();
        SDL_ShowCursor(is_playing || (uses_pad(app.devices) && !is_overlaid()) ? SDL_DISABLE : SDL_ENABLE);
        render_ms = std::chrono::duration<float, std::milli>(steady_clock::now() - start).count();
        if (run->frames > 0) result.frame_ms.push_back(render_ms);
        is_stale = false;
        return canvas;
    }

    void await_next_frame(const Showcase::Shown& shown, Instant start)
    {
        const std::chrono::nanoseconds each = period(*shown.app);
        if (follows_ticks(shown)) {
            pump_until(shown.metronome.due());
            showcase->await_tick_after(shown, start + each * 3 / 2);
        } else if (window->waits_for_display() && shown.app->settings.frame_limit == 0 &&
                   !window->is_hidden()) {
            // The display sets the pace. This only stops a spin where a driver does not wait after all.
            pump_until(start + each * 3 / 4);
        } else {
            // A late frame is not made up for, unless it was only a little late.
            deadline = std::max(deadline + each, steady_clock::now() - each);
            pump_until(deadline);
        }
    }

    bool is_overlaid() const { return run->overlay != nullptr && run->overlay->is_open(); }

    bool can_sleep(const Showcase::Shown& shown) const
    {
        return run->frames == 0 && !is_moving(*shown.app) && (!is_overlaid() || window->is_hidden());
    }

    void handle(const SDL_Event& event)
    {
        is_stale = window->notice(event) || is_stale || is_overlaid();
        if (run->watch_sdl) run->watch_sdl(event);
        if (run->overlay != nullptr && run->overlay->take(event)) {
            is_stale = true;
            return;
        }
        for (Event& translated : pads->translate(event)) queue->push(std::move(translated));
        for (Event& translated : translate(event, *window)) {
            // A run of so many frames is a measurement, which a pause would spoil.
            if (run->frames == 0 || !std::holds_alternative<FocusChanged>(translated))
                queue->push(std::move(translated));
        }
    }

    /// Passes input on as it comes. SDL's timeout is too coarse for the last stretch.
    void pump_until(Instant end)
    {
        const auto ms_left = [&] {
            return static_cast<int>((end - steady_clock::now()) / std::chrono::milliseconds(1));
        };
        SDL_Event event;
        for (int left = ms_left(); left > 1; left = ms_left()) {
            if (SDL_WaitEventTimeout(&event, left - 1) != 0) handle(event);
        }
        std::this_thread::sleep_until(end);
        while (SDL_PollEvent(&event) != 0) handle(event);
    }

    void sleep_until_changed(const Showcase::Shown& shown)
    {
        SDL_Event event;
        is_stale = is_stale && !window->is_hidden();
        while (!is_stale && !showcase->is_closed() && showcase->get().app == shown.app) {
            // With a controller plugged in, SDL's own wait wakes a thousand times a second.
            if ((pads->any() ? SDL_PollEvent(&event) : SDL_WaitEvent(&event)) != 0)
                handle(event);
            else
                std::this_thread::sleep_for(tick_length);
        }
    }

    Window* window;
    EventQueue* queue;
    const WindowRun* run;
    const Showcase* showcase;
    std::optional<Pads> pads;
    Painter painter{true};
    WindowResult result;
    Instant deadline;
    float render_ms = 0;
    bool is_stale = false; ///< The window needs drawing, though the app is the same.
};

} // namespace

WindowResult run_in_window(Window& window, EventQueue& queue, WindowRun run)
{
    Showcase showcase;
    Metronome metronome;
    showcase.put(run.app, metronome);
    // It outlives the fold, which may be shaking one of its controllers.
    FrameLoop frames(window, queue, run, showcase);
    std::future<void> fold = std::async(std::launch::async, [&] {
        const std::unique_ptr<Showcase, void (*)(Showcase*)> closing(&showcase,
                                                                     [](Showcase* done) { done->close(); });
        const AppFold::Middleware publish =
            AppFold::observe([&](const App& app) { showcase.put(app, metronome); });
        AppFold::run(
            std::move(run.app), [&](const App& app) { return live_events(queue, metronome, run.pilot, app); },
            publish(run.update), run.sink);
    });

    WindowResult result;
    {
        const std::unique_ptr<EventQueue, void (*)(EventQueue*)> quitting(
            &queue, [](EventQueue* events) { events->push(Quit{}); });
        result = frames.loop();
    }
    fold.get();
    result.app = *showcase.get().app;
    return result;
}

} // namespace ember

#include "cli/shell.hpp"

#include "cli/dev_tools.hpp"
#include "cli/outings.hpp"
#include "cli/reloader.hpp"
#include "cli/summary.hpp"
#include "content/image_file.hpp"
#include "content/load_media.hpp"
#include "platform/audio.hpp"
#include "platform/pads.hpp"
#include "platform/quit_signals.hpp"
#include "platform/window_loop.hpp"
#include "screens/headless.hpp"
#include "store/keeper.hpp"
#include "store/recorder.hpp"

#include <spdlog/spdlog.h>

#include <random>

namespace ember {
namespace {

/// The impure half of the game in a window: it loads, records and plays sounds for the fold.
class Shell {
public:
    explicit Shell(const Options& asked)
        : options(&asked),
          library(library_for(asked)),
          launched(recipe_for(asked)),
          pilots(pilots_for(asked)),
          user_folder(user_folder_for(asked)),
          record_file(asked.record),
          keeper(user_folder, [this](Event event) { queue.push(std::move(event)); }),
          recorder([this](const Session& session) { return recording_files(session); }),
          // The main thread draws, so it counts as one.
          engine(asked, asked.threads > 0 ? asked.threads : greater(threads_for(asked) - 1, 1))
    {
    }

    int run(std::shared_ptr<const Recording> recording)
    {
        Timings timings;
        std::vector<AppFold::Middleware> middleware{recorder.middleware()};
        if (options->frames > 0) middleware.insert(middleware.begin(), timed(timings));
        const AppFold::Update base = [this](App app, const Event& event) {
            return update(std::move(app), event, engine.machine);
        };
        WindowRun window_run{{},
                             AppFold::wrap(base, middleware),
                             [this](const App& app, const Effect& effect) { carry_out(app, effect); },
                             {},
                             options->frames,
                             nullptr};
        if (pilots) window_run.pilot = [this](const Session& session) { return pilot(session); };

        const QuitSignals signals([this] { queue.push(Quit{}); });
        const bool has_tools = options->dev || recording;
        window_run.app = first_app(window_run.update, std::move(recording));
        Window window;
        if (const auto icon = window_run.app.media->sheets.find(name_of("icon"));
            icon != window_run.app.media->sheets.end())
            window.set_icon(*icon->second);
        const DevTools tools =
            has_tools ? open_dev_tools(*options, library, window, queue, engine.machine) : DevTools{};
        window_run.overlay = tools.overlay.get();
        window_run.update = AppFold::wrap(AppFold::wrap(base, middleware), tools.middleware);
        Audio speakers(library.assets);
        audio = &speakers;
        window_run.watch_sdl = [&](const SDL_Event& event) { speakers.notice(event); };
        speakers.set_music(music_of(window_run.app));
        window_run.update =
            AppFold::observe([&](const App& app) { speakers.set_music(music_of(app)); })(window_run.update);
        const std::jthread watching =
            reloader ? reloader->watch([&] { speakers.forget_files(); }) : std::jthread();

        const WindowResult result = run_in_window(window, queue, std::move(window_run));
        return report(result, timings);
    }

    void operator()(PlaySound sound)
    {
        sound.volume *= effects_volume;
        if (sound.volume > 0) audio->play(sound);
    }

    void operator()(const Rumble& rumble) { shake_pad(rumble); }

    void operator()(const LoadRun& wanted)
    {
        with_notice([&] { queue.push(load_run(wanted.outing)); });
    }

    void operator()(const ResumeRun& wanted)
    {
        with_notice([&] {
            RunLoaded loaded = keeper.resume(wanted.id, reading_for(*options, true));
            loaded.outing.ranked = loaded.outing.ranked && !options->dev && !pilots;
            if (loaded.outing.mode == Mode::daily) loaded.ghost = keeper.ghost(loaded.outing.date);
            if (pilots) pilot = pilots(loaded.session->world->clock.seed);
            queue.push(std::move(loaded));
        });
    }

    void operator()(const LoadLastRecording&)
    {
        with_notice([&] {
            recorder.finish();
            const std::optional<Path> file =
                last_recording ? last_recording : newest_recording_in(user_folder);
            if (!file) throw BadInput("No run has been recorded yet.");
            queue.push(
                RecordingLoaded{std::make_shared<const Recording>(open_recording(*options, *file, true))});
        });
    }

    void operator()(const Began& began)
    {
        if (!began.is_resumed) keeper.begin_run();
    }

    void operator()(const SuspendRun& run)
    {
        // A measurement, or a designer's try-out, is not a run to come back to.
        if (options->frames == 0 && !options->dev) keeper.keep(run);
    }

    void operator()(const SettingsChanged& changed) { keeper.keep(changed); }
    void operator()(const JournalGrew& grew) { keeper.keep(grew); }
    void operator()(const RunEnded& ended) { keeper.keep(ended); }
    void operator()(const DiscardRun& run) { keeper.keep(run); }

    // The recorder has seen these.
    void operator()(const Advanced&) {}
    void operator()(const Amended&) {}

private:
    void carry_out(const App& app, const Effect& effect)
    {
        effects_volume = part_of(app.settings.volume) * part_of(app.settings.effects_volume);
        std::visit(*this, effect);
    }

    /// Loads before the window opens, so that a bad file or option ends the program cleanly; except for a
    /// designer, who can mend the file while it runs.
    App first_app(const AppFold::Update& update_app, std::shared_ptr<const Recording> recording)
    {
        Problems problems;
        const auto media = std::make_shared<const Media>(load_media(library.assets, problems));
        if (options->dev && !recording)
            reloader.emplace(library, queue, media, problems,
                             [this] { (*this)(LoadRun{outing_for(*options)}); });
        else
            refuse_any(problems);

        App app = app_for(Audience::player, media);
        app.settings = keeper.settings();
        app.profile = keeper.profile();
        app.profile.today = today();
        if (recording)
            app = update_app(std::move(app), RecordingLoaded{std::move(recording)}).state;
        else
            app = at_title_or_playing(std::move(app), update_app);
        app.decoration.camera.zoom = options->zoom;
        return app;
    }

    App at_title_or_playing(App app, const AppFold::Update& update_app)
    {
        std::optional<RunLoaded> first;
        std::shared_ptr<const Rules> rules;
        try {
            if (skips_menus(*options)) first = load_run(outing_for(*options));
            rules = first ? first->session->rules : load_rules(library, launched);
        } catch (const BadInput& error) {
            if (!reloader || error.problem.file.starts_with("--")) throw;
            if (skips_menus(*options)) reloader->await_mending(launched, error.problem);
        }
        app.almanac = almanac_for(library.assets, rules);
        app = at_title(std::move(app));
        return first ? update_app(std::move(app), *first).state : app;
    }

    RunLoaded load_run(Outing outing)
    {
        outing.date = today();
        outing.ranked = is_ranked(*options);
        const Recipe recipe = recipe_for(outing, launched);
        const std::shared_ptr<const Rules> rules = load_rules(library, recipe);
        if (reloader) reloader->follow(recipe, rules);
        const bool is_daily = outing.mode == Mode::daily;
        const std::uint32_t seed = is_daily ? outing.date : options->seed.value_or(std::random_device()());
        if (pilots) pilot = pilots(seed);
        spdlog::info("playing {} with seed {}", rules->levels.at(rules->plan.first_level)->name, seed);
        return {outing,
                std::make_shared<const Session>(begin_session(rules, seed)),
                false,
                {},
                is_daily ? keeper.ghost(outing.date) : nullptr};
    }

    /// `--record` gets the first run, which a restart must not overwrite.
    std::vector<Path> recording_files(const Session& session)
    {
        std::vector files{next_recording_in(user_folder, level_of(*session.present).name)};
        last_recording = files[0];
        if (record_file) files.push_back(*std::exchange(record_file, std::nullopt));
        return files;
    }

    template <class Work>
    void with_notice(Work work)
    {
        try {
            work();
            if (!reloader) queue.push(Notice{});
        } catch (const BadInput& error) {
            spdlog::error("{}", error.what());
            queue.push(Notice{error.what()});
        }
    }

    int report(const WindowResult& result, const Timings& timings)
    {
        const std::string failure = recorder.finish();
        if (options->record && failure.starts_with(options->record->string())) throw BadInput(failure);
        Options files = *options;
        if (files.screenshot) save_png(*std::exchange(files.screenshot, std::nullopt), result.last_frame);
        save_last_moment(files, result.app);
        if (options->frames == 0) return exit_status::fine;
        const Timings frames{result.frame_ms};
        fmt::print(
            "{}\n",
            summary_of(result.app.session, timings,
                       fmt::format(
                           R"(, "fps": {:.2f}, "frame_ms": {{"mean": {:.3f}, "p50": {:.3f}, "p99": {:.3f}}})",
                           static_cast<double>(frames.samples.size()) / result.seconds, frames.mean(),
                           frames.percentile(0.5), frames.percentile(0.99))));
        return exit_status::fine;
    }

    const Options* options;
    Library library;
    Recipe launched;
    std::function<Pilot(std::uint32_t)> pilots;
    Pilot pilot;
    Path user_folder;
    std::optional<Path> record_file;
    std::optional<Path> last_recording;
    EventQueue queue;
    Keeper keeper;
    Recorder recorder;
    Engine engine;
    Audio* audio = nullptr;
    float effects_volume = 1;
    std::optional<Reloader> reloader;
};

} // namespace

int run_shell(const Options& options, std::shared_ptr<const Recording> recording)
{
    for (const auto& file : {options.record, options.dump, options.screenshot}) require_writable(file);
    return Shell(options).run(std::move(recording));
}

} // namespace ember

#include "cli/shell.hpp"

#include "cli/dev_tools.hpp"
#include "cli/reloader.hpp"
#include "cli/summary.hpp"
#include "content/image_file.hpp"
#include "content/load_media.hpp"
#include "platform/audio.hpp"
#include "platform/quit_signals.hpp"
#include "platform/window_loop.hpp"
#include "screens/headless.hpp"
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
                             [this](const App&, const Effect& effect) { std::visit(*this, effect); },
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
        speakers.set_music(music_of(window_run.app));
        window_run.update =
            AppFold::observe([&](const App& app) { speakers.set_music(music_of(app)); })(window_run.update);
        const std::jthread watching =
            reloader ? reloader->watch([&] { speakers.forget_files(); }) : std::jthread();

        const WindowResult result = run_in_window(window, queue, std::move(window_run));
        return report(result, timings);
    }

    void operator()(const PlaySound& sound) { audio->play(sound); }

    void operator()(const LoadRun& wanted)
    {
        with_notice([&] { queue.push(load_run(wanted.mode)); });
    }

    void operator()(const LoadLastRecording&)
    {
        with_notice([&] {
            recorder.finish();
            const std::optional<Path> file = newest_recording_in(user_folder);
            if (!file) throw BadInput("No run has been recorded yet.");
            queue.push(
                RecordingLoaded{std::make_shared<const Recording>(open_recording(*options, *file, true))});
        });
    }

    // The recorder has seen these.
    void operator()(const Began&) {}
    void operator()(const Advanced&) {}
    void operator()(const Amended&) {}

private:
    /// Loads before the window opens, so that a bad file or option ends the program cleanly; except for a
    /// designer, who can mend the file while it runs.
    App first_app(const AppFold::Update& update_app, std::shared_ptr<const Recording> recording)
    {
        Problems problems;
        const auto media = std::make_shared<const Media>(load_media(library.assets, problems));
        if (options->dev && !recording)
            reloader.emplace(library, queue, media, problems,
                             [this] { (*this)(LoadRun{Mode::as_launched}); });
        else
            refuse_any(problems);

        App app = recording ? app_for(Audience::player, media) : app_at_title(media);
        if (recording) {
            app = update_app(std::move(app), RecordingLoaded{std::move(recording)}).state;
        } else if (options->level || options->horde > 0) {
            try {
                app = update_app(std::move(app), load_run(Mode::as_launched)).state;
            } catch (const BadInput& error) {
                if (!reloader || error.problem.file.starts_with("--")) throw;
                reloader->await_mending(launched, error.problem);
            }
        } else if (!reloader) {
            load_rules(library, launched);
        }
        app.decoration.camera.zoom = options->zoom;
        return app;
    }

    RunLoaded load_run(Mode mode)
    {
        Recipe recipe = launched;
        if (mode == Mode::classic) recipe = {"meadow", {}, 0, launched.settings, {}};
        const std::shared_ptr<const Rules> rules = load_rules(library, recipe);
        if (reloader) reloader->follow(recipe, rules);
        const std::uint32_t seed = options->seed.value_or(std::random_device()());
        if (pilots) pilot = pilots(seed);
        spdlog::info("playing {} with seed {}", rules->levels[0]->name, seed);
        return {mode, std::make_shared<const Session>(begin_session(rules, seed))};
    }

    /// `--record` gets the first run, which a restart must not overwrite.
    std::vector<Path> recording_files(const Session& session)
    {
        std::vector files{next_recording_in(user_folder, level_of(*session.present).name)};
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
    EventQueue queue;
    Recorder recorder;
    Engine engine;
    Audio* audio = nullptr;
    std::optional<Reloader> reloader;
};

} // namespace

int run_shell(const Options& options, std::shared_ptr<const Recording> recording)
{
    for (const auto& file : {options.record, options.dump, options.screenshot}) require_writable(file);
    return Shell(options).run(std::move(recording));
}

} // namespace ember

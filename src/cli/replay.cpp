#include "cli/shell.hpp"
#include "cli/summary.hpp"
#include "cli/video.hpp"
#include "content/load_media.hpp"
#include "game/verify.hpp"
#include "screens/headless.hpp"

#include <fmt/core.h>

#include <chrono>

namespace ember {
namespace {

void require_within(const Recording& recording, const char* option, std::optional<Ticks> tick)
{
    if (!tick || (*tick >= recording.first_tick() && *tick <= recording.last_tick())) return;
    throw BadInput(fmt::format("{} {}: the recording runs from tick {} to tick {}", option, *tick,
                               recording.first_tick(), recording.last_tick()));
}

/// An app that shows a session, for the last frame.
App still_of(const Options& options, Session session)
{
    App app =
        app_for(Audience::camera, options.screenshot ? load_media(find_assets(options.assets)) : nullptr);
    app = update(std::move(app),
                 RunLoaded{Mode::as_launched, std::make_shared<const Session>(std::move(session))}, {})
              .state;
    app.decoration.camera.zoom = options.zoom;
    return app;
}

int replay_headless(const Options& options, const Recording& recording)
{
    const Engine engine(options, threads_for(options));
    Verdict verdict;
    Timings timings;
    // A replay's ticks are timed together, hashing included.
    const auto start = std::chrono::steady_clock::now();
    const Ticks wanted = options.seek.value_or(recording.last_tick());
    const bool verifies = options.verify && !recording.has_other_rules();
    if (verifies) verdict = verify(recording, engine.machine);
    if (!verifies || (options.seek && verdict.problem.empty()))
        verdict.session = seek(recording, wanted, engine.machine);
    const Ticks played = verifies ? static_cast<Ticks>(recording.entries.size())
                                  : wanted - recording.keyframe_for(wanted).tick;
    if (played > 0)
        timings.samples.push_back(
            std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count() /
            static_cast<float>(played));

    fmt::print("{}\n", summary_of(verdict.session, timings));
    save_last_moment(options, still_of(options, verdict.session));
    if (!verdict.problem.empty()) fmt::print(stderr, "{}: {}\n", options.paths[0].string(), verdict.problem);
    if (options.verify && !verifies) return exit_status::other_rules;
    return verdict.problem.empty() ? exit_status::fine : exit_status::failed;
}

} // namespace

int run_replay(const Options& options)
{
    const bool is_headless = options.verify || options.seek;
    const auto recording = std::make_shared<const Recording>(
        open_recording(options, options.paths[0], !is_headless || options.screenshot || options.video));
    require_within(*recording, "--seek", options.seek);
    require_within(*recording, "--from", options.from);
    require_within(*recording, "--until", options.until);
    if (options.video) write_video(options, recording);
    if (is_headless) return replay_headless(options, *recording);
    return options.video ? exit_status::fine : run_shell(options, recording);
}

} // namespace ember

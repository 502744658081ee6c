// Two hours of game time through the players' fold, with rewinds, reloads, restarts, pictures and a recorder.

#include "content/load_media.hpp"
#include "content/load_rules.hpp"
#include "game/bot/bot.hpp"
#include "screens/headless.hpp"
#include "store/recorder.hpp"
#include "view/painter.hpp"

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <fstream>

namespace ember::bench {
namespace {

constexpr Ticks minute = 60 * ticks_per_second;

double resident_megabytes()
{
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void soak(benchmark::State& state)
{
    const Library library{find_assets({})};
    const auto rules_for = [&](std::uint32_t run) {
        Recipe recipe;
        recipe.goal = run % 2 == 0 ? Goal::level : Goal::campaign;
        return load_rules(library, recipe);
    };
    Recorder recorder([](const Session&) { return std::vector<Path>{"/dev/null"}; });
    const AppFold::Update fold =
        recorder.middleware()([](App app, const Event& event) { return update(std::move(app), event, {}); });
    App app = app_for(Audience::camera, load_media(library.assets));
    app.screens.emplace_back(Play{});
    const auto send = [&](const Event& event) { app = fold(std::move(app), event).state; };

    Painter painter;
    Pilot pilot;
    std::uint32_t runs = 0;
    for (Ticks tick = 1; state.KeepRunning(); ++tick) {
        if (!app.session || outcome_of(*app.session) != Outcome::running || app.session->tick == 8 * minute) {
            state.counters["rewinds"] += app.session ? app.session->rewinds : 0;
            ++runs;
            send(RunLoaded{Mode::as_launched,
                           std::make_shared<const Session>(begin_session(rules_for(runs), runs))});
            pilot = bot_pilot(*find_skill("bot"));
        }
        send(Tick{pilot(*app.session)});
        if (tick % 30 == 0) painter.paint(app);
        if (tick % (2 * minute) == 0) {
            send(Amend{rules_for(runs)});
            send(MediaLoaded{load_media(library.assets)});
            ++state.counters["reloads"];
        }
        if (tick % (15 * minute) == 0)
            state.counters["mb:" + std::to_string(tick / minute)] = resident_megabytes();
    }
    state.counters["runs"] = runs;
}

BENCHMARK(soak)->Iterations(120 * minute);

} // namespace
} // namespace ember::bench

// A frame with 10,000 bunnies in sight, from the app to the window. It needs a display.

#include "content/load_media.hpp"
#include "content/load_rules.hpp"
#include "engine/random.hpp"
#include "platform/window.hpp"
#include "screens/headless.hpp"
#include "view/painter.hpp"
#include "view/view.hpp"

#include <benchmark/benchmark.h>
#include <spdlog/spdlog.h>

namespace ember::bench {
namespace {

App crowded_meadow(int bunnies)
{
    const Library library{find_assets({})};
    HeadlessRun run;
    run.media = load_media(library.assets);
    run.until = 1;
    Recipe recipe;
    run.start = begin_session(load_rules(library, recipe), 0);
    const Vec2 corner =
        camera_origin(run_headless(run).decoration.camera, level_of(*run.start.world).terrain);
    Dice dice(0, 0, 0);
    for (int made = 0; made < bunnies; ++made) {
        const float x = dice.between(16, canvas_size.x - 16);
        const Vec2 at = corner + Vec2(x, dice.between(32, canvas_size.y - 16));
        run.start.pending.edits.emplace_back(SpawnEntity{{bunny_kind, at, {}}});
    }
    refresh_present(run.start);
    run.until = 2;
    return run_headless(run);
}

void draw(benchmark::State& state)
{
    spdlog::set_level(spdlog::level::off);
    const App app = crowded_meadow(static_cast<int>(state.range(0)));
    Window window;
    Painter painter(true);
    for (int frame = 0; state.KeepRunning(); ++frame) {
        window.draw(painter.paint(app, static_cast<float>(frame % 4) / 4));
        window.present();
        SDL_PumpEvents();
    }
    Atlas atlas(app.media);
    DrawList list;
    view(app, 1, atlas, list);
    state.counters["sprites"] = static_cast<double>(list.standing.size());
}

BENCHMARK(draw)->Arg(10'000)->Iterations(300)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ember::bench

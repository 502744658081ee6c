// One step of a drag in the meadow, from the changed value to the lines that are to be drawn.

#include "content/field_values.hpp"
#include "devtools/marks.hpp"
#include "devtools/workshop.hpp"
#include "game/bot/bot.hpp"
#include "screens/headless.hpp"

#include <benchmark/benchmark.h>

namespace ember::bench {
namespace {

void what_if_redraw(benchmark::State& state)
{
    const Library library{find_assets({})};
    const Recipe meadow;
    Workshop shop(library, meadow, {}, [] {});
    const AppFold::Update fold =
        shop.middleware()([](App app, const Event& event) { return update(std::move(app), event, {}); });
    const auto start = std::make_shared<const Session>(begin_session(load_rules(library, meadow), 1));
    App app = fold(app_for(Audience::none, nullptr), RunLoaded{Mode::as_launched, start}).state;
    const auto run = [&](Workshop::Errand errand) {
        shop.post(std::move(errand));
        app = fold(std::move(app), ToolsCalled{}).state;
    };
    run([](Workshop& own) {
        own.is_watched = own.wants_what_if = true;
        own.bench.pilot = bot_pilot(skills[0]);
        own.bench.step(60 + what_if_span);
        own.bench.go_to(60);
    });

    const FieldRef speed = find_field(*library.registry, "movement.speed");
    for (int step = 0; state.KeepRunning(); ++step) {
        run([&](Workshop& own) {
            own.bench.tweak(KindField{fireball_kind, speed, from_number(*speed, 100 + step % 200)}, 1);
        });
        Marks marks{{}, level_of(*app.session->present).terrain.extent(), {}, {}, {}};
        mark_futures(marks, *shop.report()->old_future, *shop.report()->new_future, Entity::none,
                     fireball_kind);
        state.counters["lines"] = static_cast<double>(marks.strokes.size());
    }
    state.counters["ticks"] = shop.report()->new_future->end.tick - app.session->tick;
    state.counters["bunnies"] = count_kind(*app.session->present, bunny_kind);
}
BENCHMARK(what_if_redraw)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ember::bench

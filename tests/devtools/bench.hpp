#pragma once

#include "devtools/workshop.hpp"
#include "screens/headless.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

namespace ember::test {

/// Kinds whose numbers no rebalancing moves: a bunny of 50 that stands still, and a fireball of 10.
inline Recipe range_with_a_bunny()
{
    return yard({{"bunny", {200, 88}}}, {{"bunny.health.max", std::int64_t{50}},
                                         {"bunny.movement.speed", std::int64_t{0}},
                                         {"bunny.knockback.distance", std::int64_t{0}},
                                         {"fireball.damage.amount", std::int64_t{10}}});
}

/// One fireball to the right, cast in the first tick.
inline Pilot one_shot()
{
    return scripted_pilot({{0, {firing_right}}, {1, {}}});
}

/// A workshop round the game's own fold, with no window, and a mod folder to save into.
class TestBench {
public:
    explicit TestBench(const Recipe& recipe, const Pilot& pilot = scripted_pilot({}),
                       const std::vector<AppFold::Middleware>& inside = {}, const Library& source = library())
        : assets{{{mod.root, source.assets.roots.back()}}, source.registry}, shop(assets, recipe, {}, [] {})
    {
        const AppFold::Update base = [](App state, const Event& event) {
            return update(std::move(state), event, {});
        };
        fold = shop.middleware()(AppFold::wrap(base, inside));
        shop.bench.pilot = pilot;
        shop.is_watched = true;
        send(RunLoaded{Mode::as_launched,
                       std::make_shared<const Session>(begin_session(load_rules(assets, recipe), 0))});
    }

    void send(const Event& event) { app = fold(std::move(app), event).state; }

    void run(Workshop::Errand errand)
    {
        shop.post(std::move(errand));
        send(ToolsCalled{});
    }

    nlohmann::json ask(const std::string& line)
    {
        std::string answer;
        run([&](Workshop&) { answer = shop.console.run(line).value().json; });
        return nlohmann::json::parse(answer);
    }

    /// Commands that must all succeed.
    void tell(std::initializer_list<std::string> lines)
    {
        for (const std::string& line : lines) {
            const nlohmann::json answer = ask(line);
            EXPECT_FALSE(answer.contains("error")) << line << ": " << answer;
        }
    }

    std::string error_of(const std::string& line) { return ask(line).value("error", "no error"); }
    const Session& session() const { return *app.session; }

    Scratch mod;
    Library assets;
    Workshop shop;
    AppFold::Update fold;
    App app = app_for(Audience::none, nullptr);
};

} // namespace ember::test

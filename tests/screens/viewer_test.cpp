#include "devtools/bench.hpp"
#include "screens/steady_camera.hpp"

namespace ember::test {
namespace {

/// Shows 1,000 ticks in the yard, with a rewind from tick 500 to 560.
class Viewing : public testing::Test {
protected:
    Viewing()
    {
        TestBench bench(yard(), scripted_pilot({{500, {rewinding}}, {560, {}}}));
        bench.tell({"step 1000"});
        send(RecordingLoaded{std::make_shared<const Recording>(bench.shop.bench.history().recording())});
    }

    void send(const Event& event) { app = update(std::move(app), event, {}).state; }

    /// The session's tick after these presses, and then so many real ticks.
    Ticks after(std::initializer_list<Button> presses, int ticks = 1)
    {
        for (const Button button : presses) {
            send(ButtonChanged{button, true});
            send(ButtonChanged{button, false});
        }
        for (; ticks > 0 && is_moving(app); --ticks) send(Tick{});
        return app.session->tick;
    }

    App app = app_for(Audience::player, nullptr);
};

TEST_F(Viewing, PausesAndChangesSpeed)
{
    EXPECT_EQ(after({}, 10), 10);
    EXPECT_EQ(after({key::space}, 10), 10);
    EXPECT_FALSE(is_moving(app));
    EXPECT_EQ(after({key::space, key::up, key::up}, 10), 50);
    EXPECT_EQ(after({key::down, key::down, key::down, key::down}, 8), 52);
}

TEST_F(Viewing, NoStepIsLostHoweverQuicklyTheyCome)
{
    EXPECT_EQ(after({key::right, key::period, key::period, key::comma}), 301);
    EXPECT_EQ(after({key::period}), 302);
    EXPECT_EQ(after({key::left, key::left, key::left, key::period}), 1);
}

TEST_F(Viewing, StopsAtTheEndAndStartsAgainFromThere)
{
    EXPECT_EQ(after({key::end, key::right}, 5), 1000);
    EXPECT_FALSE(is_moving(app));
    EXPECT_EQ(after({key::space}, 4), 3);
}

TEST_F(Viewing, ScrubbingIntoARewindShowsItsDrainedColours)
{
    send(PointerMoved{{scrub_bar.x + scrub_bar.width * 0.55F, scrub_bar.y + 4}});
    send(ButtonChanged{mouse::left, true});
    EXPECT_NEAR(after({}, 5), 550, 1);
    EXPECT_EQ(app.decoration.drain, 1);
    send(PointerMoved{{0, 0}});
    EXPECT_EQ(after({}, 5), 0);
}

TEST(SteadyCamera, StandsStillAsLongAsItCanAndNeverLosesThePlayer)
{
    std::vector<Vec2> path;
    for (int tick = 0; tick < 600; ++tick) path.emplace_back(2 * tick, tick % 100);
    const std::vector<Vec2> centres = steady_centres(path, canvas_size);
    int moves = 0;
    for (std::size_t tick = 1; tick < path.size(); ++tick) {
        moves += centres[tick] != centres[tick - 1] ? 1 : 0;
        ASSERT_LT(std::abs(path[tick].x - centres[tick].x), 240);
    }
    EXPECT_EQ(moves, 2 * 24) << "1,200 pixels take three stands of 400";
}

} // namespace
} // namespace ember::test

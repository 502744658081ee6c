#include "devtools/bench.hpp"
#include "devtools/marks.hpp"
#include "game/bot/bot.hpp"
#include "view/palette.hpp"

namespace ember::test {
namespace {

/// Every entity's place at each of the next ticks, as the window's own ticks play them.
std::map<Entity, std::map<Ticks, Vec2>> watch_it_happen(TestBench& bench, Ticks ticks)
{
    std::map<Entity, std::map<Ticks, Vec2>> places;
    bench.run([](Workshop& shop) { shop.bench.hold(false); });
    for (Ticks tick = 0; tick <= ticks; ++tick) {
        if (tick > 0) bench.send(Tick{});
        for_each<Position>(*bench.session().present, [&](Entity id, Position position) {
            places[id][bench.session().tick] = position.at;
        });
    }
    return places;
}

void expect_trails(const Future& future, const std::map<Entity, std::map<Ticks, Vec2>>& places)
{
    ASSERT_EQ(future.trails.size(), places.size());
    for (const auto& [id, by_tick] : places) {
        const Trail& trail = future.trails.at(id);
        ASSERT_EQ(trail.first + std::ssize(trail.points) - 1, by_tick.rbegin()->first);
        for (const auto& [tick, at] : by_tick) ASSERT_EQ(trail.points[tick - trail.first], at);
    }
}

TEST(WhatIf, TheTrailsEqualWhatThenReallyHappens)
{
    // With a rewind in the span, and a player who is not the bot that first played.
    Script script{{0, {firing_right}},
                  {90, {Controls{.move = {-1, 0}, .aim = {-1, 0}, .fire = true}}},
                  {200, {rewinding}},
                  {230, {firing_right}}};
    TestBench bench(level("meadow"), scripted_pilot(script));
    bench.tell({"step 400"});
    bench.run([](Workshop& shop) { shop.bench.go_to(50); });
    const auto as_it_was = watch_it_happen(bench, what_if_span);

    bench.run([](Workshop& shop) {
        shop.wants_what_if = true;
        shop.bench.pilot = {};
        shop.bench.go_to(50);
    });
    EXPECT_EQ(bench.shop.report()->new_future, bench.shop.report()->old_future);
    bench.tell(
        {"set bunny.movement.speed 20", "set fireball.movement.speed 90", "set bunny.movement.speed 140"});
    const Report foreseen = *bench.shop.report();
    EXPECT_NE(foreseen.new_future->trails, foreseen.old_future->trails);
    expect_trails(*foreseen.old_future, as_it_was);
    expect_trails(*foreseen.new_future, watch_it_happen(bench, what_if_span));
    EXPECT_EQ(kills_of(foreseen.new_future->end), kills_of(bench.session()));
}

TEST(WhatIf, TrailsTakeTheirColoursWhereTheyPart)
{
    const auto future_of = [](std::vector<Vec2> points) {
        return Future{{{Entity{2}, {bunny_kind, 0, std::move(points), false}}}, {}};
    };
    Marks marks{{0, 0}, {100, 100}, {}, {}, {}};
    mark_futures(marks, future_of({{10, 10}, {20, 10}, {30, 10}}), future_of({{10, 10}, {20, 11}, {20, 30}}),
                 Entity::none, bunny_kind);
    const auto line_in = [&](Pixel ink) {
        return std::ranges::find(marks.strokes, ink, &Marks::Stroke::colour)->points;
    };
    EXPECT_THAT(marks.strokes.at(0).points, testing::ElementsAre(Vec2(10, 10), Vec2(20, 10)));
    EXPECT_THAT(line_in(colour::ice), testing::ElementsAre(Vec2(20, 10), Vec2(30, 10)));
    EXPECT_THAT(line_in(colour::orange), testing::ElementsAre(Vec2(20, 11), Vec2(20, 30)));
}

TEST(Timeline, ScrubbingToAnyTickEqualsHavingPlayedToItWhateverTheBudget)
{
    for (const std::size_t budget : {std::size_t{1} << 30, std::size_t{100'000}}) {
        Session session = begin(range_with_a_bunny());
        History history(session, budget);
        const Pilot pilot = random_pilot(3);
        std::vector<std::uint64_t> hashes{hash_of(session)};
        for (AppFold::Updated updated; session.tick < 600; hashes.push_back(hash_of(session))) {
            updated.effects = {Advanced{pilot(session)}};
            updated.state.session = session =
                advance(session, std::get<Advanced>(updated.effects[0]).controls);
            history.follow(updated);
        }
        EXPECT_LE(history.bytes(), budget + 600 * sizeof(Recording::Entry));
        EXPECT_EQ(history.recording().keyframes.size() == 11, budget > 100'000);
        for (const Ticks tick : {0, 59, 60, 301, 600})
            EXPECT_EQ(hash_of(seek(history.recording(), tick)), hashes[tick]);
    }
}

TEST(Timeline, HoldsSlowsReplaysAndPlaysOn)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    const auto after_ticks = [&](int ticks) {
        for (; ticks > 0; --ticks) bench.send(Tick{});
        return bench.session().tick;
    };
    bench.tell({"step 40"});
    EXPECT_EQ(after_ticks(10), 40);
    bench.run([](Workshop& shop) {
        shop.bench.go_to(0);
        shop.bench.set_speed(0.25F);
        shop.bench.hold(false);
    });
    EXPECT_EQ(after_ticks(8), 2);
    bench.run([](Workshop& shop) { shop.bench.set_speed(1); });
    EXPECT_EQ(after_ticks(100), 40) << "it pauses where the recorded controls end";
    EXPECT_EQ(bench.ask("get #2.health.current"), 40);

    bench.run([](Workshop& shop) {
        shop.bench.go_to(0);
        shop.bench.play_on();
    });
    EXPECT_EQ(after_ticks(50), 50);
    EXPECT_EQ(bench.ask("get #2.health.current"), 50) << "nobody has fired in this line of play";
}

TEST(Timeline, InTheViewerAnEditBeginsARunOfItsOwn)
{
    TestBench first(range_with_a_bunny(), one_shot());
    first.tell({"step 40"});
    const auto recording = std::make_shared<const Recording>(first.shop.bench.history().recording());
    TestBench bench(yard());
    bench.send(RecordingLoaded{recording});
    EXPECT_EQ(bench.ask("step 100")["tick"], 40);
    EXPECT_EQ(bench.ask("why #2.health.current")["system"], "take_hits");
    bench.tell({"back 39"});
    EXPECT_TRUE(bench.shop.report()->is_viewing);
    bench.tell({"set fireball.damage.amount 25", "step 39"});
    EXPECT_FALSE(bench.shop.report()->is_viewing);
    EXPECT_EQ(bench.ask("get #2.health.current"), 25);
    EXPECT_EQ(component_of<Health>(seek(*recording, 40), 2).current, 40);
}

TEST(Timeline, AChangedRunEarnsNoPlaceAmongTheScores)
{
    TestBench bench(yard());
    bench.app.run.outing.ranked = true;
    bench.tell({"step 5", "why kills"});
    EXPECT_TRUE(bench.app.run.outing.ranked);
    bench.tell({"back 1"});
    EXPECT_FALSE(bench.app.run.outing.ranked);
}

TEST(Timeline, ADragIsUndoneAsOne)
{
    TestBench bench(range_with_a_bunny());
    const FieldRef most{&record_type<Health>(), 1};
    for (const Word value : {60, 70, 80})
        bench.run([&](Workshop& shop) { shop.bench.tweak(KindField{bunny_kind, most, value}, 7); });
    EXPECT_EQ(bench.shop.report()->unsaved.size(), 1);
    bench.tell({"undo"});
    EXPECT_EQ(bench.ask("get bunny.health.max"), 50);
    EXPECT_TRUE(bench.shop.report()->unsaved.empty());
}

TEST(Plot, CoversThePastAndFollowsAChangeOfIt)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    const auto curve = [&] {
        do bench.run([](Workshop&) {});
        while (bench.shop.report()->is_plotting);
        return bench.shop.report()->curves.at(0).samples;
    };
    bench.tell({"step 100"});
    bench.run([](Workshop& shop) {
        shop.plots_all = true;
        shop.toggle_plot("#2.health.current");
    });
    EXPECT_EQ(curve().front(), 50);
    EXPECT_EQ(curve()[200], 40);
    bench.tell({"back 99", "set fireball.damage.amount 60", "step 99"});
    EXPECT_EQ(curve().front(), 50);
    EXPECT_EQ(curve()[200], std::nullopt);
    bench.run([](Workshop& shop) { shop.toggle_plot("outcome"); });
    EXPECT_THAT(bench.shop.report()->message.text, HasSubstr("not a number"));
}

TEST(Marks, EachOverlayMarksWhatIsInViewAndAClickFindsTheNearest)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    bench.tell({"step 20"});
    const auto marked = [&](std::string_view name, Vec2 low, Vec2 high) {
        Marks marks{low, high, {}, {}, {}};
        std::ranges::find(mark_layers(), name, &Layer::name)->mark(marks, bench.session());
        return marks;
    };
    EXPECT_EQ(marked("Hitboxes", {0, 0}, {320, 192}).strokes.size(), 2);
    EXPECT_EQ(marked("Hitboxes", {190, 0}, {320, 192}).strokes.at(0).colour, colour::red);
    EXPECT_EQ(marked("Solid tiles", {210, 100}, {250, 140}).patches.size(), 3) << "of the hedge";
    EXPECT_EQ(marked("Grid", {20, 20}, {60, 40}).strokes.size(), 3 + 2);
    const std::vector<Vec2> arrow = marked("Flow field", {100, 85}, {101, 86}).strokes.at(0).points;
    EXPECT_GT(arrow[1].x, arrow[0].x) << "towards the player";
    EXPECT_THAT(marked("Events", {0, 0}, {320, 192}).labels,
                testing::Contains(testing::Field(&Marks::Label::text, "hurt")));

    EXPECT_EQ(entity_at(*bench.session().present, {195, 80}, 8), Entity{2});
    EXPECT_EQ(entity_at(*bench.session().present, {176, 60}, 8), Entity::none);
}

} // namespace
} // namespace ember::test

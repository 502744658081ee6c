#include "engine/random.hpp"
#include "game/flow_field.hpp"
#include "game/reachable.hpp"
#include "game/targets.hpp"
#include "support/game.hpp"

#include <numbers>

namespace ember::test {
namespace {

Terrain drawn(const std::vector<std::string>& rows, Vec2 origin = {}, Vec2 tile = {16, 16})
{
    std::vector<std::uint8_t> solid;
    for (const std::string& row : rows) {
        for (const char letter : row) solid.push_back(letter == '#' ? 1 : 0);
    }
    return {origin, tile, {rows[0].size(), rows.size()}, solid};
}

Terrain scattered(Dice& dice, int one_in)
{
    std::vector<std::string> rows(20, std::string(24, '.'));
    for (std::string& row : rows) {
        for (char& letter : row) letter = dice.below(one_in) == 0 ? '#' : '.';
    }
    const auto width = static_cast<float>(4 + dice.below(60));
    return drawn(rows, {-300, 120}, {width, static_cast<float>(4 + dice.below(60))});
}

Vec2 free_point(const Terrain& terrain, Dice& dice)
{
    const float x = dice.fraction();
    return terrain.nearest_free(terrain.origin + terrain.extent() * Vec2(x, dice.fraction()));
}

TEST(Terrain, StopsABodyAtAThinWallAtAnySpeed)
{
    const Terrain terrain = drawn({"....#...."});
    for (const float step : {60.0F, 200.0F, 1e5F})
        EXPECT_NEAR(terrain.slide({8, 8}, {step, 0}, 5).x, 64 - 5, 0.1);
    EXPECT_NEAR(terrain.slide({8, 8}, {-1e5F, 0}, 5).x, 5, 0.1);
}

TEST(Terrain, SlidesAlongAWallAndLeavesItFreely)
{
    const Terrain terrain = drawn({"######", "......", "......"});
    Vec2 at(8, 24);
    for (int tick = 0; tick < 30; ++tick) at = terrain.slide(at, {2, -2}, 5);
    EXPECT_NEAR(at.x, 68, 0.001);
    EXPECT_NEAR(at.y, 21, 0.1);
    EXPECT_NEAR(terrain.slide(at, {0, 3}, 5).y, 24, 0.1);
}

TEST(Terrain, ARayStopsJustShortOfTheFirstWall)
{
    const Terrain terrain = drawn({"....", "..#.", "...."});
    const Terrain::Contact contact = terrain.cast({8, 24}, {48, 0});
    EXPECT_NEAR(contact.along, 0.5, 0.01);
    EXPECT_EQ(contact.normal, Vec2(-1, 0));
    EXPECT_TRUE(terrain.sees({8, 8}, {56, 8}));
}

TEST(Terrain, NothingEverEndsInAWallOrBeyondOne)
{
    for_all_steps(300, 360, 3000, [](std::uint32_t seed, const Steps& steps) -> std::string {
        Dice dice(seed, 0, 0);
        const Terrain terrain = scattered(dice, 3);
        Vec2 body = free_point(terrain, dice);
        Vec2 shot = body;
        const std::vector<std::uint8_t> reachable = reachable_tiles(terrain, body);
        const float radius = dice.between(0.25F, 40);
        for (const auto& [degrees, distance] : steps) {
            const Vec2 step =
                turned({static_cast<float>(distance) / 10, 0}, static_cast<float>(degrees - degrees % 15));
            body = terrain.slide(body, step, radius);
            shot += step * terrain.cast(shot, step).along;
            for (const Vec2 at : {body, shot}) {
                const glm::ivec2 tile = terrain.tile_at(at);
                if (terrain.blocks(at) || reachable[tile.y * terrain.count.x + tile.x] == 0)
                    return at == body ? "the body got through" : "the shot got through";
            }
        }
        return {};
    });
}

TEST(FlowField, CountsTheStepsRoundAWall)
{
    const Terrain terrain = drawn({".#.", ".#.", "..."});
    const Vec2 goal(40, 8);
    const FlowField field(terrain, {&goal, 1}, 20, nullptr);
    EXPECT_EQ(field.route({8, 8}).steps, 6);
    EXPECT_EQ(field.route({8, 8}).next, Vec2(8, 24));
    EXPECT_EQ(FlowField(terrain, {&goal, 1}, 5, nullptr).route({8, 8}).steps, FlowField::out_of_reach);
}

TEST(FlowField, ABodyThatFollowsItAlwaysArrives)
{
    for_all_steps(200, 1, 1, [](std::uint32_t seed, const Steps&) -> std::string {
        Dice dice(seed, 0, 0);
        const Terrain terrain = scattered(dice, 5);
        const Vec2 goal = free_point(terrain, dice);
        Vec2 at = free_point(terrain, dice);
        const FlowField field(terrain, {&goal, 1}, 200, nullptr);
        if (field.route(at).steps == FlowField::out_of_reach) return {};
        for (int tick = 0; tick < 6000 && field.route(at).steps > 0; ++tick)
            at = terrain.slide(at, unit(field.route(at).next - at), 6);
        return field.route(at).steps == 0 ? "" : "it stuck";
    });
}

TEST(Targets, AgreeWithLookingAtEveryBody)
{
    for_all_steps(100, 700, 700, [](std::uint32_t seed, const Steps& places) -> std::string {
        Dice dice(seed, 0, 0);
        const Terrain terrain({}, {16, 16}, {44, 44}, std::vector<std::uint8_t>(std::size_t{44} * 44));
        std::vector<Entity> ids;
        std::vector<Position> positions;
        std::vector<Body> bodies;
        for (int index = dice.below(400); index >= 0; --index) {
            ids.push_back(Entity{static_cast<std::uint32_t>(index)}); // the last is despawned
            const float x = dice.between(0, 700);
            positions.push_back({{x, dice.between(0, 700)}});
            bodies.push_back({dice.between(1, 20)});
        }
        const Slab slab{static_cast<int>(ids.size()),
                        static_cast<int>(ids.size()) - 1,
                        {},
                        ids.data(),
                        {positions.data(), bodies.data()}};
        const Targets targets({&slab, 1}, terrain);
        for (const auto& [x, y] : places) {
            const Vec2 at(x, y);
            std::size_t touching = 0;
            std::pair nearest(squared(90.0F), Entity::none);
            for (std::size_t row = 0; row + 1 < ids.size(); ++row) {
                touching += squared(positions[row].at - at) <= squared(30 + bodies[row].radius) ? 1 : 0;
                nearest = std::min(nearest, {squared(positions[row].at - at), ids[row]});
            }
            if (targets.touching(at, 30).size() != touching) return "touching differs";
            if (targets.nearest(at, 90).value_or(Target{}).id != nearest.second) return "nearest differs";
            if (targets.first_touch(at, {}, 30, Entity::none).has_value() != (touching > 0))
                return "first_touch differs";
        }
        return {};
    });
}

TEST(Geometry, SineIsCloseToTheLibrarys)
{
    for (int step = -500; step <= 500; ++step)
        EXPECT_NEAR(sine(static_cast<float>(step) / 97), std::sin(step / 97.0 * 2 * std::numbers::pi), 0.002);
}

} // namespace
} // namespace ember::test

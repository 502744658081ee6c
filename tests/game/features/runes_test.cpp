#include "game/features/wands.hpp"
#include "game/invariants.hpp"
#include "game/spellbook.hpp"
#include "support/game.hpp"

namespace ember::test {
namespace {

Recipe with_runes(Recipe recipe, const std::vector<std::string>& runes)
{
    for (std::size_t slot = 0; slot < runes.size(); ++slot)
        recipe.settings.push_back(
            {"player.wands.rune_" + std::to_string(slot + 1), "rune_" + runes[slot], {}});
    return recipe;
}

/// Bunnies with 1,000 health that stand where they are put.
Recipe shooting_range(const std::vector<Vec2>& places,
                      std::vector<std::pair<std::string, Property>> settings = {})
{
    std::vector<std::pair<std::string, Vec2>> spawns;
    for (const Vec2 at : places) spawns.emplace_back("bunny", at);
    for (const char* field : {"movement.speed", "separate.speed", "knockback.distance", "bite.range"})
        settings.emplace_back(std::string("bunny.") + field, 0.0);
    settings.emplace_back("bunny.health.max", 1000.0);
    return yard(spawns, settings);
}

Session one_shot(const Recipe& recipe, Vec2 aim = {-1, 0})
{
    return play(begin(recipe), Controls{.aim = aim, .fire = true}, 1);
}

std::vector<Mixins> every_set_of_four(const std::vector<Name>& runes)
{
    std::vector<Mixins> sets;
    for (unsigned chosen = 0; chosen < 1U << runes.size(); ++chosen) {
        if (std::popcount(chosen) != 4) continue;
        auto slot = sets.emplace_back().begin();
        for (std::size_t index = 0; index < runes.size(); ++index) {
            if ((chosen >> index & 1) != 0) *slot++ = runes[index];
        }
    }
    return sets;
}

Session holding(Session session, const Mixins& runes)
{
    const RecordType& wands = record_type<Wands>();
    for (int slot = 0; slot < slots_in_a_wand; ++slot) {
        const FieldRef field{&wands, wands.find("rune_1") + slot};
        session = amend(std::move(session), SetField{Entity{1}, field, static_cast<Word>(runes[slot])});
    }
    return session;
}

/// Casts all round for a second, rewinds, and casts beside the echo.
Controls stress_controls(Ticks tick)
{
    const bool rewinds = tick >= 60 && tick < 80;
    return {.move = direction(static_cast<float>(tick) / 90) * 0.9F,
            .aim = direction(static_cast<float>(tick) / 37),
            .fire = !rewinds && tick < 110,
            .rewind = rewinds};
}

class FourRunes : public testing::TestWithParam<int> {
public:
    static constexpr int shares = 5;
};

TEST_P(FourRunes, EverySetKeepsTheInvariantsAndEndsItsShots)
{
    const Session start =
        begin(yard({{"bunny", {100, 80}},
                    {"bunny", {104, 84}},
                    {"knight", {200, 60}},
                    {"clock_hare", {60, 140}},
                    {"puffball", {180, 130}},
                    {"kit", {190, 136}}},
                   {{"player.health.max", 1000.0}, {"knight.health.max", 1e6}, {"bunny.health.max", 300.0}}));
    const std::vector<Mixins> sets = every_set_of_four(all_runes(*start.rules));
    ASSERT_EQ(sets.size(), 495U);

    // 90 ticks of casting and 20 repeated make at most 16 casts, and a cast at most 4 shots at once.
    constexpr int most_shots = 16 * 4;
    constexpr Ticks all_spent = 20 * ticks_per_second;
    for (std::size_t index = GetParam(); index < sets.size(); index += shares) {
        std::string names;
        for (const Name rune : sets[index]) names += std::string(start.rules->text_of(rune)) + " ";
        SCOPED_TRACE(names);
        Session session = holding(start, sets[index]);
        int most_seen = 0;
        for (Ticks tick = 0; tick < 110 || count_kind(*session.present, fireball_kind) > 0; ++tick) {
            session = advance(std::move(session), {stress_controls(tick)});
            most_seen = greater(most_seen, count_kind(*session.present, fireball_kind));
            ASSERT_LE(most_seen, most_shots);
            ASSERT_LT(tick, all_spent);
            const auto breach = broken_invariant(session);
            ASSERT_FALSE(breach) << breach->path << " " << breach->message;
        }
        ASSERT_EQ(session.rewinds, 1);
        ASSERT_GT(most_seen, 0);
    }
}
INSTANTIATE_TEST_SUITE_P(Runes, FourRunes, testing::Range(0, FourRunes::shares));

TEST(Runes, PowersMultiplyAndARepeatedRuneCountsOnce)
{
    const Recipe range =
        shooting_range({{100, 88}}, {{"rune_seek.rune.power", 2.0}, {"rune_timeless.rune.power", 1.5}});
    const Session shot = play(one_shot(with_runes(range, {"seek", "timeless", "seek"})), Controls{}, 30);
    EXPECT_EQ(component_of<Health>(shot, 2).current, 1000 - 30);
}

TEST(Runes, ADelayLengthensTheWait)
{
    const Session cast = one_shot(with_runes(yard({}, {{"rune_seek.rune.delay", 2.5}}), {"seek"}));
    EXPECT_EQ(component_of<Wands>(cast, 1).ready_in, 20);
}

TEST(Runes, ASeekerDoesNotCircleAFoeBesideIt)
{
    // 360 px/s at 380 degrees a second make a circle of radius 54.
    const Recipe range =
        shooting_range({{145, 88}}, {{"rune_seek.seek.turn", 380.0}, {"rune_seek.rune.power", 1.0}});
    Session session = begin(with_runes(range, {"seek"}));
    const FieldRef y{&record_type<Position>(), 1};
    session = amend(std::move(session), SetField{Entity{1}, y, std::bit_cast<Word>(142.0F)});
    session = play(play(std::move(session), Controls{.aim = {-1, 0}, .fire = true}, 1), Controls{}, 72);
    EXPECT_EQ(component_of<Health>(session, 2).current, 990);
}

TEST(Runes, TwoFoesThatOverlapDoNotUseUpAPiercingShot)
{
    const Recipe range = shooting_range({{100, 88}, {101, 88}, {40, 88}}, {{"fireball.pierce.times", 3.0}});
    const Session shot = play(one_shot(range), Controls{}, 40);
    EXPECT_GE(component_of<Health>(shot, 2).current, 990);
    EXPECT_EQ(component_of<Health>(shot, 3).current, 990);
    EXPECT_EQ(component_of<Health>(shot, 4).current, 990);
}

TEST(Runes, ABoomerangComesHomeByTheBendsOfItsWayOut)
{
    Session session = one_shot(yard({}, {{"fireball.boomerang.out", 0.4},
                                         {"fireball.sidewind.width", 20.0},
                                         {"fireball.sidewind.period", 0.4},
                                         {"fireball.movement.speed", 240.0}}));
    std::vector<Vec2> path;
    for (; count_kind(*session.present, fireball_kind) > 0; session = play(session, Controls{}, 1))
        path.push_back(component_of<Position>(session, 2).at);
    ASSERT_EQ(path.size(), 48U);
    EXPECT_NEAR(std::abs(path[6].y - 88), 20, 0.1);
    for (std::size_t tick = 1; tick < 24; ++tick) EXPECT_LT(length(path[tick] - path[48 - tick]), 1) << tick;
}

TEST(Runes, AnOrbitingShotOutlivesTheHedge)
{
    Session session =
        one_shot(yard({}, {{"fireball.orbit.radius", 80.0}, {"fireball.lifetime.duration", 3.0}}));
    int impacts = 0;
    for (int tick = 0; tick < 170; ++tick) {
        session = play(session, Controls{}, 1);
        impacts += static_cast<int>(events_of<Impact>(*session.world).size());
    }
    EXPECT_GT(impacts, 0);
    EXPECT_EQ(count_kind(*session.present, fireball_kind), 1);
}

TEST(Spellbook, AWandHoldsTheDiscoveriesOfAnyOfItsRunesInAnyOrder)
{
    const auto rules = load_rules(library(), yard());
    const auto titles = [&](const Mixins& wand) {
        std::vector<std::string_view> found;
        for (const Name discovery : discoveries_in(*rules, wand))
            found.push_back(title_of(*rules, discovery));
        return found;
    };
    EXPECT_THAT(
        titles({name_of("rune_explode"), Name::none, name_of("rune_timeless"), name_of("rune_anchor")}),
        testing::ElementsAre("Bomb", "Mines of the past"));
    EXPECT_THAT(titles({name_of("rune_explode")}), testing::IsEmpty());
    EXPECT_THAT(titles({}), testing::IsEmpty());
}

TEST(Spellbook, EveryRuneHasHelpAndIsPartOfADiscovery)
{
    const auto rules = load_rules(library(), yard());
    std::vector<Name> used;
    for (const Name discovery : all_discoveries(*rules))
        std::ranges::copy(rules->kinds.get<Discovery>(discovery).runes, std::back_inserter(used));
    for (const Name rune : all_runes(*rules)) {
        EXPECT_NE(help_of(*rules, rune), "") << rules->text_of(rune);
        EXPECT_THAT(used, testing::Contains(rune)) << rules->text_of(rune);
    }
}

} // namespace
} // namespace ember::test

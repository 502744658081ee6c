#include "screens/decoration.hpp"
#include "support/game.hpp"

#include <set>

namespace ember::test {
namespace {

/// What a fight looked and sounded like.
struct Spectacle {
    std::set<Name> sounds;
    Ticks longest_stop = 0;
    std::size_t most_flashes = 0;
    Ticks brightest_glow = 0;
};

Spectacle watch_fight(const Recipe& recipe, const Controls& controls, Ticks ticks,
                      Decoration::Assists assists = {})
{
    Session session = begin(recipe);
    Decoration decoration = cut_to({}, session.present);
    decoration.assists = assists;
    Spectacle seen;
    for (; ticks > 0; --ticks) {
        session = play(std::move(session), controls, 1);
        Effects effects;
        decorate(decoration, session.present, effects);
        for (const Effect& effect : effects) seen.sounds.insert(std::get<PlaySound>(effect).sound);
        seen.longest_stop = greater(seen.longest_stop, decoration.hit_stop);
        seen.most_flashes = greater(seen.most_flashes, decoration.flashes.size());
        seen.brightest_glow = greater(seen.brightest_glow, decoration.hurt_glow);
    }
    return seen;
}

TEST(Cues, TimeStopsForABigKillAndAHurtButNotForFodder)
{
    EXPECT_EQ(watch_fight(yard({{"kit", {280, 88}}}), firing_right, 60).longest_stop, 0);
    const Recipe burrow = yard({{"burrow", {200, 88}}}, {{"fireball.damage.amount", 500.0}});
    EXPECT_EQ(watch_fight(burrow, firing_right, 20).longest_stop, 3);
    EXPECT_EQ(watch_fight(yard({{"bunny", {165, 88}}}), {}, 40).longest_stop, 6);
}

TEST(Cues, NothingFlashesWithFlashesOff)
{
    const Recipe bitten = yard({{"bunny", {165, 88}}});
    const Spectacle usual = watch_fight(bitten, {}, 40);
    EXPECT_EQ(usual.most_flashes, 1U);
    EXPECT_GT(usual.brightest_glow, 0);
    const Spectacle calm = watch_fight(bitten, {}, 40, {.flashes = false});
    EXPECT_EQ(calm.most_flashes, 0U);
    EXPECT_EQ(calm.brightest_glow, 0);
    EXPECT_EQ(calm.sounds, usual.sounds);
}

TEST(Cues, EachEnemyHasItsOwnWarningAndEverySoundExists)
{
    const auto files = library().assets.sounds();
    std::set<Name> existing;
    for (const auto& file : files) existing.insert(name_of(file.first));
    for (const auto& [kind, warning] : std::map<std::string, std::string>{{"kit", "squeak"},
                                                                          {"jackalope", "snort"},
                                                                          {"spitter", "inhale"},
                                                                          {"puffball", "fuse"},
                                                                          {"burrow", "dig"},
                                                                          {"white_rabbit", "wind_up"}}) {
        const Spectacle seen = watch_fight(yard({{kind, {100, 88}}}, {{"player.health.max", 99.0}}), {}, 400);
        EXPECT_TRUE(seen.sounds.contains(name_of(warning))) << kind;
        EXPECT_THAT(seen.sounds, testing::IsSubsetOf(existing)) << kind;
    }
}

} // namespace
} // namespace ember::test

#include "support/campaign.hpp"

#include "game/bot/bot.hpp"

namespace ember::test {

SmallCampaign::SmallCampaign(std::string_view waves)
{
    mod.write("waves/yard.toml", waves);
    mod.write("difficulties/normal.toml", "heal = 2\nscore = 3\n");
    mod.write("modes/campaign.toml", R"(
runes = ["rune_seek", "rune_pierce", "rune_chain", "rune_ignite", "rune_bounce"]
set = { "bunny.health.max" = 10, "bunny.movement.speed" = 0, "bunny.bite.range" = 0, "player.health.max" = 5 }
region = [{ title = "Here", levels = ["yard", "yard"] }, { title = "There", levels = ["yard", "yard"] }]
)");
    recipe.goal = Goal::campaign;
}

Session SmallCampaign::begin(std::uint32_t seed) const
{
    Library modded = library();
    modded.assets.roots.insert(modded.assets.roots.begin(), mod.root);
    return begin_session(load_rules(modded, recipe), seed);
}

Session play_until(Session session, const Pilot& pilot, const std::function<bool(const Session&)>& is_there)
{
    for (Ticks left = 300 * ticks_per_second; left > 0 && !is_there(session); --left)
        session = play(std::move(session), pilot, 1);
    EXPECT_TRUE(is_there(session)) << "still waiting at tick " << session.tick;
    return session;
}

Session play_to_offer(Session session)
{
    return play_until(std::move(session), bot_pilot(*find_skill("expert")),
                      [](const Session& now) { return now.phase == Phase::picking; });
}

Session pick(Session session, int which, int slot)
{
    return advance(std::move(session), {Controls{.pick = which, .slot = slot}});
}

} // namespace ember::test

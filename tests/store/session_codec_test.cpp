#include "store/session_codec.hpp"

#include "game/bot/bot.hpp"
#include "game/journey.hpp"
#include "store/rules_codec.hpp"
#include "support/campaign.hpp"

#include <set>

namespace ember::test {
namespace {

std::shared_ptr<const Rules> through_the_codec(const Rules& rules)
{
    Document document;
    const Json saved = save_rules(document, rules);
    Rules loaded = load_rules(document, saved, rules.registry, {});
    for (const auto& one : rules.levels) {
        const Json level_saved = save_level(document, *one);
        loaded.levels.push_back(
            std::make_shared<const Level>(load_level(document, level_saved, *rules.registry)));
    }
    return std::make_shared<const Rules>(std::move(loaded));
}

Session through_the_codec(const Session& session, const std::shared_ptr<const Rules>& rules)
{
    Document saved;
    saved.tree = save_session(saved, session, [](const auto&) { return 0; });
    const Document loaded = document_from(to_bytes(saved));
    return load_session(loaded, loaded.tree, {rules}, true);
}

TEST(SessionCodec, ACampaignThatIsSavedAndLoadedAgainAndAgainKeepsItsHashes)
{
    SmallCampaign campaign("[[wave]]\nfoes = { bunny = 2, clock_hare = 2 }\n"
                           "[[wave]]\nfoes = { kit = 2 }\nshades = 1\nfree_rewinds = true\n"
                           "[[wave]]\nwait = 3\nfoes = { bunny = 1 }\nreward = true\n");
    campaign.recipe.players = 2;
    campaign.recipe.settings.push_back({"player.health.max", 1000.0, {}});
    Session straight = campaign.begin(5);
    const auto rules = through_the_codec(*straight.rules);
    Session interrupted = through_the_codec(straight, rules);
    const Pilot pilot = bot_pilot(*find_skill("no-rewind"));
    std::set<Phase> saved_in;
    while (!has_reached_ending(straight) && straight.tick < 20'000) {
        AllControls controls = pilot(straight);
        controls[1].rewind = straight.tick % 194 < 30; // just after a load
        const Phase before = straight.phase;
        straight = advance(std::move(straight), controls);
        interrupted = advance(std::move(interrupted), controls);
        if (straight.tick % 97 == 0 || straight.phase != before) {
            interrupted = through_the_codec(interrupted, rules);
            saved_in.insert(straight.phase);
        }
        ASSERT_EQ(hash_of(interrupted), hash_of(straight)) << "tick " << straight.tick;
    }
    EXPECT_TRUE(has_reached_ending(interrupted));
    EXPECT_EQ(score_of(interrupted), score_of(straight));
    EXPECT_EQ(saved_in, (std::set{Phase::playing, Phase::rewinding, Phase::picking}));
}

} // namespace
} // namespace ember::test

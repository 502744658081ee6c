#include "support/game.hpp"

#include <rapidcheck.h>

namespace ember::test {

const Library& library()
{
    static const Library built_in{{{Path(EMBER_SOURCE_DIR) / "assets"}}};
    return built_in;
}

Recipe level(const std::string& name)
{
    Recipe recipe;
    recipe.level = name;
    return recipe;
}

Recipe horde(int bunnies)
{
    Recipe recipe;
    recipe.horde = bunnies;
    return recipe;
}

Recipe yard(const std::vector<std::pair<std::string, Vec2>>& spawns,
            const std::vector<std::pair<std::string, Property>>& settings)
{
    Recipe recipe = level("yard");
    for (const auto& [kind, at] : spawns) recipe.spawns.push_back({kind, at, {}, {}});
    for (const auto& [path, value] : settings) recipe.settings.push_back({path, value, {}});
    return recipe;
}

Session begin(const Recipe& recipe, std::uint32_t seed)
{
    return begin_session(load_rules(library(), recipe), seed);
}

Session play(Session session, const Controls& controls, Ticks ticks, const Machine& machine)
{
    return play(std::move(session), scripted_pilot({{0, {controls}}}), ticks, machine);
}

Session play(Session session, const Pilot& pilot, Ticks ticks, const Machine& machine)
{
    for (; ticks > 0; --ticks) {
        const AllControls controls = pilot(session);
        session = advance(std::move(session), controls, machine);
    }
    return session;
}

Session budgeted_crowd(std::uint32_t seed)
{
    Recipe recipe = horde(1200);
    recipe.settings = {{"player.rewind.charges", 99.0, {}}};
    return begin(recipe, seed);
}

void for_all_steps(int cases, int first_below, int second_below,
                   const std::function<std::string(std::uint32_t, const Steps&)>& property)
{
    rc::detail::TestParams parameters;
    parameters.seed = 20270102;
    parameters.maxSuccess = cases;
    const auto check = [&] {
        const auto seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));
        const auto step = rc::gen::resize(
            100, rc::gen::pair(rc::gen::inRange(0, first_below), rc::gen::inRange(0, second_below)));
        const std::string wrong = property(seed, *rc::gen::resize(12, rc::gen::container<Steps>(step)));
        RC_ASSERT(wrong == "");
    };
    const rc::detail::TestResult result =
        rc::detail::checkTestable(check, rc::detail::TestMetadata{}, parameters);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

} // namespace ember::test

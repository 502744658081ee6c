#include "content/plan_files.hpp"

#include "support/campaign.hpp"

namespace ember::test {
namespace {

std::string complaint_about(const std::string& file, const std::string& contents)
{
    const SmallCampaign campaign;
    campaign.mod.write(file, contents);
    try {
        campaign.begin();
    } catch (const BadInput& error) {
        return error.what();
    }
    return {};
}

TEST(RunFiles, EachMistakeIsNamedWithItsFileAndLine)
{
    const std::vector<std::array<std::string, 3>> mistakes{
        {"waves/yard.toml", "[[wave]]\nfoes = { buny = 2 }", "did you mean 'bunny'"},
        {"waves/yard.toml", "[[wave]]\nfoes = { ember = 2 }", "has no [foe]"},
        {"waves/yard.toml", "[[wave]]\nfoes = { bunny = -2 }", "whole number from 0"},
        {"waves/yard.toml", "[[wave]]\nfoes = [\"bunny\"]", "must be a table"},
        {"waves/yard.toml", "[[wave]]\nwiat = 3", "did you mean 'wait'"},
        {"waves/yard.toml", "[[wave]]\nwait = \"soon\"", "wait"},
        {"waves/yard.toml", "[[wave]]\nover = nan", "over"},
        {"waves/yard.toml", "[[wave]]\ngroup = 2", "no gate of group 2"},
        {"waves/yard.toml", "[[wave]]\nboss_health = 0.5", "[boss]"},
        {"waves/yard.toml", "\nrepeat = 2\n[[wave]]", "from 0 to 1"},
        {"waves/yard.toml", "\n[wave]", "two pairs of brackets"},
        {"difficulties/normal.toml", "\ncrowd = 0", "from 0.01 to 100"},
        {"difficulties/normal.toml", "[set]\n\"bunny.helth.max\" = 3", "did you mean 'health'"},
        {"modes/campaign.toml", "[[region]]\nlevels = [\"yrad\"]\ntitle = \"A\"", "did you mean 'yard'"},
        {"modes/campaign.toml", "[[region]]\nlevels = []\ntitle = \"A\"", "at least one level"},
        {"modes/campaign.toml", "\nregion = []", "needs a [[region]]"},
        {"modes/campaign.toml", "\nrunes = [\"bunny\"]\n[[region]]\nlevels = [\"yard\"]\ntitle = \"A\"",
         "has no [rune]"},
    };
    for (const auto& [file, contents, message] : mistakes)
        EXPECT_THAT(complaint_about(file, contents),
                    testing::AllOf(HasSubstr(file + ":2: "), HasSubstr(message)))
            << contents;
}

TEST(RunFiles, AMapOutsideTheAssetsHasOnlyTheWavesBesideIt)
{
    const Scratch scratch;
    const Recipe recipe = level(scratch.write(
        "orchard_1.tmx",
        R"(<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16"/>)"));
    EXPECT_EQ(begin(recipe).rules->levels[0]->schedule.waves.size(), 0U);
    scratch.write("orchard_1.waves.toml", "\xef\xbb\xbf[[wave]]\r\nfoes = { kit = 3.0 }\r\n");
    EXPECT_EQ(begin(recipe).rules->levels[0]->schedule.waves.at(0).counts[0], 3);
}

TEST(RunFiles, MenusListTheDifficultiesFromEasiestAndTheRegions)
{
    using testing::Field;
    EXPECT_THAT(list_difficulties(library().assets),
                testing::ElementsAre(Field(&Difficulty::name, "easy"), Field(&Difficulty::name, "normal"),
                                     Field(&Difficulty::name, "hard")));
    EXPECT_THAT(
        list_regions(library().assets),
        testing::ElementsAre(Field(&Region::first, 0), Field(&Region::first, 5), Field(&Region::first, 10)));
}

} // namespace
} // namespace ember::test

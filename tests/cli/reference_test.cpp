#include "content/assets.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

namespace ember::test {
namespace {

/// Retuning a number changes the defaults that Tiled shows, which must not fail the build.
nlohmann::json without_defaults(nlohmann::json tree)
{
    if (tree.is_object()) tree.erase("value");
    if (!tree.is_structured()) return tree;
    for (nlohmann::json& part : tree) part = without_defaults(std::move(part));
    return tree;
}

TEST(Generated, TheReferencePageIsCurrent)
{
    EXPECT_TRUE(emberwarren({"reference"}).out == read_file(EMBER_SOURCE_DIR "/docs/reference.md"))
        << "run tools/regenerate";
}

TEST(Generated, TheReferenceSaysWhatASystemReadsAndWrites)
{
    const std::string page = emberwarren({"reference"}).out;
    EXPECT_THAT(page, HasSubstr("| `max` | whole, 1 to 1000000000 | 1 | tuning |"));
    EXPECT_THAT(page, testing::ContainsRegex("\n\\| `take_hits` [^\n]*its `hit` events[^\n]*`hurt` events"));
}

TEST(Generated, TheTiledProjectIsCurrent)
{
    const Scratch fresh;
    ASSERT_EQ(emberwarren({"tiled-project", fresh.root}).status, 0);
    ASSERT_EQ(entries_of(fresh.root).size(), 2);
    for (const Path& file : entries_of(fresh.root)) {
        const Path shipped = Path(EMBER_SOURCE_DIR) / "assets" / file.filename();
        EXPECT_TRUE(without_defaults(nlohmann::json::parse(read_file(file))) ==
                    without_defaults(nlohmann::json::parse(read_file(shipped))))
            << "run tools/regenerate for " << shipped;
    }
}

TEST(Generated, AModsTiledProjectHasItsKindsAndFollowsNoLink)
{
    const Scratch mod;
    const Scratch elsewhere;
    mod.write("entities/hare.toml", "[health]\nmax = 7");
    std::filesystem::create_symlink(elsewhere.write("mine", "kept"), mod / "emberwarren.tiled-project");
    ASSERT_EQ(emberwarren({"tiled-project", mod.root}).status, 0);
    EXPECT_EQ(read_file(elsewhere / "mine"), "kept");

    const auto types = nlohmann::json::parse(read_file(mod / "emberwarren.tiled-project"))["propertyTypes"];
    const auto hare = std::ranges::find_if(types, [](const auto& type) { return type["name"] == "hare"; });
    ASSERT_NE(hare, types.end());
    EXPECT_THAT((*hare)["members"],
                testing::Contains(nlohmann::json{{"name", "health.max"}, {"type", "int"}, {"value", 7}}));
}

class TiledRoundTrip : public testing::TestWithParam<const char*> {};

TEST_P(TiledRoundTrip, EveryLevelPlaysAndLooksTheSame)
{
    if (Process({"sh", "-c", "command -v tiled"}).wait().status != 0)
        GTEST_SKIP() << "Tiled is not installed";
    const Scratch saved;
    const auto played = [&](const Path& map) {
        const Finished finished = emberwarren(
            {"sim", "--level", map, "--input", "bot", "--ticks", "60", "--screenshot", saved / "last.png"});
        EXPECT_EQ(finished.status, 0) << finished.err;
        return std::pair(finished.json()["hash"], read_file(saved / "last.png"));
    };
    for (const auto& [name, map] : library().assets.levels()) {
        const Path copy = saved / (name + "." + GetParam());
        const Environment offscreen{{"QT_QPA_PLATFORM", "offscreen"}, {"XDG_CONFIG_HOME", saved.root}};
        ASSERT_EQ(Process({"tiled", "--export-map", GetParam(), map, copy}, offscreen).wait().status, 0);
        EXPECT_TRUE(played(copy) == played(map)) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, TiledRoundTrip, testing::Values("tmx", "json"));

} // namespace
} // namespace ember::test

#include "content/aseprite.hpp"
#include "content/image_file.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <sstream>

namespace ember::test {
namespace {

/// What `check` prints for a mod, a problem an item, with paths from the mod's folder.
std::vector<std::string> problems_in(const Scratch& mod, std::vector<std::string> arguments = {})
{
    if (arguments.empty()) arguments = {"--assets", mod.root};
    arguments.insert(arguments.begin(), "check");
    const Finished finished = emberwarren(arguments);
    std::istringstream output(boost::replace_all_copy(finished.out, mod.root.string() + "/", ""));
    std::vector<std::string> lines;
    for (std::string line; std::getline(output, line);) lines.push_back(line);
    EXPECT_EQ(finished.status, lines.empty() ? 0 : 1) << finished.err;
    return lines;
}

auto reported(const std::string& where, const std::string& words)
{
    return testing::AllOf(testing::StartsWith(where + ": "), HasSubstr(words));
}

/// Five tiles in a row, of which the fourth is a wall. The first of `objects` is on line 6.
std::string corridor_with(const std::string& objects, const std::string& wall_property = "solid")
{
    return R"(<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../tiles/orchard.tsx"/>
<layer width="5" height="1"><properties><property name=")" +
           wall_property + R"(" type="bool" value="true"/></properties>
<data encoding="csv">0,0,0,1,0</data></layer>
<objectgroup><object type="player" x="8" y="8"/>
)" + objects +
           "</objectgroup></map>";
}

TEST(Check, TheShippedAssetsAndScenariosHaveNoProblem)
{
    EXPECT_THAT(problems_in({}), testing::IsEmpty());
    EXPECT_THAT(problems_in({}, {EMBER_SOURCE_DIR "/tests/scenarios"}), testing::IsEmpty());
}

TEST(Check, ReportsEveryProblemOfDefinitionsInOneGo)
{
    const Scratch mod;
    mod.write("entities/a.toml", "extends = 'b'");
    mod.write("entities/b.toml", "\nextends = 'a'");
    mod.write("entities/c.toml", "[foe]\n[health\nmax = 3");
    mod.write("entities/d.toml", R"(extend = "bunny"
[helth]
[movement]
sped = 3
[body]
radius = "big"
[health]
max = -4
extends = "bunny"
[sprite]
sheet = "buny"
[ending]
sound = "pufff")");
    mod.write("entities/e.toml", "extends = 'buny'\nwithout = ['hopp']\n[[foe]]");
    mod.write("entities/f.toml", "[sprite]\nsheet = 'bunny'\ntag = 'hopp'");
    mod.write("entities/g.toml", "[sprite]\nsheet = 'bunny'\ntag = 'hop'");
    mod.write("entities/h.toml", "extends = 'g'\n[sprite]\nsheet = 'fireball'");
    mod.write("scenes/other.toml", "systems = [\n'knock_back',\n'take_hits',\n'mvoe']");
    EXPECT_THAT(problems_in(mod),
                testing::ElementsAre(reported("entities/b.toml:2", "cycle: a extends b extends a"),
                                     reported("entities/c.toml:2", "expected ']'"),
                                     reported("entities/d.toml:1", "did you mean 'extends'?"),
                                     reported("entities/d.toml:2", "did you mean 'health'?"),
                                     reported("entities/d.toml:4", "did you mean 'speed'?"),
                                     reported("entities/d.toml:6", "body.radius must be a number"),
                                     reported("entities/d.toml:8", "health.max must be from 1"),
                                     reported("entities/d.toml:9", "above the first table"),
                                     reported("entities/d.toml:11", "sprite 'buny'; did you mean 'bunny'?"),
                                     reported("entities/d.toml:13", "sound 'pufff'; did you mean 'puff'?"),
                                     reported("entities/e.toml:1", "kind 'buny'; did you mean 'bunny'?"),
                                     reported("entities/e.toml:2", "did you mean 'hop'?"),
                                     reported("entities/e.toml:3", "one pair of brackets"),
                                     reported("entities/f.toml:3", "tag 'hopp'; did you mean 'hop'?"),
                                     reported("entities/h.toml:3", "unknown tag 'hop'"),
                                     reported("scenes/other.toml:2", "must come after 'take_hits'"),
                                     reported("scenes/other.toml:4", "did you mean 'move'?")));
}

TEST(Check, ReportsEveryProblemOfALevelInOneGo)
{
    const Scratch mod;
    mod.write("levels/a.tmx", corridor_with(R"(<object type="bunny" x="56" y="8"/>
<object type="bunny" x="72" y="8"/>
<object type="bunny" x="8" y="99"/>
<object type="bunny" x="24" y="8"><properties><property name="health.mx" value="3"/></properties></object>
<object type="signpost" x="24" y="8"/>)"));
    mod.write("levels/b.tmx", corridor_with(R"(<object type="buny" x="24" y="8"/>)", "solit"));
    EXPECT_THAT(problems_in(mod),
                testing::IsSupersetOf({reported("levels/a.tmx:6", "inside a wall"),
                                       reported("levels/a.tmx:7", "cannot be reached"),
                                       reported("levels/a.tmx:8", "outside the map"),
                                       reported("levels/a.tmx:9", "did you mean 'max'?"),
                                       reported("levels/b.tmx:6", "did you mean 'bunny'?"),
                                       reported("levels/b.tmx:3", "did you mean 'solid'?")}));
    EXPECT_THAT(problems_in(mod), testing::Not(testing::Contains(HasSubstr("a.tmx:10"))));
}

TEST(Check, AnEmptyFileOfAnySortIsAProblem)
{
    const Scratch mod;
    for (const std::string name :
         {"entities/e.toml", "scenes/e.toml", "levels/e.tmx", "levels/f.tmj", "tiles/e.tsx", "tiles/e.tx",
          "sprites/e.png", "sprites/f.json", "sounds/e.wav", "music/e.ogg"}) {
        EXPECT_THAT(problems_in(mod, {mod.write(name, "")}), testing::ElementsAre(reported(name + ":1", "")));
    }
    EXPECT_EQ(problems_in(mod).size(), 10);
}

TEST(Check, NamesFilesThatWouldNeverBeRead)
{
    const Scratch mod;
    for (const char* name : {"entities/a.tml", "entities/b.toml.txt", "entities/more/c.toml",
                             "entitys/d.toml", "fireball.toml", "sounds/e.mp3", "entities/f.toml~",
                             "entities/.f.toml.swp", "sprites/g.aseprite", "README.md", "sketches/h.png"})
        mod.write(name, "[foe]");
    EXPECT_THAT(problems_in(mod), testing::ElementsAre(reported("entities/a.tml:1", "must end in .toml"),
                                                       reported("entities/b.toml.txt:1", "must end in .toml"),
                                                       reported("entities/more:1", "in entities/ itself"),
                                                       reported("entitys:1", "did you mean 'entities'?"),
                                                       reported("fireball.toml:1", "belongs in entities/"),
                                                       reported("sounds/e.mp3:1", ".wav or .ogg")));
}

TEST(Check, NamesACopiedSheetThatStillShowsTheOldImage)
{
    const Scratch mod;
    mod.write("sprites/hare.png", edited_asset("sprites/bunny.png"));
    mod.write("sprites/hare.json", edited_asset("sprites/bunny.json"));
    EXPECT_THAT(problems_in(mod), testing::ElementsAre(HasSubstr(R"("bunny.png", so hare.png is not read)")));
}

TEST(Check, AFileInAModIsCheckedWithTheRestOfThatMod)
{
    const Scratch mod;
    mod.write("entities/broken.toml", "[helth]");
    mod.write("entities/parent.toml", "extends = 'bunny'");
    const std::string child = mod.write("entities/child.toml", "extends = 'parent'");
    const std::string level =
        mod.write("levels/a.tmx", corridor_with(R"(<object type="child" x="24" y="8"/>)"));
    EXPECT_THAT(problems_in(mod, {child, level}), testing::IsEmpty());
    EXPECT_THAT(problems_in(mod, {mod.root}),
                testing::ElementsAre(reported("entities/broken.toml:1", "helth")));
}

TEST(Check, QuotedTextCannotForgeALineOrDriveTheTerminal)
{
    const Scratch mod;
    mod.write("entities/a.toml", R"(["x\nb.toml:1: \u001b[2J"])");
    EXPECT_THAT(problems_in(mod),
                testing::ElementsAre(reported("entities/a.toml:1", R"(x\x0ab.toml:1: \x1b[2J)")));
}

/// The entities of a level at its first tick.
nlohmann::json first_entities(const Path& mod, const std::string& level)
{
    const Scratch output;
    const Finished finished = emberwarren(
        {"sim", "--assets", mod, "--level", level, "--ticks", "0", "--dump", output / "world.json"});
    EXPECT_EQ(finished.status, 0) << finished.err;
    return nlohmann::json::parse(read_file(output / "world.json"))["entities"];
}

TEST(Mods, AKindExtendsAnotherAndAnObjectOverridesItsKind)
{
    const Scratch mod;
    mod.write("entities/hare.toml", "extends = 'bunny'\n[health]\nmax = 7\n[movement]\nspeed = 11");
    mod.write("entities/tame.toml", "extends = 'hare'\nwithout = ['bite']\n[movement]\nspeed = 12");
    mod.write("levels/a.tmx",
              corridor_with(R"(<object type="hare" x="24" y="8"/><object type="tame" x="24" y="8"/>
<object type="tame" x="40" y="8"><properties><property name="health.max" value="9"/></properties></object>)"));
    const nlohmann::json entities = first_entities(mod.root, "a");
    ASSERT_EQ(entities.size(), 4);
    EXPECT_TRUE(entities[1].contains("bite"));
    EXPECT_FALSE(entities[2].contains("bite"));
    EXPECT_EQ(entities[2]["health"]["current"], 7);
    EXPECT_EQ(entities[2]["movement"]["speed"], 12);
    EXPECT_EQ(entities[3]["health"]["current"], 9);
}

TEST(Mods, FilesWorkAsWindowsSavesThemUnderAnyName)
{
    const Scratch scratch;
    scratch.write("mön mod/entities/lièvre roux.TOML", "\xef\xbb\xbf"
                                                       "extends = 'bunny'\r\n[health]\r\nmax = 50.0\r\n");
    scratch.write("mön mod/levels/été 1.tmx",
                  "\xef\xbb\xbf" +
                      boost::replace_all_copy(corridor_with(R"(<object type="lièvre roux" x="24" y="8"/>)"),
                                              "\n", "\r\n"));
    EXPECT_THAT(problems_in(scratch, {scratch / "mön mod"}), testing::IsEmpty());
    const nlohmann::json hare = first_entities(scratch / "mön mod", "été 1").at(1);
    EXPECT_EQ(hare["kind"], "lièvre roux");
    EXPECT_EQ(hare["health"]["max"], 50);
}

TEST(Mods, ARepaintedSheetKeepsItsFramesAndTags)
{
    const Scratch mod;
    const Path own = Path(EMBER_SOURCE_DIR) / "assets/sprites";
    Image painted = load_image(own / "bunny.png", read_file);
    std::ranges::fill(painted.pixels, 0xff123456);
    mod.write("sprites/bunny.png", encode_png(painted));
    const Assets assets = find_assets(mod.root);
    const SpriteSheet sheet = load_sheet(assets.sprites().at("bunny"), assets.reader());
    EXPECT_EQ(sheet.image->pixels[0], 0xff123456);
    EXPECT_GT(sheet.frames.size(), 1);
    EXPECT_FALSE(sheet.tags.empty());
}

} // namespace
} // namespace ember::test

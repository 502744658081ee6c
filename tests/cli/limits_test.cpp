#include "content/aseprite.hpp"
#include "content/tiled/tiled.hpp"
#include "store/blocks.hpp"
#include "store/profile_codec.hpp"
#include "support/game.hpp"
#include "support/studio.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <fmt/core.h>
#include <zstd.h>

#include <regex>

namespace ember::test {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool is_sanitized = true;
#elif defined(__has_feature)
constexpr bool is_sanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool is_sanitized = false;
#endif

/// Runs the game with 700 MB and 20 seconds of processor time, which a busy machine does not use up.
Finished under_caps(std::vector<std::string> arguments)
{
    // A sanitizer reserves terabytes, and runs ten times slower.
    const std::string caps = is_sanitized ? "ulimit -t 200" : "ulimit -t 20; ulimit -d 700000";
    arguments.insert(arguments.begin(), {"sh", "-c", caps + R"(; exec "$@")", "sh", EMBER_EXECUTABLE});
    return Process(std::move(arguments)).wait();
}

std::string repeated(std::string_view text, int times)
{
    const std::size_t length = text.size() * times;
    std::string all(text);
    while (all.size() < length) all += all.substr(0, length - all.size());
    return all;
}

std::string map_of(int side, const std::string& contents)
{
    return fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">{1}</map>)",
        side, contents);
}

/// A small layer whose data would swell to 256 MiB.
std::string swelling_layer()
{
    const std::string zeros(std::size_t{1} << 20, '\0');
    std::string frame(1000, '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), zeros.data(), zeros.size(), 1));
    const std::string packed = repeated(frame, 256);
    std::string text(packed.size() * 2, '\0');
    text.resize(boost::beast::detail::base64::encode(text.data(), packed.data(), packed.size()));
    return R"(<layer width="4" height="4"><data encoding="base64" compression="zstd">)" + text +
           "</data></layer>";
}

/// A PNG whose header claims 60,000 pixels each way.
std::string vast_png()
{
    return Studio::square(0).replace(16, 8, std::string("\0\0\xea\x60\0\0\xea\x60", 8));
}

std::string crowded_table()
{
    std::string text = "[health]\n";
    for (int key = 0; key < 50'000; ++key) text += fmt::format("key{} = 1\n", key);
    return text;
}

struct Excess {
    std::string name;
    std::string file;
    std::function<std::string()> contents;
    std::string message;
};

std::vector<Excess> excesses()
{
    const std::string level = "levels/studio.tmx";
    const std::string kind = "entities/marker.toml";
    const std::string sheet = "sprites/marker.json";
    return {
        {"MapCells", level, [] { return map_of(100'000, ""); }, "limit"},
        {"LayerCells", level,
         [] {
             return map_of(
                 4,
                 R"(<layer width="100000" height="100000"><data encoding="base64" compression="zlib">AA==</data></layer>)");
         },
         "limit"},
        {"DecompressedCells", level, [] { return map_of(4, swelling_layer()); }, "exactly 16 tiles"},
        {"Layers", level, [] { return map_of(4, repeated("<group/>", 20'000)); }, "limit of 10000 layers"},
        {"XmlNesting", level,
         [] { return map_of(4, repeated("<group>", 100'000) + repeated("</group>", 100'000)); },
         "limit of 200"},
        {"XmlTags", level, [] { return map_of(4, repeated("<a/>", 17'000'000)); }, "limit of 16000000"},
        {"XmlValues", level,
         [] {
             return map_of(4, "<objectgroup><object><polygon points='" + repeated("0,0 ", 2'000'000) +
                                  "'/></object></objectgroup>");
         },
         "limit of 2000000 values"},
        {"JsonNesting", sheet, [] { return "{\"frames\":" + repeated("[", 1'000'000); }, "limit of 200"},
        {"JsonValues", sheet, [] { return "{\"frames\":[" + repeated("0,", 10'000'000) + "0]}"; },
         "limit of 2000000 values"},
        {"ImagePixels", "sprites/marker.png", vast_png, "is 60000x60000 pixels; the limit"},
        {"TilesetPixels", "tiles/floor.png", vast_png, "is 60000x60000 pixels; the limit"},
        {"TomlBytes", kind, [] { return repeated("# filler\n", 1'000'000); }, "limit of 8 MiB"},
        {"TomlNesting", kind, [] { return "a = " + repeated("[", 100'000); }, "maximum nested value depth"},
        {"DottedKey", kind, [] { return repeated("a.", 100'000) + "a = 1"; }, "deeper than the limit"},
        {"DottedTable", kind, [] { return "[" + repeated("a.", 100'000) + "a]"; }, "deeper than the limit"},
        {"TomlKeys", kind, crowded_table, "limit of 1000 keys"},
        {"Systems", "scenes/main.toml", [] { return "systems = [" + repeated("'x',", 100'000) + "]"; },
         "limit of 256"},
        {"Waves", "waves/studio.toml", [] { return repeated("[[wave]]\n", 5000); }, "1000 waves"},
    };
}

class PastALimit : public testing::TestWithParam<Excess> {};

TEST_P(PastALimit, IsRefusedByNameWithinTheCaps)
{
    const Studio studio;
    studio.save(GetParam().file, GetParam().contents());
    const Finished finished = under_caps({"sim", "--assets", studio.folder.root, "--level", "studio",
                                          "--ticks", "1", "--screenshot", studio.folder / "last.png"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::AllOf(HasSubstr(GetParam().file), HasSubstr(GetParam().message)));
    EXPECT_LT(finished.err.size(), 500);
}

INSTANTIATE_TEST_SUITE_P(Limits, PastALimit, testing::ValuesIn(excesses()),
                         [](const auto& each) { return each.param.name; });

TEST(Limits, AFileOfGigabytesIsRefusedUnread)
{
    const Scratch folder;
    std::filesystem::resize_file(folder.write("vast.tmx", "<map"), std::uintmax_t{4} << 30);
    for (const char* command : {"describe", "replay"})
        EXPECT_THAT(under_caps({command, folder / "vast.tmx"}).err, HasSubstr("limit of 1 GiB"));
}

TEST(Limits, KindsCannotExtendOneAnotherWithoutEnd)
{
    const Scratch mod;
    for (int link = 0; link < 100; ++link)
        mod.write(fmt::format("entities/k{}.toml", link),
                  link < 99 ? fmt::format("extends = 'k{}'", link + 1) : "[foe]");
    EXPECT_THAT(under_caps({"check", mod.root}).out, HasSubstr("deeper than the limit of 64"));
}

TEST(Limits, OptionsRefuseWhatNoRunCouldUse)
{
    for (const std::string value : {"nan", "inf", "-1", "1e30", "99999999999999999999"}) {
        for (const std::string option :
             {"--horde", "--ticks", "--seed", "--threads", "--history-mb", "--seeds"}) {
            const Finished finished = under_caps({"sim", option + "=" + value});
            EXPECT_EQ(finished.status, 2) << option << "=" << value;
            EXPECT_THAT(finished.err, HasSubstr(option));
        }
        EXPECT_THAT(under_caps({"sim", "--set", "bunny.movement.speed=" + value}).err,
                    HasSubstr("movement.speed must be from 0"));
    }
    EXPECT_THAT(under_caps({"sim", "--horde", "2000001"}).err, HasSubstr("to 2000000"));
    EXPECT_THAT(under_caps({"sim", "--ticks", "5184001"}).err, HasSubstr("to 5184000"));
}

/// The shipped TOML files, with each number that ends a line replaced. Returns those lines, as `file:line:`.
std::vector<std::string> spoil_every_number(const Scratch& mod, const std::string& value)
{
    const Path own = Path(EMBER_SOURCE_DIR) / "assets";
    const std::regex numeric(R"((\w+ = )[-\d.x]+[a-f\d]*)");
    std::vector<std::string> places;
    for (const Path& file : files_at(own)) {
        const Path name = file.lexically_relative(own);
        if (name.extension() != ".toml" || *name.begin() == "cards") continue;
        std::istringstream lines(read_file(file));
        std::string spoilt;
        int number = 0;
        for (std::string line; std::getline(lines, line);) {
            std::smatch match;
            const bool is_numeric = std::regex_match(line, match, numeric);
            spoilt += (is_numeric ? match.str(1) + value : line) + "\n";
            if (++number, is_numeric) places.push_back(fmt::format("{}:{}:", name.string(), number));
        }
        mod.write(name, spoilt);
    }
    return places;
}

TEST(Limits, NoNumberInADefinitionMayBeEndlessOrVast)
{
    for (const char* value : {"nan", "-inf", "-1e12", "9000000000000000000"}) {
        const Scratch mod;
        const std::vector<std::string> places = spoil_every_number(mod, value);
        ASSERT_GT(places.size(), 200);
        const std::string report = emberwarren({"check", mod.root}).out;
        for (const std::string& place : places)
            EXPECT_NE(report.find(place), std::string::npos) << place << value;
    }
}

/// Spoils in turn each number of a file that follows a name, and expects a refusal that has that name.
void expect_each_number_guarded(const std::string& text, const std::function<void(const ReadFile&)>& load)
{
    const std::regex numeric(R"re((\w+)(="|": )(\d+))re");
    for (std::sregex_iterator match(text.begin(), text.end(), numeric), end; match != end; ++match) {
        for (const std::string value : {"nan", "-1e12", "1e30"}) {
            const bool needs_quotes = value == "nan" && match->str(2) != "=\"";
            const std::string spoilt = std::string(text).replace(match->position(3), match->length(3),
                                                                 needs_quotes ? "\"nan\"" : value);
            const auto read = [&](const Path& file) {
                return file.extension() == ".png" ? Studio::square(0) : spoilt;
            };
            EXPECT_THAT([&] { load(read); }, testing::ThrowsMessage<BadInput>(HasSubstr(match->str(1))))
                << match->str() << " as " << value;
        }
    }
}

TEST(Limits, NoNumberInAMapOrASheetMayBeEndlessOrVast)
{
    expect_each_number_guarded(map_of(1, R"(
<tileset firstgid="1" tilewidth="8" tileheight="8" margin="0" spacing="0"><tileoffset x="0" y="0"/><image source="a.png"/>
<tile id="0" probability="1"><animation><frame tileid="1" duration="5"/></animation></tile></tileset>
<layer width="1" height="1" opacity="1" offsetx="0" offsety="0" parallaxx="1"><data><tile gid="1"/></data></layer>
<objectgroup><object id="1" gid="1" x="1" y="1" width="1" height="1" rotation="0"/></objectgroup>)"),
                               [](const ReadFile& read) { load_map("a.tmx", read); });
    expect_each_number_guarded(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 5,
"sourceSize": {"w": 8, "h": 8}}], "meta": {"frameTags": [{"from": 0, "to": 0, "repeat": 1}]}})",
                               [](const ReadFile& read) { load_sheet("a.json", read); });
}

TEST(Limits, ProgressRefusesARegionThatNoIntegerHolds)
{
    EXPECT_THAT([] { load_journal(Json::parse(R"({"regions": {"normal": 1e30}})")); },
                testing::ThrowsMessage<Malformed>(HasSubstr("normal must be a whole number")));
    EXPECT_EQ(load_journal(Json::parse(R"({"regions": {"hard": 2}})")).regions.at("hard"), 2);
}

/// A real recording of the yard at tick 0, without its last block.
std::string open_ended_recording(const Scratch& folder)
{
    emberwarren({"sim", "--level", "yard", "--ticks", "0", "--record", folder / "start.ewr"});
    const std::string bytes = read_file(folder / "start.ewr");
    return bytes.substr(0, split_blocks(bytes).blocks.back().offset);
}

TEST(Limits, ARecordingLongerThanADayIsRefused)
{
    const Scratch folder;
    Document ticks;
    ticks.tree["controls"] = ticks.put<Controls>({});
    ticks.tree["checks"] = ticks.put_bytes(std::string((longest_run + 1) * sizeof(Word), '\0'));
    folder.write("long.ewr", open_ended_recording(folder) + pack_block(BlockType::ticks, 0, to_bytes(ticks)));
    EXPECT_THAT(under_caps({"replay", "--verify", folder / "long.ewr"}).err, HasSubstr("limit of 24 hours"));
}

TEST(Limits, ASmallRecordingCannotSwellPastTheCaps)
{
    const Scratch folder;
    const std::string start = open_ended_recording(folder);
    const std::string bloated =
        pack_block(BlockType::rules, 0, "[" + repeated("0,", 30'000'000) + "0]" + '\0');
    const std::string level = std::string(unpack(split_blocks(start).blocks.front().packed));
    for (const std::string& more :
         {bloated, repeated(pack_block(BlockType::level, 0, level + std::string(100 << 20, ' ')), 30)}) {
        const Finished finished =
            under_caps({"replay", "--verify", folder.write("swelling.ewr", start + more)});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr("limit"));
    }
}

TEST(Strangers, SavingIntoAModFollowsNoLinkOutOfIt)
{
    const std::string precious = "[health]\nmax = 3\n";
    for (const char* link : {"entities/marker.toml", "entities/marker.toml.saving", "entities"}) {
        const Studio studio;
        const Scratch outside;
        const Path victim = outside.write("marker.toml", precious);
        std::filesystem::remove_all(studio.folder / link);
        std::filesystem::create_symlink(Path(link).has_extension() ? victim : outside.root,
                                        studio.folder / link);
        emberwarren({"console", "--assets", studio.folder.root, "--level", "studio"}, {},
                    "set marker.health.max 9\nsave\n");
        EXPECT_EQ(read_file(victim), precious) << link;
    }
}

TEST(Strangers, AScenarioCannotUseTheCommandsThatWrite)
{
    const Scratch folder;
    for (const std::string& command : {std::string("save"), "scenario " + folder / "written.toml"}) {
        const std::string scenario =
            folder.write("a.toml", "level = 'yard'\n[[edit]]\ndo = '" + command +
                                       "'\n[[expect]]\ntick = 1\npath = 'kills'\nequals = 0");
        EXPECT_EQ(emberwarren({"test", scenario, "--assets", folder.root}).status, 2);
    }
    EXPECT_EQ(files_at(folder.root).size(), 1);
}

TEST(Strangers, NamesInAModOrARecordingChooseNoFileAndRunNoCommand)
{
    const Studio studio;
    const Scratch outer;
    const std::string name = "$(touch pwned);`touch pwned` ..";
    studio.save("levels/" + name + ".tmx",
                std::regex_replace(
                    Studio::level(1), std::regex("<tileset"),
                    R"(<properties><property name="title" value="../../escaped"/></properties><tileset)"));
    const std::vector<Path> mod_before = files_at(studio.folder.root);
    std::filesystem::create_directories(outer / "a/b");
    const auto run_in_b = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"env", "-C", outer / "a/b", EMBER_EXECUTABLE});
        arguments.insert(arguments.end(), {"--user-dir", "user"});
        return Process(std::move(arguments)).wait().status;
    };
    EXPECT_EQ(run_in_b({"sim", "--assets", studio.folder.root, "--level", name, "--ticks", "5", "--record",
                        "run.ewr"}),
              0);
    EXPECT_EQ(run_in_b({"replay", "run.ewr", "--seek", "3", "--screenshot", "shot.png"}), 0);
    EXPECT_THAT(files_at(outer.root), testing::ElementsAre(outer / "a/b/run.ewr", outer / "a/b/shot.png"));
    EXPECT_EQ(files_at(studio.folder.root), mod_before);
}

TEST(Strangers, AModCannotMakeTheGameReadADevice)
{
    const Studio studio;
    std::filesystem::create_symlink("/dev/zero", studio.folder / "entities/endless.toml");
    studio.save("levels/studio.tmx", map_of(1, R"(<tileset firstgid="1" source="/dev/zero"/>)"));
    EXPECT_THAT(
        under_caps({"check", studio.folder.root}).out,
        testing::AllOf(HasSubstr("endless.toml:1: cannot be read"), HasSubstr("/dev/zero: cannot be read")));
}

} // namespace
} // namespace ember::test

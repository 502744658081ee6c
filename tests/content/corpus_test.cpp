#include "content/describe.hpp"
#include "content/tiled/tiled.hpp"
#include "support/files.hpp"
#include "view/map_painter.hpp"

#include "memory_files.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

// Public maps and sheets that their licences keep out of this repository. Each folder has a cases.tsv.
namespace ember {
namespace {

Path corpus_folder(const char* name)
{
    return (Path(EMBER_SOURCE_DIR "/../shared") / name).lexically_normal();
}

std::vector<std::vector<std::string>> corpus_cases(const Path& folder)
{
    std::vector<std::vector<std::string>> cases;
    std::ifstream table(folder / "cases.tsv");
    std::string line;
    std::getline(table, line);
    while (std::getline(table, line)) {
        std::istringstream row(line);
        cases.emplace_back();
        for (std::string field; std::getline(row, field, '\t');) cases.back().push_back(field);
    }
    return cases;
}

int largest_channel_difference(const Image& a, const Image& b)
{
    int largest = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        for (int shift = 0; shift < 32 && a.pixels[i] != b.pixels[i]; shift += 8)
            largest = std::max(largest, std::abs(static_cast<int>(a.pixels[i] >> shift & 255) -
                                                 static_cast<int>(b.pixels[i] >> shift & 255)));
    return largest;
}

TEST(Corpus, MapsMatchTiledsOwnPictures)
{
    const Path folder = corpus_folder("tiled-corpus");
    const auto cases = corpus_cases(folder);
    if (cases.empty()) GTEST_SKIP() << "no map corpus at " << folder;
    for (const auto& fields : cases) {
        SCOPED_TRACE(fields.at(0));
        const Path map = folder / fields.at(1);
        if (fields.at(2) == "refuse") {
            const std::string orientation = fields.at(3).substr(0, fields.at(3).find(','));
            EXPECT_TRUE(
                is_refused([&] { load_map(map, read_file); }, map.string() + ":2", '"' + orientation + '"'));
            continue;
        }
        const Image ours = render_map(load_map(map, read_file));
        const Image theirs = load_image(folder / fields.at(2), read_file);
        ASSERT_EQ(ours.width, theirs.width);
        ASSERT_EQ(ours.height, theirs.height);
        EXPECT_LE(largest_channel_difference(ours, theirs), 5);
    }
}

TEST(Corpus, EveryOrthogonalMapCanBePlayed)
{
    const Path folder = corpus_folder("tiled-corpus");
    const auto cases = corpus_cases(folder);
    if (cases.empty()) GTEST_SKIP() << "no map corpus at " << folder;
    for (const auto& fields : cases) {
        const test::Finished finished = test::emberwarren(
            {"sim", "--level", folder / fields.at(1), "--input", "random", "--ticks", "60"});
        EXPECT_EQ(finished.status, fields.at(2) == "refuse" ? 2 : 0) << fields.at(0) << finished.err;
    }
}

TEST(Corpus, SheetsHaveTheirFramesTagsAndDurations)
{
    const Path folder = corpus_folder("aseprite-corpus");
    const auto cases = corpus_cases(folder);
    if (cases.empty()) GTEST_SKIP() << "no sheet corpus at " << folder;
    for (const auto& fields : cases) {
        SCOPED_TRACE(fields.at(0));
        const auto sheet = nlohmann::json::parse(describe_file(folder / fields.at(1), read_file));
        int total_ms = 0;
        for (const auto& frame : sheet.at("frames")) total_ms += frame.at("ms").get<int>();
        EXPECT_EQ(sheet.at("frames").size(), std::stoul(fields.at(8)));
        EXPECT_EQ(sheet.at("tags").size(), std::stoul(fields.at(9)));
        EXPECT_EQ(total_ms, std::stoi(fields.at(10)));
    }
}

} // namespace
} // namespace ember

#include "content/files.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace ember::test {
namespace {

TEST(Install, RunsThroughALinkFromAPrefixWithSpaces)
{
    const Scratch scratch;
    const Path prefix = scratch / "my games é";
    const Finished installed =
        Process({EMBER_CMAKE, "--install", EMBER_BINARY_DIR, "--prefix", prefix}).wait();
    ASSERT_EQ(installed.status, 0) << installed.err;
    std::filesystem::create_symlink(prefix / "bin/emberwarren", scratch / "link");

    const Finished played = Process({scratch / "link", "sim", "--ticks", "3", "--log-level", "info"}).wait();
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(played.err, testing::HasSubstr("my games é/share/emberwarren/assets"));
    EXPECT_EQ(played.json()["count"]["bunny"], 100);
    EXPECT_EQ(Process({scratch / "link", "check"}).wait().status, 0);
}

TEST(Install, TheManualPageNamesEverySubcommand)
{
    const std::string manual = read_file(EMBER_SOURCE_DIR "/tools/package/emberwarren.6");
    const std::string help = emberwarren({"--help"}).out;
    std::istringstream lines(help.substr(help.find("Subcommands:")));
    int named = 0;
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("  ") || line[2] == ' ') continue;
        EXPECT_THAT(manual, testing::HasSubstr(".B " + line.substr(2, line.find(' ', 2) - 2)));
        ++named;
    }
    EXPECT_GE(named, 10);
}

} // namespace
} // namespace ember::test

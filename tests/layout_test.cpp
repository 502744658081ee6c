#include "content/check.hpp"

#include <gtest/gtest.h>

#include <set>
#include <sstream>

namespace ember {
namespace {

/// What each source file of a folder includes, as (file, header).
std::vector<std::pair<std::string, std::string>> includes_in(const std::string& folder)
{
    std::vector<std::pair<std::string, std::string>> found;
    for (const Path& file : files_at(Path(EMBER_SOURCE_DIR) / "src" / folder)) {
        std::istringstream lines(read_file(file));
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("#include ")) found.emplace_back(file, line.substr(9));
        }
    }
    return found;
}

TEST(Layout, EachFolderIncludesOnlyThoseBelowIt)
{
    const std::map<std::string, std::set<std::string>> may_use{
        {"engine", {}},
        {"game", {"engine"}},
        {"screens", {"engine", "game"}},
        {"view", {"engine", "game", "screens"}},
        {"content", {"engine", "game"}},
        {"store", {"engine", "game", "screens", "content"}},
        {"platform", {"engine", "game", "screens", "view", "content"}},
        {"devtools", {"engine", "game", "screens", "view", "content", "store", "platform"}},
    };
    for (const auto& [folder, allowed] : may_use) {
        const auto includes = includes_in(folder);
        ASSERT_FALSE(includes.empty());
        for (const auto& [file, header] : includes) {
            const std::string used = header.substr(1, header.find('/') - 1);
            EXPECT_TRUE(header[0] == '<' || used == folder || allowed.contains(used))
                << file << " includes " << header;
        }
    }
}

TEST(Layout, ThePureFoldersKnowNoWindowClockFileOrLog)
{
    for (const char* folder : {"engine", "game", "screens", "view"}) {
        for (const auto& [file, header] : includes_in(folder)) {
            for (const char* impure : {"<SDL", "<chrono", "<ctime", "<time.h", "<filesystem", "<fstream",
                                       "<iostream", "<cstdio", "<spdlog", "<random", "<unistd"}) {
                EXPECT_FALSE(header.starts_with(impure)) << file << " includes " << header;
            }
        }
    }
}

} // namespace
} // namespace ember

#include "support/files.hpp"
#include "support/game.hpp"

#include <sstream>

namespace ember::test {
namespace {

/// The guide's blocks as one script. A block of TOML is added to the file that its first line names.
std::string script_of_guide()
{
    std::istringstream guide(read_file(EMBER_SOURCE_DIR "/docs/designing.md"));
    std::string script;
    std::string language;
    for (std::string line; std::getline(guide, line);) {
        if (line.starts_with("```")) {
            if (language == "toml") script += "END\n";
            language = line.substr(3);
        } else if (language == "toml" && line.starts_with("# mymod/")) {
            script += "cat >> " + line.substr(2) + " <<'END'\n";
        } else if (line.starts_with("emberwarren play")) {
            // What the reader has done in Tiled by now.
            script +=
                R"(sed -i 's|</objectgroup>|<object type="sniper" x="280" y="50"/><object type="gate" x="40" y="40"/>&|' mymod/levels/garden.tmx)"
                "\n";
        } else if (language == "toml" || language == "sh") {
            script += line + "\n";
        }
    }
    return script;
}

TEST(Guide, EveryCommandAndFileInItWorks)
{
    const Scratch folder;
    const std::string setup = "set -e; cd \"$1\"; assets=$2; PATH=$3:$PATH\n";
    const Finished finished =
        Process({"sh", "-c", setup + script_of_guide() + "emberwarren check mymod", "sh", folder.root,
                 EMBER_SOURCE_DIR "/assets", Path(EMBER_EXECUTABLE).parent_path()})
            .wait();
    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    EXPECT_THAT(finished.out,
                testing::AllOf(HasSubstr("1 passed, 0 failed"), HasSubstr(R"("outcome": "won")")));
}

} // namespace
} // namespace ember::test

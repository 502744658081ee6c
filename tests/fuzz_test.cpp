#include "fuzz/target.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

namespace ember::test {
namespace {

class FuzzTarget : public testing::TestWithParam<std::pair<const std::string, fuzz::MakeTarget>> {
protected:
    Scratch scratch;
    fuzz::Ground ground{scratch.root};
    fuzz::Target target = GetParam().second(ground);
};

/// A fuzzer whose seeds are turned away explores only the refusal.
TEST_P(FuzzTarget, AcceptsMostOfItsSeeds)
{
    const auto accepted =
        std::ranges::count_if(target.seeds, [&](const std::string& seed) { return target.accepts(seed); });
    EXPECT_GT(accepted * 2, std::ssize(target.seeds));
}

TEST_P(FuzzTarget, SurvivesEmptyInputAndWhatOnceBrokeIt)
{
    EXPECT_NO_THROW(target.accepts(""));
    for (const Path& file : entries_of(Path(EMBER_SOURCE_DIR) / "tests/fixtures/fuzz" / GetParam().first))
        EXPECT_NO_THROW(target.accepts(read_file(file))) << file;
}

INSTANTIATE_TEST_SUITE_P(All, FuzzTarget, testing::ValuesIn(fuzz::targets()),
                         [](const auto& each) { return each.param.first; });

} // namespace
} // namespace ember::test

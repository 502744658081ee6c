#include "support/files.hpp"

#include <gtest/gtest.h>

namespace ember::test {
namespace {

TEST(Example, PlaysTagAndTakesATurnBack)
{
    const Finished played = Process({EMBER_EXAMPLE}, {}, "a a u d q a").wait();
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(played.out, "..b.@....b..\n"
                          "..b@.....b..\n"
                          "..@.......b.\n"
                          "..b@.....b..\n"
                          ".b..@.....b.\n");
}

} // namespace
} // namespace ember::test

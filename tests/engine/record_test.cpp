#include "engine/nearest_name.hpp"
#include "game/rules.hpp"

#include <gtest/gtest.h>

namespace ember {
namespace {

TEST(Limits, AllowTheEndsOfEveryRangeAndNothingPastThem)
{
    const Registry registry = game_registry();
    for (const auto* types : {&registry.components(), &registry.singles(), &registry.events()}) {
        for (const RecordType* type : *types) {
            for (const Field& field : type->fields) {
                if (field.type != FieldType::real && field.type != FieldType::integer &&
                    field.type != FieldType::duration)
                    continue;
                if (field.measure.most == unmeasured.most && field.measure.least == unmeasured.least)
                    continue;
                const Limits limits(field);
                const Word most = from_number(field, field.measure.most);
                EXPECT_TRUE(limits.allow(from_number(field, field.measure.least)))
                    << type->name << '.' << field.name;
                EXPECT_TRUE(limits.allow(most)) << type->name << '.' << field.name;
                EXPECT_FALSE(limits.allow(most + 1)) << type->name << '.' << field.name;
            }
        }
    }
}

TEST(NearestName, IgnoresCaseAndCountsASwapAsOneSlip)
{
    const std::array<std::string_view, 2> known{"gate", "ember"};
    EXPECT_EQ(unknown_name("kind", "EMBER", known), "unknown kind 'EMBER'; did you mean 'ember'?");
    EXPECT_TRUE(is_near_miss("soild", "solid"));
    EXPECT_FALSE(is_near_miss("sound", "solid"));
}

} // namespace
} // namespace ember

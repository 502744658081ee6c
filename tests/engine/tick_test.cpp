#include "engine/difference.hpp"
#include "engine/hash.hpp"
#include "engine/redefine.hpp"
#include "engine/tidy.hpp"
#include "engine/toy.hpp"
#include "engine/workers.hpp"

#include <gmock/gmock.h>

namespace ember::toy {
namespace {

using Counts = std::map<std::uint32_t, int>;
using testing::HasSubstr;

const Chunk& chunk_of(const World& world, Name component, std::size_t block = 0)
{
    const Table& table = *world.tables.at(0);
    return table.blocks.at(block).columns.at(table.archetype->find(component));
}

TEST(Tick, RunsASystemForEveryEntity)
{
    EXPECT_EQ(counts(after(world({"count_up"}, {{0, 1}, {5, 7}}), 3)), (Counts{{1, 3}, {2, 26}}));
}

TEST(Tick, AHeldSnapshotNeverChanges)
{
    const World held = after(world({"count_up", "hand_over"}, std::vector<Member>(10'000)), 2);
    const std::uint64_t hash = hash_of(held);
    const World later = after(held, 50);
    EXPECT_NE(hash_of(later), hash);
    EXPECT_EQ(hash_of(held), hash);
    for (const auto& [id, count] : counts(held)) ASSERT_EQ(count, 2) << id;
}

TEST(Tick, SharesTheColumnsThatItDoesNotChange)
{
    const World before = world({"count_up"}, {{}, {}});
    const World next = after(before, 1);
    EXPECT_TRUE(chunk_of(next, id_of<Stride>) == chunk_of(before, id_of<Stride>));
    EXPECT_TRUE(next.tables[0]->blocks[0].ids == before.tables[0]->blocks[0].ids);
    EXPECT_FALSE(chunk_of(next, id_of<Count>) == chunk_of(before, id_of<Count>));
}

TEST(Tick, SharesAChunkThatASystemRewroteWithTheSameValues)
{
    std::vector<Member> members(block_rows, {0, 0});
    members.push_back({0, 1});
    const World before = world({"count_up"}, members);
    const World next = after(before, 1);
    EXPECT_TRUE(chunk_of(next, id_of<Count>, 0) == chunk_of(before, id_of<Count>, 0));
    EXPECT_FALSE(chunk_of(next, id_of<Count>, 1) == chunk_of(before, id_of<Count>, 1));
}

TEST(Tick, BlocksShareAColumnOfOneValueUntilARowDiffers)
{
    std::vector<Member> members(2 * block_rows + 1, {0, 3});
    const World alike = world({"count_up"}, members);
    EXPECT_TRUE(chunk_of(alike, id_of<Stride>, 0) == chunk_of(alike, id_of<Stride>, 2));

    members.push_back({0, 5});
    const World mixed = after(world({"count_up"}, members), 2);
    EXPECT_TRUE(chunk_of(mixed, id_of<Stride>, 0) == chunk_of(mixed, id_of<Stride>, 1));
    for (const auto& [id, count] : counts(mixed)) ASSERT_EQ(count, id == members.size() ? 10 : 6) << id;
}

TEST(Tick, MailReachesTheSameRowsWhetherOrNotTheyHaveJustSentSome)
{
    // In a ring, each addressee is also a sender. With one more, who is silent, the rows must be searched
    // for.
    constexpr std::uint32_t ring = 2 * block_rows;
    for (const std::uint32_t last_friend : {1U, ring + 1}) {
        std::vector<Member> members;
        for (std::uint32_t id = 1; id <= ring; ++id)
            members.push_back({0, static_cast<int>(id % 9 + 1), id < ring ? id + 1 : last_friend});
        members.emplace_back();
        const Counts found = counts(after(shuffled(world({"give", "receive"}, members), 1), 1));
        for (std::uint32_t id = 2; id <= ring; ++id) ASSERT_EQ(found.at(id), (id - 1) % 9 + 1) << id;
        EXPECT_EQ(found.at(last_friend), ring % 9 + 1);
    }
}

TEST(Tick, DeliversEventsInTheOrderOfTheirSourcesWhateverTheRows)
{
    const World start = world({"give", "receive"}, {{0, 4, 4}, {0, 5, 4}, {0, 6, 4}, {0, 9, 77}});
    for (std::uint32_t seed = 0; seed < 8; ++seed)
        EXPECT_EQ(counts(after(shuffled(start, seed), 1)).at(4), 456);
}

TEST(Tick, LastGivesThePreviousTicksEvents)
{
    const World start = world({"count_old_gifts", "give"}, {{9, 1, 2}, {9, 1, 1}});
    EXPECT_EQ(counts(after(start, 1)).at(1), 0);
    EXPECT_EQ(counts(after(start, 2)).at(1), 2);
}

TEST(Tick, LookupReadsOthersAsTheyWereBeforeTheSystemAndNothingForAMissingId)
{
    std::vector<Member> members{{10, 1, 2}, {20, 1, 1}, {30, 1, 9999}};
    members.resize(500);
    EXPECT_THAT(counts(after(world({"count_up", "copy_friend"}, members), 1)),
                testing::IsSupersetOf(Counts{{1, 21}, {2, 11}, {3, -1}}));
}

TEST(Tick, SpawnsTakeFreshIdsInTheOrderOfTheirSources)
{
    const World start = world({"count_up", "hand_over"}, {{2}, {0}, {2}});
    EXPECT_EQ(counts(after(shuffled(start, 3), 1)), (Counts{{2, 1}, {4, 10}, {5, 30}}));
}

TEST(Tick, AnAddedComponentCountsFromTheNextTick)
{
    EXPECT_EQ(counts(after(world({"count_up", "doze"}, {{0}, {5}}), 6)), (Counts{{1, 2}, {2, 11}}));
}

TEST(Tick, ThreadsGiveTheSameWorld)
{
    std::vector<Member> members;
    for (std::uint32_t index = 0; index < 30'000; ++index)
        members.push_back({-static_cast<int>(index % 7), 1, index % 1000 == 0 ? index + 5 : 0});
    const World start = world({"count_up", "give", "receive", "hand_over"}, members);
    Workers workers(4);
    World shared = start;
    for (int tick = 0; tick < 6; ++tick) shared = run_tick(shared, {}, {&workers, {}, {}});
    EXPECT_EQ(hash_of(shared), hash_of(after(start, 6)));
}

TEST(Tick, SweepsAwayDespawnedRows)
{
    const World later = after(world({"count_up", "hand_over"}, std::vector<Member>(1000)), 4);
    int rows = 0;
    for (const Block& block : later.tables.at(0)->blocks) rows += block.rows;
    EXPECT_EQ(rows, 1000);
}

TEST(Hash, IgnoresRowOrderAndNoticesOneField)
{
    const World start = world({}, {{1}, {2}, {3}});
    EXPECT_EQ(hash_of(shuffled(start, 1)), hash_of(start));
    EXPECT_NE(hash_of(world({}, {{1}, {3}, {2}})), hash_of(start));
}

TEST(Differences, NameTheLowestEntityAndItsField)
{
    const auto found = differences(world({}, {{1}, {2}, {3}}), world({}, {{1}, {7}}), 9);
    ASSERT_GE(found.size(), 2U);
    EXPECT_EQ(std::tie(found[0].entity, found[0].field, found[0].first, found[0].second),
              std::tuple(Entity{2}, "count.value", "2", "7"));
    EXPECT_EQ(std::tie(found[1].entity, found[1].field, found[1].second),
              std::tuple(Entity{3}, "exists", "absent"));
}

TEST(Scene, RejectsAReaderBeforeItsWriterAndUnknownOrRepeatedNames)
{
    const auto made = definitions({});
    const auto problems =
        check_scene(*made->registry, std::vector<std::string>{"receive", "give", "cuont_up", "give"});
    ASSERT_EQ(problems.size(), 3U);
    EXPECT_THAT(problems[0].message,
                HasSubstr("'receive' reads this tick's 'gift' events, so it must come after 'give'"));
    EXPECT_THAT(problems[1].message, HasSubstr("did you mean 'count_up'"));
    EXPECT_THAT(problems[2].message, HasSubstr("twice"));
    EXPECT_TRUE(
        check_scene(*made->registry, std::vector<std::string>{"count_old_gifts", "give", "receive"}).empty());
}

TEST(Scene, StartsAStageOnlyWhereASystemWaitsForOtherEntities)
{
    const auto made = definitions({"count_up", "give", "receive", "doze", "copy_friend"});
    ASSERT_EQ(made->scene.stages.size(), 3U);
    EXPECT_EQ(made->scene.stages[1].begin, 2U);
    EXPECT_EQ(made->scene.stages[2].begin, 4U);
}

TEST(Redefine, ChangesTuningButNotStateOrOverrides)
{
    Draft draft(world({"count_up"}, {{5}, {5}}));
    const Registry& registry = registry_of(draft.world);
    // The override equals the old value, and must hold all the same.
    draft.change(Entity{2}, [&](Row& row) { override_field(registry, row, {&record_type<Stride>(), 0}, 1); });
    auto fresh = std::make_shared<Definitions>(*draft.world.definitions);
    set_component(registry, fresh->kinds.prototypes.at(counter), Stride{100});
    set_component(registry, fresh->kinds.prototypes.at(counter), Count{42});
    EXPECT_EQ(counts(after(redefine(std::move(draft).finish(), fresh), 1)), (Counts{{1, 105}, {2, 6}}));
}

TEST(Workers, RunEachTaskOnceAndPassOnAFailure)
{
    Workers workers(3);
    std::vector<int> runs(1000);
    workers.for_each(runs.size(), [&](std::size_t index) { ++runs[index]; });
    EXPECT_THAT(runs, testing::Each(1));
    EXPECT_THROW(workers.for_each(9, [](std::size_t) { throw std::range_error("no"); }), std::range_error);
}

} // namespace
} // namespace ember::toy

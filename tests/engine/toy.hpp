#pragma once

// A tiny world with no bunny in it, for testing the engine alone.

#include "engine/draft.hpp"
#include "engine/make_system.hpp"
#include "engine/tick.hpp"

namespace ember::toy {

struct Count {
    int value = 0;
    static constexpr auto describe()
    {
        return component("count", "", state<&Count::value>("value", unmeasured, ""));
    }
};

struct Stride {
    int length = 1;
    Ticks rest = 0;
    static constexpr auto describe()
    {
        return component("stride", "", tuning<&Stride::length>("length", unmeasured, ""),
                         tuning<&Stride::rest>("rest", seconds(0, 9), ""));
    }
};

struct Friend {
    Entity id = Entity::none;
    static constexpr auto describe()
    {
        return component("friend", "", state<&Friend::id>("id", unmeasured, ""));
    }
};

struct Asleep {
    static constexpr auto describe() { return component("asleep", ""); }
};

struct Gift {
    Entity to = Entity::none;
    int digit = 0;
    static constexpr auto describe()
    {
        return event("gift", "", detail_of<&Gift::to>("to"), detail_of<&Gift::digit>("digit"));
    }
};

constexpr Name counter = name_of("counter");

inline Count count_up(const Count& count, const Stride& stride, Without<Asleep>)
{
    return {count.value + stride.length};
}

inline Maybe<Gift> give(const Friend& other, const Stride& stride)
{
    return only_if(other.id != Entity::none, Gift{other.id, stride.length});
}

/// Appends digits, so the order of the gifts shows in the result.
inline Count receive(Inbox<Gift> gifts, Count count)
{
    for (const Gift& gift : gifts) count.value = count.value * 10 + gift.digit;
    return count;
}

inline Count count_old_gifts(const Count&, Last<Gift> gifts)
{
    return {static_cast<int>(gifts.size())};
}

inline Count copy_friend(const Friend& other, Lookup<Count> counts)
{
    const Count* theirs = counts.find(other.id);
    return theirs != nullptr ? *theirs : Count{-1};
}

/// At three, an entity is replaced by one that starts from ten times its id.
inline Next<Maybe<Despawn>, Maybe<Spawn<Count>>> hand_over(Entity self, const Count& count)
{
    return {only_if(count.value == 3, Despawn{self}),
            only_if(count.value == 3, Spawn<Count>{counter, {{static_cast<int>(self) * 10}}})};
}

inline Maybe<Add<Asleep>> doze(Entity self, const Count& count)
{
    return only_if(count.value == 2, Add<Asleep>{self});
}

inline std::shared_ptr<Definitions> definitions(const std::vector<std::string>& scene)
{
    auto registry = std::make_shared<Registry>();
    registry->add(make_system<count_up>("count_up", ""));
    registry->add(make_system<give>("give", ""));
    registry->add(make_system<receive>("receive", ""));
    registry->add(make_system<count_old_gifts>("count_old_gifts", ""));
    registry->add(make_system<copy_friend>("copy_friend", ""));
    registry->add(make_system<hand_over>("hand_over", ""));
    registry->add(make_system<doze>("doze", ""));
    auto made = std::make_shared<Definitions>();
    Row prototype = blank_row(*registry, counter);
    set_component(*registry, prototype, Count{});
    set_component(*registry, prototype, Stride{});
    set_component(*registry, prototype, Friend{});
    made->kinds.prototypes[counter] = prototype;
    made->scene = make_scene(*registry, scene);
    made->registry = registry;
    return made;
}

struct Member {
    int count = 0;
    int stride = 1;
    std::uint32_t friend_id = 0;
};

/// Ids go from 1, in the order given.
inline World world(const std::vector<std::string>& scene, const std::vector<Member>& members)
{
    Draft draft(empty_world(definitions(scene), 0));
    const Registry& registry = registry_of(draft.world);
    for (const Member& member : members) {
        Row row = *draft.world.definitions->kinds.find(counter);
        set_component(registry, row, Count{member.count});
        set_component(registry, row, Stride{member.stride});
        set_component(registry, row, Friend{Entity{member.friend_id}});
        draft.spawn(row);
    }
    return std::move(draft).finish();
}

inline World after(World world, int ticks)
{
    for (; ticks > 0; --ticks) world = run_tick(world, {});
    return world;
}

/// Each entity's count, by id.
inline std::map<std::uint32_t, int> counts(const World& world)
{
    std::map<std::uint32_t, int> found;
    for_each<Count>(
        world, [&](Entity id, const Count& count) { found[static_cast<std::uint32_t>(id)] = count.value; });
    return found;
}

} // namespace ember::toy

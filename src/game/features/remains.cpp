#include "game/features/feature.hpp"
#include "game/features/health.hpp"

namespace ember {
namespace {

struct Remains {
    Name kind = Name::none;
    int count = 1;

    using Needs = Types<Health>;
    static constexpr auto describe()
    {
        return component("remains", "Leaves something in its place when it dies.",
                         tuning<&Remains::kind>("kind", name_of_a("kind"), "What it leaves."),
                         tuning<&Remains::count>("count", amount("", 1, 100), "How many."));
    }
};

Many<Spawn<Position>> leave_remains(Inbox<Died>, const Remains& remains, const Position& position)
{
    return Many<Spawn<Position>>(static_cast<std::size_t>(remains.count), {remains.kind, {position}});
}

} // namespace

void add_remains(Registry& registry)
{
    registry.add(make_system<leave_remains>("leave_remains", "Spawns what the dead leave."));
}

} // namespace ember

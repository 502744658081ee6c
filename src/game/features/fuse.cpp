#include "game/features/fuse.hpp"

#include "game/features/attack.hpp"
#include "game/features/feature.hpp"

namespace ember {
namespace {

Maybe<Add<Attacking>> light_fuse(Entity self, const Fuse& fuse, const Quarry& quarry, Without<Attacking>)
{
    return only_if(quarry.is_within(fuse.range),
                   Add<Attacking>{self, {id_of<Fuse>, fuse.warning, 0, 0, quarry.offset}});
}

Next<Maybe<Spawn<Position>>, Maybe<Despawn>> go_off(Entity self, const Fuse& fuse, const Attacking& attacking,
                                                    const Health& health, const Position& position)
{
    const bool bursts = attacking.strikes<Fuse>() && health.current > 0;
    return {only_if(bursts, Spawn<Position>{fuse.blast, {position}}), only_if(bursts, Despawn{self})};
}

} // namespace

void add_fuse(Registry& registry)
{
    registry.add(
        make_system<light_fuse>("light_fuse", "Lights the fuse of one that has reached its quarry."));
    registry.add(make_system<go_off>("go_off", "Swaps one whose fuse has burnt down for its blast."));
}

} // namespace ember

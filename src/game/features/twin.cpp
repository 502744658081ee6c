#include "game/features/twin.hpp"

#include "game/features/animation.hpp"
#include "game/features/attack.hpp"
#include "game/features/feature.hpp"

namespace ember {
namespace {

Next<Health, Maybe<Add<Foe>>> raise_twins(Entity self, const Twin& twin, const Health& health,
                                          const Attacking& attacking)
{
    if (!attacking.strikes<Twin>()) return {health, {}};
    const auto restored = static_cast<int>(static_cast<float>(health.max) * twin.revive);
    return {{within(restored, 1, health.max), health.max}, Add<Foe>{self}};
}

/// Once they are no longer twins, `die` takes them like any other foe.
Next<Maybe<Add<Attacking>>, Maybe<Remove<Foe>>, Maybe<Add<Foe>>, Maybe<Remove<Twin>>>
fell_twins(Entity self, const Twin& twin, const Health& health, const Foe* foe, Columns<Twin, Health> twins)
{
    if (health.current > 0) return {};
    bool one_stands = false;
    twins.each([&](Entity, const Twin&, const Health& other) { one_stands |= other.current > 0; });
    if (!one_stands) return {{}, {}, Add<Foe>{self}, Remove<Twin>{self}};
    if (foe == nullptr) return {};
    return {Add<Attacking>{self, {id_of<Twin>, twin.window}}, Remove<Foe>{self}, {}, {}};
}

Pose pose_twins(Clock clock, const Pose& pose, const Twin&, const Attacking& attacking)
{
    return attacking.attack == id_of<Twin> ? Pose{Act::down, greater(clock.now - attacking.elapsed, 0)}
                                           : pose;
}

} // namespace

void add_twin(Registry& registry)
{
    registry.add(make_system<raise_twins>("raise_twins", "Revives a twin that has lain down for its time."));
    registry.add(make_system<fell_twins>("fell_twins", "Lays a beaten twin down, or ends them all."));
    registry.add(make_system<pose_twins>("pose_twins", "Shows a beaten twin lying down."));
}

} // namespace ember

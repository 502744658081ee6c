#include "game/features/hop.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Velocity hop(Entity self, Clock clock, const Hop& hopping, const Heading& heading, const Movement& movement)
{
    const auto airtime = static_cast<float>(lesser(hopping.airtime, hopping.period));

    const float speed = movement.speed * static_cast<float>(hopping.period) / airtime;
    return {heading.way * either(is_hopping(self, clock.now, hopping, heading), speed, 0.0F)};
}

} // namespace

void add_hop(Registry& registry)
{
    registry.add(make_system<hop>("hop", "Sends hoppers along their heading while they are in the air."));
}

} // namespace ember

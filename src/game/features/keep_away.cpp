#include "game/features/feature.hpp"
#include "game/features/hop.hpp"
#include "game/features/rest.hpp"

namespace ember {
namespace {

struct KeepAway {
    float distance = 110;
    Ticks whim = 150;

    using Needs = Types<Quarry, Movement>;
    static constexpr auto describe()
    {
        return component("keep_away", "Circles a quarry in sight, and backs off from one that comes close.",
                         tuning<&KeepAway::distance>("distance", pixels(1, 2000), "How far off it stays."),
                         tuning<&KeepAway::whim>("whim", seconds(0.05, 600), "How long it circles one way."));
    }
};

Heading keep_away(Entity self, Clock clock, const KeepAway& shy, const Quarry& quarry,
                  const Position& position, const Heading& heading, const Terrain& terrain,
                  Without<Attacking>)
{
    constexpr float slack = 0.25F;
    if (!has_clear_aim(quarry, shy.distance * (1 + slack), position, terrain)) return heading;
    const Vec2 towards = unit(quarry.offset);
    const auto whims = static_cast<int>(own_time(self, clock.now) / static_cast<float>(shy.whim));
    const float approach = (length(quarry.offset) / shy.distance - 1) / slack;
    return {no_longer_than(towards * approach + across(towards) * (whims % 2 == 0 ? 0.7F : -0.7F), 1)};
}

} // namespace

void add_keep_away(Registry& registry)
{
    registry.add(make_system<keep_away>("keep_away", "Steers the shy round their quarry."));
}

} // namespace ember

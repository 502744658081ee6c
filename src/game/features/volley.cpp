#include "game/features/volley.hpp"

#include "game/features/feature.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

Maybe<Urge> want_to_volley(Entity self, const Volley& fans, const Rest& rest, const Quarry& quarry,
                           const Position& position, const Terrain& terrain, Without<Attacking>)
{
    return urge_if(rest.is_over() && has_clear_aim(quarry, fans.range, position, terrain), self, fans,
                   (fans.bursts - 1) * fans.interval);
}

Many<Cast> volley(Entity self, const Volley& fans, const Attacking& attacking, const Position& position)
{
    Many<Cast> casts;
    const std::optional<int> burst = attacking.burst<Volley>(fans.bursts, fans.interval);
    if (!burst) return casts;
    const int count = fans.count + *burst % 2;
    for (int index = 0; index < count; ++index) {
        casts.push_back(
            {self, Side::foe, fans.shot, {}, position.at, fanned(attacking.aim, index, count, fans.gap)});
    }
    return casts;
}

} // namespace

void add_volley(Registry& registry)
{
    registry.add(make_system<want_to_volley>("want_to_volley", "Offers a volley at a quarry in sight."));
    registry.add(make_system<volley>("volley", "Throws each fan of a volley."));
}

} // namespace ember

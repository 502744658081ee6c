#include "game/features/rest.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Rest rest(const Rest& resting, Without<Attacking>)
{
    return {resting.duration, greater(resting.left - 1, 0), resting.turn};
}

Next<Rest, Heading, Maybe<Add<Attacking>>> choose_attack(Entity self, Clock clock, Inbox<Urge> urges,
                                                         const Rest& rested, const Quarry& quarry,
                                                         const Heading& heading)
{
    const Urge& chosen = urges[static_cast<std::size_t>(rested.turn) % urges.size()];
    // Without the spread, enemies that arrive together would attack together for ever.
    const float spread = Dice(clock, self, id_of<Rest>).between(0.8F, 1.2F);
    const auto wait = static_cast<Ticks>(static_cast<float>(rested.duration) * spread);
    return {{rested.duration, greater(wait, 1), rested.turn + 1},
            {either(quarry.offset == Vec2{}, heading.way, unit(quarry.offset))},
            Add<Attacking>{self, {chosen.attack, chosen.warning, chosen.recovery, 0, quarry.offset}}};
}

} // namespace

void add_rest(Registry& registry)
{
    registry.add(make_system<rest>("rest", "Counts down the rest between attacks."));
    registry.add(make_system<choose_attack>("choose_attack", "Starts the attack whose turn it is."));
}

} // namespace ember

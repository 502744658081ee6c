#include "game/features/attack.hpp"
#include "game/features/feature.hpp"
#include "game/features/hop.hpp"

namespace ember {
namespace {

struct Wander {
    float pace = 0.4F;
    Ticks whim = 90;

    using Needs = Types<Movement>;
    static constexpr auto describe()
    {
        return component(
            "wander", "Roams at random, resting half of the time, until something else steers it.",
            tuning<&Wander::pace>("pace", amount("", 0, 1), "The part of its speed that it uses."),
            tuning<&Wander::whim>("whim", seconds(0.05, 600), "How long it keeps to one choice."));
    }
};

Heading wander(Entity self, Clock clock, const Wander& wandering, Without<Attacking>)
{
    const auto whims =
        static_cast<Ticks>((own_time(self, clock.now) + 0.5F) / static_cast<float>(wandering.whim));
    constexpr Name purpose = name_of("wander");
    const std::uint32_t choice = Dice({whims, clock.seed}, self, purpose).bits();
    const Vec2 way(static_cast<float>(static_cast<std::int32_t>(choice & 0x7fffU)) - 16383.5F,
                   static_cast<float>(static_cast<std::int32_t>(choice >> 15 & 0x7fffU)) - 16383.5F);
    return {unit(way) * either(choice >> 31 != 0, wandering.pace, resting_effort / 64)};
}

} // namespace

void add_wander(Registry& registry)
{
    registry.add(make_system<wander>("wander", "Gives wanderers the heading of their present whim."));
}

} // namespace ember

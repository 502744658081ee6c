#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Sidewind {
    float width = 12;
    Ticks period = 24;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component(
            "sidewind", "Weaves a shot from side to side of its heading.",
            tuning<&Sidewind::width>("width", pixels(0, 500), "How far it swings each way."),
            tuning<&Sidewind::period>("period", seconds(0.05, 60), "The time for one full weave."));
    }
};

Velocity sidewind(const Sidewind& weave, const Lifetime& lifetime, const Heading& heading,
                  const Velocity& velocity)
{
    const auto swing = [&](Ticks age) {
        return weave.width * sine(static_cast<float>(age) / static_cast<float>(weave.period));
    };
    return {velocity.per_second +
            across(heading.way) * ((swing(lifetime.age + 1) - swing(lifetime.age)) * ticks_per_second)};
}

} // namespace

void add_sidewind(Registry& registry)
{
    registry.add(make_system<sidewind>("sidewind", "Adds the weave to sidewinding shots."));
}

} // namespace ember

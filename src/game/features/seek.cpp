#include "game/features/feature.hpp"
#include "game/features/shots.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Seek {
    float range = 110;
    float turn = 300;
    float grip = 0;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component(
            "seek", "Steers a shot towards the nearest victim.",
            tuning<&Seek::range>("range", pixels(0, 2000), "How far it senses."),
            tuning<&Seek::turn>("turn", amount("°/s", 0, 10000), "How fast it can turn."),
            tuning<&Seek::grip>("grip", pixels(0, 2000),
                                "Nearer than this it turns ever faster, so as not to circle its prey."));
    }
};

Heading seek(const Seek& seeking, const Shot& shot, const Position& position, const Heading& heading,
             const Foes& foes, const Friends& friends)
{
    const auto prey =
        victims_of(shot.side, foes, friends).nearest(position.at, seeking.range, {&shot.last_victim, 1});
    if (!prey || prey->at == position.at) return heading;
    const Vec2 offset = prey->at - position.at;
    const float degrees =
        seeking.turn * seconds_per_tick * greater(seeking.grip / greater(length(offset), 1.0F), 1.0F);
    return {turned_towards(heading.way, unit(offset), lesser(degrees, 180.0F))};
}

} // namespace

void add_seek(Registry& registry)
{
    registry.add(make_system<seek>("seek", "Turns seeking shots towards their prey."));
}

} // namespace ember

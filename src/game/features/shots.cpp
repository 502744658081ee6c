#include "game/features/shots.hpp"

#include "game/features/feature.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

/// A shot that flies on after a hit strikes only bodies that it enters, or two that overlap would take turns
/// to be hit. One that lies in wait is entered by them.
bool is_passing_through(const Shot& shot, const Targets::Touch& touch, Vec2 step)
{
    return shot.last_victim != Entity::none && touch.along == 0 && squared(step) > 1;
}

Next<Position, Shot, Maybe<Impact>, Maybe<Hit>> fly(Entity self, KindOf kind, Shot shot, const Damage& damage,
                                                    const Position& position, const Velocity& velocity,
                                                    const Body& body, const Terrain& terrain,
                                                    const Foes& foes, const Friends& friends)
{
    const Vec2 wanted = velocity.per_second * seconds_per_tick;
    const Terrain::Contact wall = terrain.cast(position.at, wanted);
    const Vec2 step = wanted * wall.along;
    const Targets& victims = victims_of(shot.side, foes, friends);
    const auto touch = victims.first_touch(position.at, step, body.radius, shot.last_victim);
    if (touch && !is_passing_through(shot, *touch, step)) {
        const Vec2 at = position.at + step * touch->along;
        const Vec2 normal = unit(at - touch->target.at);
        shot.last_victim = touch->target.id;
        return {{at},
                shot,
                Impact{self, kind.name, touch->target.id, at, normal},
                Hit{touch->target.id, self, kind.name, shot.side, damage.amount,
                    step == Vec2{} ? -normal : unit(step)}};
    }
    const Vec2 at = position.at + step;
    return {{at}, shot, only_if(wall.along < 1, Impact{self, kind.name, Entity::none, at, wall.normal}), {}};
}

Many<Spent> end_shots(All<Impact> impacts, All<Spared> spared)
{
    std::vector<Entity> flying_on;
    for (const Spared& one : spared) flying_on.push_back(one.to);
    std::ranges::sort(flying_on);
    Many<Spent> spent;
    spent.reserve(impacts.size());
    for (const Impact& impact : impacts) {
        if (!std::ranges::binary_search(flying_on, impact.to))
            spent.push_back({impact.to, impact.kind, impact.at});
    }
    return spent;
}

} // namespace

void add_shots(Registry& registry)
{
    registry.add(make_system<fly>("fly", "Moves each shot as far as the first wall or victim on its way."));
    registry.add(
        make_system<end_shots>("end_shots", "Spends each shot that struck something and was not spared."));
}

} // namespace ember

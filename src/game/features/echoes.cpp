#include "game/features/echoes.hpp"

#include "game/features/feature.hpp"
#include "game/features/wands.hpp"
#include "game/input.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

template <ComponentType Ghost>
Entity body_of(int number, Columns<Ghost> ghosts)
{
    Entity body = Entity::none;
    ghosts.each(
        [&](Entity id, const Ghost& ghost) { body = ghost.number == number ? greater(body, id) : body; });
    return body;
}

template <ComponentType Ghost>
Ghost numbered(Name kind, const EchoPose& pose, const Kinds& kinds)
{
    auto ghost = kinds.get<Ghost>(kind);
    ghost.number = pose.echo;
    return ghost;
}

/// With the player helping, foes fall sooner and move otherwise than they did, so a cast that was true would
/// often be wasted.
Vec2 leaned(const EchoPose& pose, float degrees, const Foes& foes, const Terrain& terrain)
{
    constexpr float sight = 200;
    const Vec2 ray = pose.aim * sight;
    if (degrees <= 0 || foes.first_touch(pose.at, ray * terrain.cast(pose.at, ray).along, 2, Entity::none))
        return pose.aim;
    const float least_alignment = direction(degrees / 360).x;
    Vec2 best = ray;
    for (const Target& foe : foes.touching(pose.at, sight)) {
        const Vec2 offset = foe.at - pose.at;
        if (squared(offset) < squared(best) && dot(unit(offset), pose.aim) >= least_alignment &&
            terrain.sees(pose.at, foe.at))
            best = offset;
    }
    return best == ray || best == Vec2{} ? pose.aim : unit(best);
}

Next<Many<Spawn<Position, Heading, Echo>>, Many<Spawn<Position, Heading, Shade>>, Many<Haunted>, Many<Cast>>
raise_echoes(const Input& input, Columns<Echo> echoes, Columns<Shade> shades, const Kinds& kinds,
             const Foes& foes, const Terrain& terrain)
{
    Many<Spawn<Position, Heading, Echo>> new_echoes;
    Many<Spawn<Position, Heading, Shade>> new_shades;
    Many<Haunted> hauntings;
    Many<Cast> casts;
    for (const EchoPose& pose : input.echoes) {
        const Entity body = pose.hostile ? body_of(pose.echo, shades) : body_of(pose.echo, echoes);
        if (body == Entity::none) {
            if (pose.hostile)
                new_shades.push_back(
                    {shade_kind, {{pose.at}, {pose.aim}, numbered<Shade>(shade_kind, pose, kinds)}});
            else
                new_echoes.push_back(
                    {echo_kind, {{pose.at}, {pose.aim}, numbered<Echo>(echo_kind, pose, kinds)}});
            hauntings.push_back({pose.at, false});
        }
        if (pose.spell == Name::none) continue;
        const Vec2 aim =
            pose.hostile ? pose.aim : leaned(pose, kinds.get<Echo>(echo_kind).lean, foes, terrain);
        casts.push_back({body, pose.hostile ? Side::foe : Side::echo, pose.spell, pose.runes, pose.at, aim});
    }
    return {std::move(new_echoes), std::move(new_shades), std::move(hauntings), std::move(casts)};
}

template <ComponentType Ghost>
Next<Position, Heading, Pose, Maybe<Haunted>, Maybe<Despawn>>
follow_recording(Entity self, Clock clock, const Ghost& ghost, const Position& position,
                 const Heading& heading, const Pose& pose, const Input& input)
{
    const auto now = std::ranges::find(input.echoes, ghost.number, &EchoPose::echo);
    if (now == input.echoes.end())
        return {position, heading, pose, Haunted{position.at, true}, Despawn{self}};
    return {{now->at}, {now->aim}, pose.doing(now->act, clock.now), {}, {}};
}

} // namespace

void add_echoes(Registry& registry)
{
    registry.add(record_type<Rewind>());
    registry.add(
        make_system<raise_echoes>("raise_echoes", "Gives each recorded pose a body, and repeats its casts."));
    registry.add(make_system<follow_recording<Echo>>(
        "repeat_the_past", "Puts each echo where its recording says, and fades it at the end."));
    registry.add(make_system<follow_recording<Shade>>(
        "haunt", "Puts each shade where its recording says, and fades it at the end."));
}

} // namespace ember

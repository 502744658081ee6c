#include "game/features/echoes.hpp"

#include "game/features/feature.hpp"
#include "game/features/wands.hpp"
#include "game/input.hpp"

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

Next<Many<Spawn<Position, Heading, Echo>>, Many<Spawn<Position, Heading, Shade>>, Many<Haunted>, Many<Cast>>
raise_echoes(const Input& input, Columns<Echo> echoes, Columns<Shade> shades)
{
    Many<Spawn<Position, Heading, Echo>> new_echoes;
    Many<Spawn<Position, Heading, Shade>> new_shades;
    Many<Haunted> hauntings;
    Many<Cast> casts;
    for (const EchoPose& pose : input.echoes) {
        const Entity body = pose.hostile ? body_of(pose.echo, shades) : body_of(pose.echo, echoes);
        if (body == Entity::none) {
            if (pose.hostile)
                new_shades.push_back({shade_kind, {{pose.at}, {pose.aim}, {.number = pose.echo}}});
            else
                new_echoes.push_back({echo_kind, {{pose.at}, {pose.aim}, {pose.echo}}});
            hauntings.push_back({pose.at, false});
        }
        if (pose.spell != Name::none)
            casts.push_back(
                {body, pose.hostile ? Side::foe : Side::echo, pose.spell, pose.runes, pose.at, pose.aim});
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

#include "game/features/echoes.hpp"

#include "game/features/feature.hpp"
#include "game/features/wands.hpp"
#include "game/input.hpp"

namespace ember {
namespace {

Next<Many<Spawn<Position, Heading, Echo>>, Many<Haunted>, Many<Cast>> raise_echoes(const Input& input,
                                                                                   Columns<Echo> echoes)
{
    Many<Spawn<Position, Heading, Echo>> raised;
    Many<Haunted> hauntings;
    Many<Cast> casts;
    for (const EchoPose& pose : input.echoes) {
        Entity body = Entity::none;
        echoes.each(
            [&](Entity id, const Echo& echo) { body = echo.number == pose.echo ? greater(body, id) : body; });
        if (body == Entity::none) {
            raised.push_back({echo_kind, {{pose.at}, {pose.aim}, {pose.echo}}});
            hauntings.push_back({pose.at, false});
        }
        if (pose.spell != Name::none)
            casts.push_back({body, Side::echo, pose.spell, pose.runes, pose.at, pose.aim});
    }
    return {std::move(raised), std::move(hauntings), std::move(casts)};
}

Next<Position, Heading, Pose, Maybe<Haunted>, Maybe<Despawn>>
repeat_the_past(Entity self, Clock clock, const Echo& echo, const Position& position, const Heading& heading,
                const Pose& pose, const Input& input)
{
    const auto now = std::ranges::find(input.echoes, echo.number, &EchoPose::echo);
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
    registry.add(make_system<repeat_the_past>(
        "repeat_the_past", "Puts each echo where its recording says, and fades it at the end."));
}

} // namespace ember

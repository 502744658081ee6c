#include "game/seats.hpp"

#include "game/features/animation.hpp"
#include "game/features/wands.hpp"
#include "game/rules.hpp"

namespace ember {

Entity player_in_seat(const World& world, int seat)
{
    Entity found = Entity::none;
    for_each<Player>(world, [&](Entity id, const Player& player) {
        if (player.seat == seat) found = greater(found, id);
    });
    return found;
}

void seat_second_player(Draft& draft)
{
    constexpr Vec2 elbow_room{18, 0};
    const Rules& rules = rules_of(draft.world);
    const Entity host = player_in_seat(draft.world, 1);
    const Row* prototype = rules.kinds.find(player_kind);
    if (player_in_seat(draft.world, 2) != Entity::none || host == Entity::none || prototype == nullptr)
        return;

    const Row first = *find_row(draft.world, host);
    Row row = *prototype;
    const auto set = [&](const auto& component) { set_component(*rules.registry, row, component); };
    Player player = row.get<Player>().value_or(Player{});
    player.seat = 2;
    set(player);
    set(Position{level_of(draft.world)
                     .terrain.slide(first.get<Position>().value_or(Position{}).at, elbow_room,
                                    row.get<Body>().value_or(Body{}).radius)});
    set(Sprite{name_of("player_two")});
    if (const std::optional<Wands> wands = first.get<Wands>()) set(*wands);
    if (const std::optional<Grace> grace = row.get<Grace>()) set(Grace{grace->duration, grace->duration});
    if (first.archetype->has<Immortal>()) set(Immortal{});
    draft.spawn(row);
}

} // namespace ember

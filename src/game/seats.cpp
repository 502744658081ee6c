#include "game/seats.hpp"

#include "game/features/animation.hpp"
#include "game/features/outcome.hpp"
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
    if (const std::optional<Health> health = row.get<Health>())
        set(Health{greater(health->max - single_of<Tally>(draft.world).guest_wounds, 0), health->max});
    draft.spawn(row);
}

bool is_changing_seats(const World& world, bool joined)
{
    return joined != bool{single_of<Tally>(world).has_guest};
}

void change_seats(Draft& draft, bool joined)
{
    const auto health_in = [&](int seat) {
        const std::optional<Row> player = find_row(draft.world, player_in_seat(draft.world, seat));
        return player ? player->get<Health>().value_or(Health{}).settled() : Health{0, 0};
    };
    auto tally = single_of<Tally>(draft.world);
    if (joined) {
        seat_second_player(draft);
    } else {
        if (health_in(1).current == 0) return;
        tally.guest_wounds = health_in(2).max - health_in(2).current;
        draft.despawn(player_in_seat(draft.world, 2));
    }
    tally.has_guest = joined;
    set_single(draft.world, tally);
}

} // namespace ember

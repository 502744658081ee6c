#include "game/features/wands.hpp"

#include "engine/definitions.hpp"
#include "game/features/feature.hpp"
#include "game/features/runes.hpp"

namespace ember {
namespace {

constexpr Ticks longest_wait = 600 * ticks_per_second;

struct Pickup {
    Name spell = Name::none;

    using Needs = Types<Body>;
    static constexpr auto describe()
    {
        return component(
            "pickup", "Gives a spell to any player who touches it, and stays for the next.",
            tuning<&Pickup::spell>("spell", name_of_a("kind"), "The shot that their wands then cast."));
    }
};

Next<Wands, Maybe<Cast>> cast(Entity self, Wands wands, const Intent& intent, const Position& position,
                              const Heading& heading, const Kinds& kinds)
{
    if (intent.wand > 0) wands.held = lesser(intent.wand, wand_count);
    wands.ready_in = greater(wands.ready_in - 1, 0);
    if (!intent.fire || wands.ready_in > 0 || wands.spell == Name::none) return {wands, {}};
    wands.ready_in = scaled(kinds.get<Casting>(wands.spell).cooldown,
                            Enchantment(kinds, wands.runes_in_hand()).delay, longest_wait);
    return {wands, Cast{self, Side::player, wands.spell, wands.runes_in_hand(), position.at, heading.way}};
}

using PlainShot = Spawn<Position, Heading, Shot>;
using RunedShot = Spawn<Position, Heading, Shot, Damage, Lifetime, Enchanted>;

RunedShot enchanted(const PlainShot& plain, const Mixins& runes, const Kinds& kinds)
{
    constexpr Ticks longest_life = 3600 * ticks_per_second;
    const Enchantment enchantment(kinds, runes);
    const Damage damage{scaled(kinds.get<Damage>(plain.kind).amount, enchantment.power)};
    const Lifetime life{scaled(kinds.get<Lifetime>(plain.kind).duration, enchantment.lasting, longest_life)};
    return {plain.kind, std::tuple_cat(plain.with, std::tuple(damage, life, Enchanted{runes})), runes};
}

Next<Many<PlainShot>, Many<RunedShot>> launch(All<Cast> casts, const Terrain& terrain, const Kinds& kinds)
{
    constexpr float arm_length = 7;
    Many<PlainShot> plain;
    Many<RunedShot> runed;
    for (const Cast& one : casts) {
        const Vec2 arm = one.aim * arm_length;
        const PlainShot shot{
            one.kind, {{one.at + arm * terrain.cast(one.at, arm).along}, {one.aim}, {one.by, one.side}}};
        if (one.runes == Mixins{})
            plain.push_back(shot);
        else
            runed.push_back(enchanted(shot, one.runes, kinds));
    }
    return {std::move(plain), std::move(runed)};
}

Next<Wands, Maybe<PickedUp>> pick_up(Entity self, Wands wands, const Position& position, const Body& body,
                                     Columns<Position, Body, Pickup> pickups)
{
    Entity touched = Entity::none;
    PickedUp picked{self, wands.spell, {}};
    pickups.each([&](Entity id, const Position& there, const Body& other, const Pickup& pickup) {
        if (squared(there.at - position.at) > squared(body.radius + other.radius) || id < touched) return;
        touched = id;
        picked = {self, pickup.spell, there.at};
    });
    const bool is_new = std::exchange(wands.spell, picked.spell) != picked.spell;
    return {wands, only_if(is_new, picked)};
}

} // namespace

void add_wands(Registry& registry)
{
    registry.add(record_type<Casting>());
    registry.add(make_system<cast>("cast", "Casts for players who ask and whose wand is ready."));
    registry.add(make_system<launch>("launch", "Spawns the shot of each cast."));
    registry.add(make_system<pick_up>("pick_up", "Gives players the spell that they touch."));
}

} // namespace ember

#pragma once

#include "game/features/animation.hpp"
#include "game/features/attack.hpp"
#include "game/features/boss.hpp"
#include "game/features/echoes.hpp"
#include "game/features/grow.hpp"
#include "game/features/ignite.hpp"
#include "game/features/player.hpp"
#include "game/features/runes.hpp"
#include "game/features/shield.hpp"
#include "game/features/timeless.hpp"
#include "game/features/waves.hpp"

namespace ember {

/// What bears on the look of one block's entities. Any column may be null.
struct Looks {
    const Table& table;
    const Block& block;

    const Position* positions = column_of<Position>(table, block);
    const Sprite* sprites = column_of<Sprite>(table, block);
    const Pose* poses = column_of<Pose>(table, block);
    const Heading* headings = column_of<Heading>(table, block);
    const Velocity* velocities = column_of<Velocity>(table, block);
    const Glow* glows = column_of<Glow>(table, block);
    const Shot* shots = column_of<Shot>(table, block);
    const Enchanted* enchantments = column_of<Enchanted>(table, block);
    const Grace* graces = column_of<Grace>(table, block);
    const Lifetime* lifetimes = column_of<Lifetime>(table, block);
    const Arrival* arrivals = column_of<Arrival>(table, block);
    const Grow* growths = column_of<Grow>(table, block);
    const Shield* shields = column_of<Shield>(table, block);
    const Health* healths = has<Foe>() ? column_of<Health>(table, block) : nullptr;

    bool is_player = has<Player>();
    bool is_echo = has<Echo>();
    bool is_shade = has<Shade>();
    bool is_boss = has<Boss>();
    bool is_burning = has<Burning>();
    bool is_fighter = has<Foe, Boss>();
    bool keeps_colour = has<Player, Echo, Timeless>();

    /// An attacker shows through trees, unless it would also show through its shield or a mob of its like.
    bool shows_through = has<Attacking>() && !has<Shield>() && table.live() <= 4;

    template <ComponentType... AnyOf>
    bool has() const
    {
        return (table.archetype->has<AnyOf>() || ...);
    }
};

} // namespace ember

#pragma once

#include "game/features/attack.hpp"
#include "game/features/hunt.hpp"

namespace ember {

/// Every attack but the bite needs this, so that an enemy with several makes one at a time.
struct Rest {
    Ticks duration = 120;
    Ticks left = 40;
    int turn = 0;

    using Needs = Types<Quarry, Position, Heading>;
    static constexpr auto describe()
    {
        return component("rest", "Spaces its attacks out, and takes those that it could make in turn.",
                         tuning<&Rest::duration>("duration", seconds(0, 600),
                                                 "From the end of one to the next, give or take a fifth."),
                         state<&Rest::left>("left", seconds(0, 720), "Until it may attack again."),
                         state<&Rest::turn>("turn", amount("", 0, 2e9), "How many it has made."));
    }

    bool is_over() const { return left == 0; }
};

struct Urge {
    Entity to = Entity::none;
    Name attack = Name::none;
    Ticks warning = 0;
    Ticks recovery = 0;

    static constexpr auto describe()
    {
        return event("urge", "A rested enemy could make this attack now.", detail_of<&Urge::to>("to"),
                     detail_of<&Urge::attack>("attack", name_of_a("component")),
                     detail_of<&Urge::warning>("warning"), detail_of<&Urge::recovery>("recovery"));
    }
};

/// `lasting` is how long the attack goes on after its strike, before its recovery.
template <ComponentType Attack>
Maybe<Urge> urge_if(bool can, Entity self, const Attack& attack, Ticks lasting = 0)
{
    return only_if(
        can, Urge{self, id_of<Attack>, attack.warning, lesser(lasting + attack.recovery, longest_recovery)});
}

inline bool has_clear_aim(const Quarry& quarry, float range, const Position& position, const Terrain& terrain)
{
    return quarry.is_within(range) && terrain.sees(position.at, position.at + quarry.offset);
}

} // namespace ember

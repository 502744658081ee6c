#pragma once

#include "engine/definitions.hpp"
#include "engine/world.hpp"
#include "game/level.hpp"
#include "game/plan.hpp"

namespace ember {

/// Goes up whenever the same definitions and inputs would give another result. Recordings note it.
constexpr int rules_version = 1;

// The kinds that the game's own code refers to.
constexpr Name player_kind = name_of("player");
constexpr Name echo_kind = name_of("echo");
constexpr Name shade_kind = name_of("shade");
constexpr Name bunny_kind = name_of("bunny");
constexpr Name fireball_kind = name_of("fireball");

/// Which of a kind's fields it sets itself, and which kind the others follow.
struct Ancestry {
    Name parent = Name::none;
    std::vector<FieldRef> own;
};

/// All that designers decide about one run.
struct Rules : Definitions {
    std::map<Name, Ancestry> ancestry;
    std::map<std::string, std::vector<Name>, std::less<>>
        catalog;                                      ///< What a `sprite`, `sound` or `tag` may be.
    std::vector<std::shared_ptr<const Level>> levels; ///< In the order played.
    Plan plan;
};

inline const Rules& rules_of(const World& world)
{
    return static_cast<const Rules&>(*world.definitions);
}

const Level& level_of(const World& world);

/// Sets a field of a kind, and of the kinds that extend it without setting that field themselves.
void set_kind_field(Rules& rules, Name kind, FieldRef field, Word value);

/// Every feature's components, events and systems.
Registry game_registry();

} // namespace ember

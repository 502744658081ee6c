#include "game/input.hpp"

// Declares a feature's function and calls it, so that a feature needs no header just to be registered.
#define EMBER_FEATURE(add)                                                                                   \
    void add(Registry&);                                                                                     \
    add(registry)

namespace ember {

Registry game_registry()
{
    Registry registry;
    for (const std::string_view resource :
         {Input::resource_name, Level::resource_name, Terrain::resource_name, Kinds::resource_name}) {
        registry.give(resource);
    }
    EMBER_FEATURE(add_anchor);
    EMBER_FEATURE(add_animation);
    EMBER_FEATURE(add_attack);
    EMBER_FEATURE(add_bite);
    EMBER_FEATURE(add_boomerang);
    EMBER_FEATURE(add_boss);
    EMBER_FEATURE(add_bounce);
    EMBER_FEATURE(add_breed);
    EMBER_FEATURE(add_chain);
    EMBER_FEATURE(add_charge);
    EMBER_FEATURE(add_counts_as);
    EMBER_FEATURE(add_dash);
    EMBER_FEATURE(add_echoes);
    EMBER_FEATURE(add_embers);
    EMBER_FEATURE(add_explode);
    EMBER_FEATURE(add_fuse);
    EMBER_FEATURE(add_grow);
    EMBER_FEATURE(add_health);
    EMBER_FEATURE(add_hop);
    EMBER_FEATURE(add_horde);
    EMBER_FEATURE(add_hunt);
    EMBER_FEATURE(add_ignite);
    EMBER_FEATURE(add_keep_away);
    EMBER_FEATURE(add_lifetime);
    EMBER_FEATURE(add_motion);
    EMBER_FEATURE(add_orbit);
    EMBER_FEATURE(add_outcome);
    EMBER_FEATURE(add_paradox);
    EMBER_FEATURE(add_pierce);
    EMBER_FEATURE(add_player);
    EMBER_FEATURE(add_remains);
    EMBER_FEATURE(add_rest);
    EMBER_FEATURE(add_runes);
    EMBER_FEATURE(add_revive);
    EMBER_FEATURE(add_seek);
    EMBER_FEATURE(add_separate);
    EMBER_FEATURE(add_shield);
    EMBER_FEATURE(add_shots);
    EMBER_FEATURE(add_sidewind);
    EMBER_FEATURE(add_split);
    EMBER_FEATURE(add_spray);
    EMBER_FEATURE(add_summon);
    EMBER_FEATURE(add_sweep);
    EMBER_FEATURE(add_twin);
    EMBER_FEATURE(add_volley);
    EMBER_FEATURE(add_wander);
    EMBER_FEATURE(add_wands);
    EMBER_FEATURE(add_waves);
    return registry;
}

} // namespace ember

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
    EMBER_FEATURE(add_dash);
    EMBER_FEATURE(add_echoes);
    EMBER_FEATURE(add_embers);
    EMBER_FEATURE(add_explode);
    EMBER_FEATURE(add_health);
    EMBER_FEATURE(add_hop);
    EMBER_FEATURE(add_horde);
    EMBER_FEATURE(add_hunt);
    EMBER_FEATURE(add_lifetime);
    EMBER_FEATURE(add_motion);
    EMBER_FEATURE(add_outcome);
    EMBER_FEATURE(add_paradox);
    EMBER_FEATURE(add_player);
    EMBER_FEATURE(add_seek);
    EMBER_FEATURE(add_separate);
    EMBER_FEATURE(add_shots);
    EMBER_FEATURE(add_sidewind);
    EMBER_FEATURE(add_wander);
    EMBER_FEATURE(add_wands);
    return registry;
}

} // namespace ember

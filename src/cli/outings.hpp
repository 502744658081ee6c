#pragma once

// Between what the menus offer and what the loaders and the command line speak of.

#include "cli/setup.hpp"
#include "screens/app.hpp"

namespace ember {

/// By the player's own clock, as YYYYMMDD.
int today();

/// Whether the options name something to play.
bool skips_menus(const Options& options);
Outing outing_for(const Options& options);

/// Whether a person plays by the game's own rules, so that scores count.
bool is_ranked(const Options& options);

/// `launched` is the command line's, whose `--set` values hold for every run.
Recipe recipe_for(const Outing& outing, const Recipe& launched);

std::shared_ptr<const Almanac> almanac_for(const Assets& assets, std::shared_ptr<const Rules> rules);

} // namespace ember

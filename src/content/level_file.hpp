#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "game/recipe.hpp"
#include "game/rules.hpp"

namespace ember {

/// What is wrong with some content.
struct Findings {
    Problems errors;
    Problems flaws; ///< The game can play round these, but `check` fails on them.
};

/// The map file for a level's name or a path.
Path find_level(const Assets& assets, const std::string& name_or_path);

/// Throws BadInput if the map cannot be read at all.
Level load_level(const Assets& assets, const Rules& rules, const Path& map, Findings& findings);

Level load_horde(const Assets& assets, int bunnies);

/// Adds an entity to those that the level begins with.
void add_placement(Level& level, const Rules& rules, const Recipe::Extra& extra, Findings& findings);

/// The look of a level that came out of a recording, from the files that came with it.
std::shared_ptr<const TileMap> look_of(const Level& level, const Kinds& kinds);

} // namespace ember

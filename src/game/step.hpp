#pragma once

#include "engine/tick.hpp"
#include "game/input.hpp"

namespace ember {

/// The world in which one of the rules' levels begins. Ids start at `first_id`, with the player's.
World first_world(std::shared_ptr<const Rules> rules, int level, std::uint32_t seed,
                  std::uint32_t first_id = 1);

World changed(World world, const Changes& changes);

Survivors survivors_of(const World& world);

/// What the game gives to a tick's systems. They point into the arguments.
std::vector<Given> resources_for(const World& world, const Input& input);

/// One tick. It is pure: a world and the inputs since then rebuild any later world.
World step(const World& world, const Input& input, const TickOptions& options = {});

} // namespace ember

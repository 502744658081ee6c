#pragma once

#include "engine/exchange.hpp"
#include "peer/store.hpp"

namespace ember::bench {

/// One tick of the game on EnTT's storage, in place. It runs the very loops that the game's engine runs, in
/// the same stages and page by page, and shares its code for ordering events and building spawns. `rest` is
/// the world without its entities.
void run_peer_tick(Store& store, World& rest, std::span<const Given> resources);

} // namespace ember::bench

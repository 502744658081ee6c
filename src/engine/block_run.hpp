#pragma once

#include "engine/system.hpp"

namespace ember {

/// A column's values as a system's input, or null for column -1.
const void* column_input(const Block& block, int column);

/// Runs a system over one block of a draft. `call` has all but what belongs to the block. Chunks that others
/// share are left as they are, and stay shared unless the system changes a value in them.
void run_on_block(const System& system, const Archetype& archetype, Block& block, Call& call);

} // namespace ember

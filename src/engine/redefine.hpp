#pragma once

#include "engine/definitions.hpp"
#include "engine/world.hpp"

namespace ember {

/// An entity after its kind changed from `before` to `after`. It gains and loses the components that the kind
/// did, and takes new tuning wherever it has not overridden the old. Its state stays.
void retune(const Registry& registry, Row& row, const Row& before, const Row& after);

/// The world under new definitions, with every entity retuned. Those of a kind that has gone stay as they
/// are.
World redefine(World world, std::shared_ptr<const Definitions> definitions);

} // namespace ember

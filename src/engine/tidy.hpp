#pragma once

#include "engine/draft.hpp"

namespace ember {

class Workers;

/// A tick's share of sweeping away despawned rows and sorting large tables by place. It changes no result.
void tidy(Draft& draft, Workers* workers = nullptr);

/// The same world with its rows and tables in another order, for showing that order does not matter.
World shuffled(const World& world, std::uint32_t seed);

} // namespace ember

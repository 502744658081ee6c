#pragma once

#include "cli/setup.hpp"

namespace ember {

/// `sim`, with whatever components and systems the library has.
int run_sim_with(const Options& options, const Library& library);

} // namespace ember

#pragma once

#include "cli/setup.hpp"

namespace ember {

/// Opens the window on a recording, on the run that the options name, or on the title; and carries out what
/// the fold asks for until it ends.
int run_shell(const Options& options, std::shared_ptr<const Recording> recording);

} // namespace ember

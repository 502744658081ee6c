#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"

namespace ember {

/// The files and folders that look meant for the game, but that it would never read: a wrong ending, a wrong
/// folder, or a name that another file has taken.
Problems stray_files(const Assets& assets);

} // namespace ember

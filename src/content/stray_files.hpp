#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"

namespace ember {

/// Whether a file's name is that of an editor's own file, a backup or a note, which may lie anywhere.
bool is_workshop_clutter(std::string_view name);

/// The files and folders that look meant for the game, but that it would never read: a wrong ending, a wrong
/// folder, or a name that another file has taken.
Problems stray_files(const Assets& assets);

} // namespace ember

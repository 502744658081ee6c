#pragma once

#include "game/rules.hpp"

namespace ember {

/// A Tiled project with a class for every kind, as the contents of its files by their names.
std::map<std::string, std::string> tiled_project_files(const Rules& rules);

} // namespace ember

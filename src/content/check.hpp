#pragma once

#include "content/load_rules.hpp"

namespace ember {

/// Says why each of some sound files cannot be played.
using CheckSounds = std::function<Problems(const std::vector<Path>&)>;

/// Every problem in every asset, by file and line.
Problems check_assets(const Library& library, const CheckSounds& check_sounds);

/// The problems in these files and folders, each read as what its contents show it to be.
Problems check_files(const Library& library, const std::vector<Path>& paths, const CheckSounds& check_sounds);

} // namespace ember

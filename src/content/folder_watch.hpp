#pragma once

#include "content/files.hpp"

#include <map>
#include <set>
#include <vector>

namespace ember {

/// Notices changes by looking, which works however an editor saves: in place, or by renaming another file.
class FolderWatch {
public:
    /// The files in these folders and below, and these other files, that have changed, come or gone since the
    /// last look. A path that was not asked about the last time is not a change.
    std::vector<Path> changes(const std::set<Path>& paths);

private:
    /// The time of the last change, the size, and the inode.
    using Sighting = std::tuple<std::int64_t, std::int64_t, std::uint64_t>;
    using Sightings = std::map<std::string, Sighting>;

    static void look(const std::string& path, int depth, Sightings& into);

    std::map<Path, Sightings> seen;
};

} // namespace ember

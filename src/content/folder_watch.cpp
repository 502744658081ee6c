#include "content/folder_watch.hpp"

#include <sys/stat.h>

#include <algorithm>

namespace ember {

void FolderWatch::look(const std::string& path, int depth, Sightings& into)
{
    constexpr int deepest = 4;
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return;
    if (!S_ISDIR(status.st_mode)) {
        into[path] = {status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec, status.st_size,
                      status.st_ino};
        return;
    }
    std::error_code gone;
    for (std::filesystem::directory_iterator entry(path, gone), end; entry != end && depth < deepest;
         entry.increment(gone)) {
        if (!entry->path().filename().string().starts_with('.'))
            look(entry->path().string(), depth + 1, into);
    }
}

std::vector<Path> FolderWatch::changes(const std::set<Path>& paths)
{
    std::vector<Path> changed;
    std::map<Path, Sightings> now;
    for (const Path& path : paths) {
        look(path.string(), 0, now[path]);
        if (!seen.contains(path)) continue;
        std::vector<std::pair<std::string, Sighting>> different;
        std::set_symmetric_difference(now[path].begin(), now[path].end(), seen[path].begin(),
                                      seen[path].end(), std::back_inserter(different));
        for (const auto& sighting : different) changed.emplace_back(sighting.first);
    }
    seen = std::move(now);
    return changed;
}

} // namespace ember

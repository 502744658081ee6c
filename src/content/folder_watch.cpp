#include "content/folder_watch.hpp"

#include "content/stray_files.hpp"

#include <dirent.h>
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
    // std::filesystem takes several times as long as the system calls themselves.
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(depth < deepest ? opendir(path.c_str()) : nullptr,
                                                     closedir);
    while (const dirent* entry = folder ? readdir(folder.get()) : nullptr) {
        if (!is_workshop_clutter(entry->d_name)) look(path + "/" + entry->d_name, depth + 1, into);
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

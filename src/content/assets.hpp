#pragma once

#include "content/files.hpp"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ember {

/// The folders of assets, each laid over the next: a mod, then the game's own.
struct Assets {
    std::vector<Path> roots;

    /// The topmost file of that name; where there is none, the place where the game's own would be.
    Path find(const Path& relative) const;

    /// For a path inside one of the folders, the file that stands in for it. Any other path is itself.
    Path resolve(const Path& path) const;

    /// Reads through `resolve`.
    ReadFile reader() const;

    /// All that is in a folder, but for what a folder above hides.
    std::vector<Path> files_in(std::string_view folder) const;

    /// The files in a folder that have one of these endings, by their names without it. Where a name has
    /// several, the topmost folder wins, and then the first ending.
    std::map<std::string, Path> list(std::string_view folder,
                                     std::span<const std::string_view> endings) const;

    std::map<std::string, Path> kinds() const;
    std::map<std::string, Path> levels() const;
    std::map<std::string, Path> sprites() const;
    std::map<std::string, Path> sounds() const;
    std::map<std::string, Path> music() const;
};

/// The game's own assets, found from the executable, under `mod` if one is given.
Assets find_assets(const std::optional<Path>& mod);

} // namespace ember

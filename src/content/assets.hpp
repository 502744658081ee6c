#pragma once

#include "content/files.hpp"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ember {

struct AssetMemos;
struct SpriteSheet;
struct TileMap;

/// The folders of assets, each laid over the next: a mod, then the game's own.
struct Assets {
    std::vector<Path> roots;
    std::shared_ptr<AssetMemos> memos{}; ///< Null unless made by `remembering`.

    /// The same assets, for one thread that reads them again and again: a map or a sheet whose files have not
    /// changed is not decoded twice.
    Assets remembering() const;

    /// The topmost file of that name; where there is none, the place where the game's own would be.
    Path find(const Path& relative) const;

    /// A path from the folder of assets that it lies in, if there is one.
    std::optional<Path> inner_path(const Path& path) const;

    /// For a path inside one of the folders, the file that stands in for it. Any other path is itself.
    Path resolve(const Path& path) const;

    /// Reads through `resolve`.
    ReadFile reader() const;

    std::shared_ptr<const SpriteSheet> sheet(const Path& file) const;

    /// The map at `file`. `read` takes paths from the map's own folder.
    TileMap map(const Path& file, const ReadFile& read) const;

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

/// The names in a list of files, for a message.
inline std::vector<std::string_view> names_in(const std::map<std::string, Path>& files)
{
    std::vector<std::string_view> names;
    names.reserve(files.size());
    for (const auto& file : files) names.push_back(file.first);
    return names;
}

/// The game's own assets, found from the executable, under `mod` if one is given.
Assets find_assets(const std::optional<Path>& mod);

} // namespace ember

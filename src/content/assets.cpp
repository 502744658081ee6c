#include "content/assets.hpp"

#include "content/aseprite.hpp"
#include "content/memo.hpp"
#include "content/tiled/tiled.hpp"

#include <SDL_filesystem.h>

#include <array>
#include <memory>

namespace ember {
namespace {

using namespace std::string_view_literals;
namespace fs = std::filesystem;

constexpr std::array audio_endings{".wav"sv, ".ogg"sv};

} // namespace

struct AssetMemos {
    Memo<SpriteSheet> sheets;
    Memo<TileMap> maps;
};

Assets Assets::remembering() const
{
    return {roots, std::make_shared<AssetMemos>()};
}

Path Assets::find(const Path& relative) const
{
    for (const Path& root : roots) {
        if (is_there(root / relative)) return root / relative;
    }
    return roots.back() / relative;
}

std::optional<Path> Assets::inner_path(const Path& path) const
{
    const Path full = in_full(path);
    for (const Path& root : roots) {
        const Path relative = full.lexically_relative(in_full(root));
        if (!relative.empty() && *relative.begin() != "..") return relative;
    }
    return std::nullopt;
}

Path Assets::resolve(const Path& path) const
{
    const std::optional<Path> inner = inner_path(path);
    const Path found = inner ? find(*inner) : path;
    return is_there(found) ? found : path;
}

ReadFile Assets::reader() const
{
    return [assets = *this](const Path& path) { return read_file(assets.resolve(path)); };
}

std::shared_ptr<const SpriteSheet> Assets::sheet(const Path& file) const
{
    const auto load = [&](const ReadFile& read) { return load_sheet(file, read); };
    return memos ? memos->sheets.get(file, reader(), load)
                 : std::make_shared<const SpriteSheet>(load(reader()));
}

TileMap Assets::map(const Path& file, const ReadFile& read) const
{
    const auto load = [&](const ReadFile& through) { return load_map(file.filename(), through); };
    return memos ? *memos->maps.get(file, read, load) : load(read);
}

std::vector<Path> Assets::files_in(std::string_view folder) const
{
    std::vector<Path> files;
    for (const Path& root : roots) {
        for (const Path& entry : entries_of(root / folder)) {
            if (find(folder / entry.filename()) == entry) files.push_back(entry);
        }
    }
    return files;
}

std::map<std::string, Path> Assets::list(std::string_view folder,
                                         std::span<const std::string_view> endings) const
{
    std::map<std::string, Path> files;
    for (const Path& root : roots) {
        const std::vector<Path> entries = entries_of(root / folder);
        for (const std::string_view ending : endings) {
            for (const Path& entry : entries) {
                if (ending_of(entry) == ending) files.emplace(entry.stem().string(), entry);
            }
        }
    }
    return files;
}

std::map<std::string, Path> Assets::kinds() const
{
    return list("entities", std::array{".toml"sv});
}

std::map<std::string, Path> Assets::levels() const
{
    return list("levels", std::array{".tmx"sv, ".tmj"sv, ".json"sv});
}

std::map<std::string, Path> Assets::sprites() const
{
    auto sheets = list("sprites", std::array{".json"sv, ".png"sv});
    // A mod that only repaints a sheet keeps its frames and tags.
    for (auto& [name, path] : sheets) {
        const Path described = find(Path("sprites") / (name + ".json"));
        if (is_there(described)) path = described;
    }
    return sheets;
}

std::map<std::string, Path> Assets::sounds() const
{
    return list("sounds", audio_endings);
}

std::map<std::string, Path> Assets::music() const
{
    return list("music", audio_endings);
}

Assets find_assets(const std::optional<Path>& mod)
{
    Assets assets;
    if (mod) {
        if (!is_folder(*mod)) throw BadInput({mod->string(), 0, "is not a folder of assets"});
        assets.roots.push_back(*mod);
    }
    // The build puts a link to the source's assets beside the executable.
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const Path beside = base ? base.get() : ".";
    for (const Path& candidate : {beside / "assets", beside / "../share/emberwarren/assets"}) {
        if (!is_there(candidate / "scenes")) continue;
        if (!mod || !is_same_file(*mod, candidate)) assets.roots.push_back(fs::canonical(candidate));
        return assets;
    }
    if (!mod)
        throw BadInput("the game's assets are not beside " + beside.string() +
                       "; name their folder with --assets");
    return assets;
}

} // namespace ember

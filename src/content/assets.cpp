#include "content/assets.hpp"

#include "content/problem.hpp"

#include <SDL_filesystem.h>
#include <boost/algorithm/string/case_conv.hpp>

#include <array>
#include <memory>

namespace ember {
namespace {

using namespace std::string_view_literals;
namespace fs = std::filesystem;

constexpr std::array audio_endings{".wav"sv, ".ogg"sv};

bool is_there(const Path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

Path in_full(const Path& path)
{
    return fs::absolute(path).lexically_normal();
}

} // namespace

Path Assets::find(const Path& relative) const
{
    for (const Path& root : roots) {
        if (is_there(root / relative)) return root / relative;
    }
    return roots.back() / relative;
}

Path Assets::resolve(const Path& path) const
{
    for (const Path& root : roots) {
        const Path relative = in_full(path).lexically_relative(in_full(root));
        if (relative.empty() || *relative.begin() == "..") continue;
        const Path found = find(relative);
        return is_there(found) ? found : path;
    }
    return path;
}

ReadFile Assets::reader() const
{
    return [assets = *this](const Path& path) { return read_file(assets.resolve(path)); };
}

std::map<std::string, Path> Assets::list(std::string_view folder,
                                         std::span<const std::string_view> endings) const
{
    std::map<std::string, Path> files;
    for (const Path& root : roots) {
        for (const std::string_view ending : endings) {
            std::error_code absent;
            for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, absent)) {
                const std::string name = entry.path().stem().string();
                // Editors leave hidden files beside those that they have open.
                if (name.starts_with('.') ||
                    boost::to_lower_copy(entry.path().extension().string()) != ending)
                    continue;
                files.emplace(name, entry.path());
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
        std::error_code ignored;
        if (!fs::is_directory(*mod, ignored)) throw BadInput({mod->string(), 0, "is not a folder of assets"});
        assets.roots.push_back(*mod);
    }
    // The build puts a link to the source's assets beside the executable.
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const Path beside = base ? base.get() : ".";
    for (const Path& candidate : {beside / "assets", beside / "../share/emberwarren/assets"}) {
        if (!is_there(candidate / "scenes")) continue;
        assets.roots.push_back(fs::canonical(candidate));
        return assets;
    }
    if (!mod)
        throw BadInput("the game's assets are not beside " + beside.string() +
                       "; name their folder with --assets");
    return assets;
}

} // namespace ember

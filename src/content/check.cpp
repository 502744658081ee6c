#include "content/check.hpp"

#include "content/aseprite.hpp"
#include "content/describe.hpp"
#include "content/field_values.hpp"
#include "content/load_media.hpp"
#include "content/paths.hpp"
#include "content/scenario.hpp"
#include "content/stray_files.hpp"
#include "content/tiled/tiled.hpp"
#include "content/toml_file.hpp"

namespace ember {
namespace {

enum class FileSort { kind, scene, scenario, run, font, map, map_part, sheet, sound, other };

constexpr std::array asset_folder_names{"entities", "levels", "sprites", "scenes", "sounds",      "music",
                                        "tiles",    "fonts",  "waves",   "modes",  "difficulties"};

FileSort sort_of_toml(const Path& path)
{
    Problems noted_later;
    const TomlFile file(path, read_file, noted_later);
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) {
            return file.root.contains(key) && !file.root[key].is_table();
        });
    };
    const Path folder = in_full(path).parent_path().filename();
    if (folder == "entities") return FileSort::kind;
    if (folder == "waves" || folder == "modes" || folder == "difficulties" ||
        path.stem().extension() == ".waves")
        return FileSort::run;
    if (folder == "scenes" || has_any({"systems"})) return FileSort::scene;
    if (folder == "fonts") return FileSort::font;
    return has_any({"level", "horde", "campaign", "endless", "ticks", "expect", "input", "spawn"})
               ? FileSort::scenario
               : FileSort::kind;
}

FileSort sort_of(const Path& path)
{
    const std::string ending = ending_of(path);
    if (ending == ".toml") return sort_of_toml(path);
    if (ending == ".wav" || ending == ".ogg") return FileSort::sound;
    if (ending == ".tmx" || ending == ".tmj") return FileSort::map;
    if (ending == ".tsx" || ending == ".tsj" || ending == ".tx" || ending == ".tj") return FileSort::map_part;
    if (ending == ".png") return FileSort::sheet;
    if (ending != ".json" && ending != ".xml") return FileSort::other;
    switch (media_type(path, read_file)) {
    case MediaType::map: return FileSort::map;
    case MediaType::sheet: return FileSort::sheet;
    case MediaType::unknown: return FileSort::other;
    default: return FileSort::map_part;
    }
}

/// Their images are checked with the maps and tilesets that use them.
FileSort map_sort_of(const Path& path)
{
    const FileSort sort = sort_of(path);
    return sort == FileSort::map || sort == FileSort::map_part ? sort : FileSort::other;
}

class Checker {
public:
    Checker(const Library& source, const std::map<std::string, Path>& kinds)
        : library(&source), loaded(load_definitions(source, kinds, findings.errors))
    {
        std::ranges::move(missing_tags(loaded, load_media(source.assets, media_problems)),
                          std::back_inserter(findings.errors));
    }

    void check(const Path& path, FileSort sort)
    {
        attempt({path.string(), 0}, findings.errors, [&] {
            if (sort == FileSort::scene) load_scene(*library->registry, path, findings.errors);
            if (sort == FileSort::scenario) check_scenario(path);
            if (sort == FileSort::run) check_run_file(library->assets, loaded.rules, path, findings);
            if (sort == FileSort::map) check_map(path);
            if (sort == FileSort::map_part) note_warnings(load_map_part(path, library->assets.reader()), {});
            if (sort == FileSort::sheet) load_sheet(path, library->assets.reader());
            if (sort == FileSort::font) load_font(library->assets, findings.errors);
            if (sort == FileSort::sound) sounds.push_back(path);
        });
    }

    Problems finish(const CheckSounds& check_sounds) const
    {
        Problems all = check_sounds(sounds);
        all.insert(all.end(), findings.errors.begin(), findings.errors.end());
        all.insert(all.end(), findings.flaws.begin(), findings.flaws.end());
        return all;
    }

    const Rules& rules() const { return loaded.rules; }

    Findings findings;
    Problems media_problems;

private:
    void check_map(const Path& path)
    {
        note_warnings(*load_level(library->assets, loaded.rules, path, findings).map, path.parent_path());
    }

    void note_warnings(const TileMap& map, const Path& folder)
    {
        for (const MapWarning& warning : map.warnings) {
            const Path file = library->assets.resolve((folder / warning.file).lexically_normal());
            findings.flaws.push_back({file, warning.line, warning.message});
        }
    }

    void check_scenario(const Path& path)
    {
        const Scenario scenario = load_scenario(path, read_file, findings.errors);
        auto rules = std::make_shared<Rules>(loaded.rules);
        follow_recipe(library->assets, scenario.recipe, *rules, findings);
        if (!rules->levels.empty())
            check_paths(scenario, begin_session(rules, scenario.seed), findings.errors);
    }

    const Library* library;
    LoadedDefinitions loaded;
    std::vector<Path> sounds;
};

Problems in_reading_order(Problems problems)
{
    // Editors jump to `file:line:`, so a problem of a whole file is put on its first line.
    for (Problem& problem : problems) problem.line = std::max(problem.line, 1);
    sort_problems(problems);
    return problems;
}

bool is_asset_folder(const Path& path)
{
    return std::ranges::any_of(asset_folder_names, [&](const char* name) { return is_folder(path / name); });
}

/// The mod that a file lies in, whose other files it may refer to; empty if there is none.
Path mod_holding(const Path& file)
{
    const std::string folder = in_full(file).parent_path().filename();
    if (std::ranges::find(asset_folder_names, folder) == asset_folder_names.end()) return {};
    return (file.parent_path() / "..").lexically_normal();
}

Library with_mod(Library library, const Path& mod)
{
    std::vector<Path>& roots = library.assets.roots;
    const auto is_the_mod = [&](const Path& root) { return is_same_file(root, mod); };
    if (!mod.empty() && std::ranges::none_of(roots, is_the_mod)) roots.insert(roots.begin(), mod);
    return library;
}

using SortedFiles = std::map<Path, FileSort>;

Problems check_sorted(const Library& library, const SortedFiles& files, const CheckSounds& check_sounds)
{
    std::map<std::string, Path> kinds = library.assets.kinds();
    for (const auto& [file, sort] : files) {
        if (sort == FileSort::kind) kinds[file.stem().string()] = file;
    }
    Checker checker(library, kinds);
    // The other definitions were read only so that these could refer to them.
    std::erase_if(checker.findings.errors,
                  [&](const Problem& problem) { return !files.contains(problem.file); });
    for (const auto& [file, sort] : files) checker.check(file, sort);
    return checker.finish(check_sounds);
}

} // namespace

Problems check_assets(const Library& library, const CheckSounds& check_sounds)
{
    const Assets& assets = library.assets;
    Checker checker(library, assets.kinds());
    const auto check_all = [&](const std::map<std::string, Path>& files, FileSort sort) {
        for (const auto& file : files) checker.check(file.second, sort);
    };
    const std::array toml{std::string_view(".toml")};
    check_all(assets.list("scenes", toml), FileSort::scene);
    // Tilesets and templates may lie beside the maps, and in JSON they have the same ending.
    for (const char* folder : {"levels", "tiles"}) {
        for (const Path& file : assets.files_in(folder))
            attempt({}, checker.findings.errors, [&] { checker.check(file, map_sort_of(file)); });
    }
    check_all(assets.list("cards", toml), FileSort::scenario);
    for (const char* folder : {"waves", "modes", "difficulties"})
        check_all(assets.list(folder, toml), FileSort::run);
    check_all(assets.sounds(), FileSort::sound);
    check_all(assets.music(), FileSort::sound);
    Problems problems = checker.finish(check_sounds);
    std::ranges::move(checker.media_problems, std::back_inserter(problems));
    std::ranges::move(stray_files(assets), std::back_inserter(problems));
    return in_reading_order(std::move(problems));
}

Problems check_files(const Library& library, const std::vector<Path>& paths, const CheckSounds& check_sounds)
{
    Problems problems;
    std::map<Path, SortedFiles> by_mod;
    for (const Path& path : paths) {
        if (is_asset_folder(path)) {
            std::ranges::move(check_assets(with_mod(library, path), check_sounds),
                              std::back_inserter(problems));
            continue;
        }
        for (const Path& file : files_at(path)) {
            attempt({file.string(), 1}, problems, [&] {
                const FileSort sort = sort_of(file);
                if (sort == FileSort::other && file == path)
                    throw BadInput("is not a kind of file that the game reads");
                by_mod[mod_holding(file)][file] = sort;
            });
        }
    }
    for (const auto& [mod, files] : by_mod)
        std::ranges::move(check_sorted(with_mod(library, mod), files, check_sounds),
                          std::back_inserter(problems));
    return in_reading_order(std::move(problems));
}

} // namespace ember

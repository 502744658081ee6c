#include "content/check.hpp"

#include "content/aseprite.hpp"
#include "content/describe.hpp"
#include "content/field_values.hpp"
#include "content/load_media.hpp"
#include "content/paths.hpp"
#include "content/scenario.hpp"
#include "content/toml_file.hpp"
#include "engine/nearest_name.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace ember {
namespace {

enum class FileSort { kind, scene, scenario, font, map, sheet, sound, other };

FileSort sort_of_toml(const Path& path)
{
    Problems noted_later;
    const TomlFile file(path, read_file, noted_later);
    const auto has_any = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return file.root.contains(key); });
    };
    const Path folder = path.parent_path().filename();
    if (folder == "entities") return FileSort::kind;
    if (folder == "scenes" || has_any({"systems"})) return FileSort::scene;
    if (folder == "fonts") return FileSort::font;
    return has_any({"level", "horde", "ticks", "expect", "input", "spawn"}) ? FileSort::scenario
                                                                            : FileSort::kind;
}

FileSort sort_of(const Path& path)
{
    const std::string ending = boost::to_lower_copy(path.extension().string());
    if (ending == ".toml") return sort_of_toml(path);
    if (ending == ".wav" || ending == ".ogg") return FileSort::sound;
    if (ending == ".tmx" || ending == ".tmj") return FileSort::map;
    if (ending != ".json" && ending != ".png") return FileSort::other;
    const MediaType type = media_type(path, read_file);
    return type == MediaType::map     ? FileSort::map
           : type == MediaType::sheet ? FileSort::sheet
                                      : FileSort::other;
}

class Checker {
public:
    Checker(const Library& source, const std::map<std::string, Path>& kinds)
        : library(&source), loaded(load_definitions(source, kinds, findings.errors))
    {
    }

    void check_tags()
    {
        const auto sheets = library->assets.sprites();
        for (const TagUse& use : loaded.tags) {
            attempt({use.where.file, use.where.line}, findings.errors, [&] {
                const auto sprite = loaded.rules.kinds.get<Sprite>(use.kind);
                const auto file = sheets.find(std::string(loaded.rules.text_of(sprite.sheet)));
                if (file == sheets.end() || sprite.tag == Name::none) return;
                const SpriteSheet sheet = load_sheet(file->second, library->assets.reader());
                std::vector<std::string_view> tags;
                for (const SpriteTag& tag : sheet.tags) tags.push_back(tag.name);
                const std::string_view wanted = loaded.rules.text_of(sprite.tag);
                if (std::ranges::find(tags, wanted) == tags.end())
                    throw BadInput("the sprite '" + file->first + "' has an " +
                                   unknown_name("tag", wanted, tags));
            });
        }
    }

    void check(const Path& path, FileSort sort)
    {
        attempt({path.string(), 0}, findings.errors, [&] {
            if (sort == FileSort::scene) load_scene(*library->registry, path, findings.errors);
            if (sort == FileSort::scenario) check_scenario(path);
            if (sort == FileSort::map) load_level(library->assets, loaded.rules, path, findings);
            if (sort == FileSort::sheet) load_sheet(path, library->assets.reader());
            if (sort == FileSort::font) load_media(library->assets, findings.errors);
            if (sort == FileSort::sound) sounds.push_back(path);
        });
    }

    Problems finish(const CheckSounds& check_sounds)
    {
        Problems all = check_sounds(sounds);
        all.insert(all.end(), findings.errors.begin(), findings.errors.end());
        all.insert(all.end(), findings.flaws.begin(), findings.flaws.end());
        // Editors jump to `file:line:`, so a problem of a whole file is put on its first line.
        for (Problem& problem : all) problem.line = std::max(problem.line, 1);
        sort_problems(all);
        return all;
    }

    Findings findings;

private:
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

bool is_asset_folder(const Path& path)
{
    return std::ranges::any_of(std::array{"entities", "levels", "sprites", "scenes", "sounds"},
                               [&](const char* folder) {
                                   std::error_code ignored;
                                   return std::filesystem::is_directory(path / folder, ignored);
                               });
}

} // namespace

std::vector<Path> files_at(const Path& path)
{
    std::error_code cause;
    if (!std::filesystem::exists(path, cause))
        throw BadInput(
            {path.string(), 0, "cannot be read: " + (cause ? cause.message() : "No such file or directory")});
    if (!std::filesystem::is_directory(path)) return {path};
    std::vector<Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             path, std::filesystem::directory_options::skip_permission_denied)) {
        if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

Problems check_assets(const Library& library, const CheckSounds& check_sounds)
{
    const Assets& assets = library.assets;
    Checker checker(library, assets.kinds());
    checker.check_tags();
    load_media(assets, checker.findings.errors);
    const auto check_all = [&](const std::map<std::string, Path>& files, FileSort sort) {
        for (const auto& file : files) checker.check(file.second, sort);
    };
    const std::array toml{std::string_view(".toml")};
    check_all(assets.list("scenes", toml), FileSort::scene);
    check_all(assets.levels(), FileSort::map);
    check_all(assets.list("cards", toml), FileSort::scenario);
    check_all(assets.sounds(), FileSort::sound);
    check_all(assets.music(), FileSort::sound);
    return checker.finish(check_sounds);
}

Problems check_files(const Library& library, const std::vector<Path>& paths, const CheckSounds& check_sounds)
{
    Problems problems;
    std::map<std::string, Path> kinds = library.assets.kinds();
    std::vector<std::pair<Path, FileSort>> files;
    for (const Path& path : paths) {
        if (is_asset_folder(path)) {
            Library modded = library;
            modded.assets.roots.insert(modded.assets.roots.begin(), path);
            std::ranges::move(check_assets(modded, check_sounds), std::back_inserter(problems));
            continue;
        }
        for (const Path& file : files_at(path)) {
            attempt({file.string(), 1}, problems, [&] {
                const FileSort sort = files.emplace_back(file, sort_of(file)).second;
                if (sort == FileSort::kind) kinds[file.stem().string()] = file;
                const bool is_tileset =
                    sort == FileSort::other && media_type(file, read_file) != MediaType::unknown;
                if (sort == FileSort::other && file == path && !is_tileset)
                    throw BadInput("is not a kind of file that the game reads");
            });
        }
    }
    Checker checker(library, kinds);
    checker.check_tags();
    // The other definitions were read only so that these could refer to them.
    std::erase_if(checker.findings.errors, [&](const Problem& problem) {
        return std::ranges::find(files, Path(problem.file), &std::pair<Path, FileSort>::first) == files.end();
    });
    for (const auto& [file, sort] : files) checker.check(file, sort);
    std::ranges::move(problems, std::back_inserter(checker.findings.errors));
    return checker.finish(check_sounds);
}

} // namespace ember

#include "content/level_file.hpp"

#include "content/field_values.hpp"
#include "content/tiled/tiled.hpp"
#include "content/wave_file.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/health.hpp"
#include "game/reachable.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <glm/common.hpp>
#include <spdlog/spdlog.h>

namespace ember {
namespace {

/// Reads a map by its path from its own folder, so that its files can be kept under names that travel.
TileMap read_map(const Assets& assets, const Path& path, MapFiles& files)
{
    const auto on_disk = [&](const Path& file) {
        return assets.resolve((path.parent_path() / file).lexically_normal());
    };
    files.map = path.filename().string();
    try {
        TileMap map = assets.map(path, [&](const Path& file) {
            try {
                return files.contents[file.generic_string()] =
                           read_file(file == files.map ? path : on_disk(file));
            } catch (const BadInput& error) {
                throw BadInput({file.string(), 0, error.problem.message});
            }
        });
        for (MapObject& object : map.objects)
            object.file = object.file == files.map ? path : on_disk(object.file);
        return map;
    } catch (const BadInput& error) {
        const Problem& problem = error.problem;
        throw BadInput(
            {problem.file == files.map ? path : on_disk(problem.file), problem.line, problem.message});
    }
}

Terrain terrain_of(const TileMap& map, const Path& path)
{
    const Vec2 tile(map.tile_width, map.tile_height);
    const Vec2 low = Vec2(map.cells.x, map.cells.y) * tile;
    const Vec2 size = Vec2(map.cells.width, map.cells.height) * tile;
    if (size.x <= 0 || size.y <= 0) throw BadInput({path.string(), 1, "the map has no tiles to stand on"});
    if (!is_playable_size(low, size)) {
        throw BadInput(
            {path.string(), 1,
             "a level may reach 262,144 pixels from its origin and cover 4,000 million; this one is larger"});
    }
    return {low, tile, {map.cells.width, map.cells.height}, map.solid};
}

void hide_spawners(TileMap& map, const Kinds& kinds)
{
    for (MapObject& object : map.objects) object.drawn = kinds.find(name_of(object.class_name)) == nullptr;
}

/// Tiled makes a new property a string, and a colour `#AARRGGBB`.
Property as_meant(const Registry& registry, const std::string& path, const Property& value)
{
    const auto* text = std::get_if<std::string>(&value);
    const FieldType type = find_field(registry, path)->type;
    if (text == nullptr || type == FieldType::name || type == FieldType::choice) return value;
    return typed_value(text->starts_with('#') && text->size() >= 7 ? "0x" + text->substr(text->size() - 6)
                                                                   : *text);
}

Recipe::Extra extra_for(const MapObject& object, const Rules& rules, Findings& findings)
{
    Recipe::Extra extra{object.class_name, object.centre, {}, {object.file, object.line}};
    for (const auto& property : object.properties) {
        // Other tools keep properties of their own on objects, but those seldom have a dot.
        attempt(extra.origin,
                property.first.find('.') != std::string::npos ? findings.errors : findings.flaws, [&] {
                    extra.settings.push_back({property.first,
                                              as_meant(*rules.registry, property.first, property.second),
                                              extra.origin});
                });
    }
    return extra;
}

void warn_of_misspelt_class(const MapObject& object, const Rules& rules, Problems& flaws)
{
    const std::string written = boost::to_lower_copy(object.class_name);
    for (const auto& [kind, prototype] : rules.kinds.prototypes) {
        if (written.size() < 4 || !is_near_miss(written, rules.text_of(kind))) continue;
        const Problem problem{
            object.file, object.line,
            fmt::format("the class '{}' names no kind, so the object is ignored; did you mean '{}'?",
                        object.class_name, rules.text_of(kind))};
        // Other games' maps have a `Player` of their own.
        if (written == rules.text_of(kind)) return spdlog::warn("{}", problem.text());
        return flaws.push_back(problem);
    }
}

void check_reach(const Level& level, const Rules& rules, std::span<const Origin> origins, Problems& flaws)
{
    const std::vector<std::uint8_t> reached = reachable_tiles(level.terrain, start_of(level));
    for (std::size_t index = 0; index < level.placements.size(); ++index) {
        const Placement& placement = level.placements[index];
        const glm::ivec2 tile = level.terrain.tile_at(placement.at);
        if (reached[tile.y * level.terrain.count.x + tile.x] != 0 ||
            !rules.kinds.find(placement.kind)->archetype->has<Foe>())
            continue;
        flaws.push_back({origins[index].file, origins[index].line,
                         fmt::format("the {} at ({}, {}) cannot be reached from the player's start",
                                     rules.text_of(placement.kind), placement.at.x, placement.at.y)});
    }
}

std::string text_property(const TileMap& map, const std::string& name, const std::string& fallback)
{
    const auto found = map.properties.find(name);
    const auto* text = found != map.properties.end() ? std::get_if<std::string>(&found->second) : nullptr;
    return text != nullptr ? *text : fallback;
}

std::shared_ptr<const TileMap> horde_look(const TileMap& palette, const Terrain& terrain)
{
    return std::make_shared<const TileMap>(
        scattered_map(palette, terrain.count.x, terrain.count.y, terrain.solid));
}

} // namespace

Path find_level(const Assets& assets, const std::string& name_or_path)
{
    const auto levels = assets.levels();
    if (const auto named = levels.find(name_or_path); named != levels.end()) return named->second;
    if (Path(name_or_path).has_extension() || Path(name_or_path).has_parent_path()) return name_or_path;
    throw BadInput(unknown_name("level", name_or_path, names_in(levels)));
}

void add_placement(Level& level, const Rules& rules, const Recipe::Extra& extra, Findings& findings)
{
    attempt(extra.origin, findings.errors, [&] {
        Placement placement{find_kind(rules, extra.kind), extra.at, {}};
        for (const Recipe::Setting& setting : extra.settings) {
            attempt(setting.origin, findings.errors, [&] {
                const FieldRef field = find_field(*rules.registry, setting.path);
                placement.overrides.push_back({field, to_word(rules, field, setting.value)});
            });
        }
        const Terrain& terrain = level.terrain;
        if (terrain.blocks(placement.at)) {
            const bool on_the_map =
                placement.at == glm::clamp(placement.at, terrain.origin, terrain.origin + terrain.extent());
            findings.flaws.push_back(
                {extra.origin.file, extra.origin.line,
                 fmt::format("the {} at ({}, {}) is {}", extra.kind, extra.at.x, extra.at.y,
                             on_the_map ? "inside a wall" : "outside the map")});
            placement.at = terrain.nearest_free(placement.at);
        }
        level.placements.push_back(std::move(placement));
    });
}

Level load_level(const Assets& assets, const Rules& rules, const Path& path, Findings& findings)
{
    auto files = std::make_shared<MapFiles>();
    auto map = std::make_shared<TileMap>(read_map(assets, path, *files));
    hide_spawners(*map, rules.kinds);
    Level level;
    level.name = path.stem().string();
    level.title = text_property(*map, "title", level.name);
    level.music = text_property(*map, "music", "orchard");
    level.terrain = terrain_of(*map, path);
    if (const auto music = assets.music(); !music.contains(level.music))
        findings.flaws.push_back({path.string(), 1, unknown_name("music", level.music, names_in(music))});

    std::vector<Origin> origins;
    for (const MapObject& object : map->objects) {
        if (object.drawn)
            warn_of_misspelt_class(object, rules, findings.flaws);
        else
            add_placement(level, rules, extra_for(object, rules, findings), findings);
        origins.resize(level.placements.size(), {object.file, object.line});
    }
    check_reach(level, rules, origins, findings.flaws);
    std::optional<Path> waves = find_waves(assets, path);
    if (const std::string named = text_property(*map, "waves", ""); !waves && !named.empty())
        attempt({path.string(), 1}, findings.errors, [&] { waves = named_waves(assets, named); });
    if (waves) level.schedule = load_waves(*waves, rules, level, findings.errors);
    level.map = std::move(map);
    level.files = std::move(files);
    return level;
}

Level load_horde(const Assets& assets, int bunnies)
{
    Level level = horde_level(bunnies);
    auto files = std::make_shared<MapFiles>();
    level.map = horde_look(read_map(assets, assets.find("tiles/horde.tmx"), *files), level.terrain);
    level.music = "orchard";
    level.files = std::move(files);
    return level;
}

std::shared_ptr<const TileMap> look_of(const Level& level, const Kinds& kinds)
{
    TileMap map = load_map(level.files->map, [&](const Path& file) {
        const auto found = level.files->contents.find(file.generic_string());
        if (found == level.files->contents.end())
            throw BadInput({file.string(), 0, "is not in the recording"});
        return found->second;
    });
    if (level.horde > 0) return horde_look(map, level.terrain);
    hide_spawners(map, kinds);
    return std::make_shared<const TileMap>(std::move(map));
}

} // namespace ember

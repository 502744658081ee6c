#include "store/rules_codec.hpp"

#include "store/world_codec.hpp"

namespace ember {
namespace {

Name load_name(const Json& saved)
{
    return Name{static_cast<Word>(whole_in(saved, 0, UINT32_MAX))};
}

Vec2 load_pair(const Json& saved, double least, double most)
{
    const glm::dvec2 pair(saved.at(0).get<double>(), saved.at(1).get<double>());
    if (lesser(pair.x, pair.y) < least || greater(pair.x, pair.y) > most)
        throw Malformed("a position is out of range");
    return pair;
}

Terrain load_terrain(const Document& document, const Json& saved)
{
    const glm::ivec2 count(whole_in(saved.at("columns"), 1, 1 << 18), whole_in(saved.at("rows"), 1, 1 << 18));
    const std::string_view solid = document.bytes(saved.at("solid"));
    const Vec2 origin = load_pair(saved.at("origin"), -1e6, 1e6);
    const Vec2 tile = load_pair(saved.at("tile"), 1, 1e6);
    if (std::ssize(solid) != std::int64_t{count.x} * count.y || !is_playable_size(origin, tile * Vec2(count)))
        throw Malformed("a level has the wrong size");
    return {origin, tile, count, {solid.begin(), solid.end()}};
}

/// Leaves out the systems that are no longer there, and those that then lack what they read.
Scene runnable_part(const Registry& registry, std::vector<std::string> names)
{
    if (names.size() > most_systems) throw Malformed("a scene has too many systems");
    for (auto problems = check_scene(registry, names); !problems.empty();
         problems = check_scene(registry, names)) {
        names.erase(names.begin() + static_cast<std::ptrdiff_t>(problems.front().position));
    }
    return make_scene(registry, names);
}

void refuse_cycles(const Rules& rules)
{
    for (const auto& [kind, line] : rules.ancestry) {
        std::size_t depth = 0;
        for (Name above = line.parent; above != Name::none; above = rules.ancestry.at(above).parent) {
            if (!rules.ancestry.contains(above) || ++depth > rules.ancestry.size())
                throw Malformed("a kind extends itself or nothing");
        }
    }
}

Json save_plan(Document& document, const Plan& plan)
{
    Json regions = Json::array();
    for (const Region& region : plan.regions)
        regions.push_back({{"title", region.title}, {"first", region.first}});
    return {{"terms", document.put_one<Terms>(plan)},
            {"difficulty", plan.difficulty},
            {"runes", plan.runes},
            {"regions", std::move(regions)}};
}

Plan load_plan(const Document& document, const Json& saved)
{
    Plan plan{document.get_one<Terms>(saved, "terms"), saved.at("difficulty"), {}, {}};
    for (const Json& rune : saved.at("runes")) plan.runes.push_back(load_name(rune));
    for (const Json& region : saved.at("regions"))
        plan.regions.push_back({region.at("title"), static_cast<int>(whole_in(region.at("first"), 0, 1000))});
    return plan;
}

} // namespace

Word load_value(const Json& saved, FieldRef field)
{
    const auto word = static_cast<Word>(whole_in(saved, 0, UINT32_MAX));
    return Limits(*field).allow(word) ? word : field.component->defaults[field.field];
}

Json save_placement(const Placement& placement)
{
    Json overrides = Json::array();
    for (const Placement::Override& own : placement.overrides)
        overrides.push_back({{"field", save_field(own.field)}, {"value", own.value}});
    return {{"kind", placement.kind},
            {"at", {placement.at.x, placement.at.y}},
            {"overrides", std::move(overrides)}};
}

Placement load_placement(const Json& saved, const Registry& registry)
{
    Placement placement{load_name(saved.at("kind")), load_pair(saved.at("at"), -1e6, 1e6), {}};
    for (const Json& own : saved.at("overrides")) {
        if (const auto field = load_field(own.at("field"), registry))
            placement.overrides.push_back({*field, load_value(own.at("value"), *field)});
    }
    return placement;
}

Json save_level(Document& document, const Level& level)
{
    const Terrain& terrain = level.terrain;
    Json saved = {{"name", level.name},
                  {"title", level.title},
                  {"music", level.music},
                  {"horde", level.horde},
                  {"siege", document.put_one<Siege>(level.schedule)},
                  {"waves", document.put<Wave>(level.schedule.waves)},
                  {"placements", Json::array()}};
    saved["terrain"] = {{"origin", {terrain.origin.x, terrain.origin.y}},
                        {"tile", {terrain.tile.x, terrain.tile.y}},
                        {"columns", terrain.count.x},
                        {"rows", terrain.count.y},
                        {"solid", document.put_bytes({reinterpret_cast<const char*>(terrain.solid.data()),
                                                      terrain.solid.size()})}};
    for (const Placement& placement : level.placements)
        saved["placements"].push_back(save_placement(placement));
    if (!level.files) return saved;
    saved["map"] = level.files->map;
    for (const auto& [path, contents] : level.files->contents)
        saved["files"][path] = document.put_bytes(contents);
    return saved;
}

Level load_level(const Document& document, const Json& saved, const Registry& registry)
{
    Level level;
    level.name = saved.at("name");
    level.title = saved.at("title");
    level.music = saved.at("music");
    level.horde = static_cast<int>(whole_in(saved.at("horde"), 0, largest_horde));
    level.schedule = {document.get_one<Siege>(saved, "siege"), document.get<Wave>(saved.at("waves"))};
    level.terrain = load_terrain(document, saved.at("terrain"));
    for (const Json& placement : saved.at("placements"))
        level.placements.push_back(load_placement(placement, registry));
    if (!saved.contains("files")) return level;
    MapFiles files{saved.at("map"), {}};
    std::size_t total = 0;
    for (const auto& file : saved.at("files").items()) {
        total += files.contents.emplace(file.key(), document.bytes(file.value())).first->second.size();
        if (total > document.blob.size()) throw Malformed("a level's files overlap");
    }
    level.files = std::make_shared<const MapFiles>(std::move(files));
    return level;
}

Json save_rules(Document& document, const Rules& rules)
{
    Json saved = {{"scene", rules.scene.names()},
                  {"names", Json::array()},
                  {"kinds", Json::array()},
                  {"plan", save_plan(document, rules.plan)},
                  {"catalog", Json::object()}};
    for (const auto& [name, text] : rules.names) saved["names"].push_back({name, text});
    for (const auto& [sort, names] : rules.catalog) saved["catalog"][sort] = names;
    for (const auto& [kind, prototype] : rules.kinds.prototypes) {
        const Ancestry line = rules.ancestry.contains(kind) ? rules.ancestry.at(kind) : Ancestry{};
        Json own = Json::array();
        for (const FieldRef field : line.own) own.push_back(save_field(field));
        saved["kinds"].push_back({{"prototype", save_row(document, prototype)},
                                  {"extends", line.parent},
                                  {"own", std::move(own)}});
    }
    return saved;
}

Rules load_rules(const Document& document, const Json& saved, std::shared_ptr<const Registry> registry,
                 std::vector<std::string> scene)
{
    Rules rules;
    rules.scene = runnable_part(*registry, scene.empty() ? saved.at("scene").get<std::vector<std::string>>()
                                                         : std::move(scene));
    for (const Json& name : saved.at("names")) rules.names[load_name(name.at(0))] = name.at(1);
    for (const auto& sort : saved.at("catalog").items()) {
        for (const Json& name : sort.value()) rules.catalog[sort.key()].push_back(load_name(name));
    }
    for (const Json& kind : saved.at("kinds")) {
        const Row prototype = load_row(document, kind.at("prototype"), *registry);
        rules.kinds.prototypes[prototype.archetype->kind] = prototype;
        Ancestry& line = rules.ancestry[prototype.archetype->kind];
        line.parent = load_name(kind.at("extends"));
        for (const Json& own : kind.at("own")) {
            if (const auto field = load_field(own, *registry)) line.own.push_back(*field);
        }
    }
    refuse_cycles(rules);
    rules.plan = load_plan(document, saved.at("plan"));
    rules.registry = std::move(registry);
    return rules;
}

} // namespace ember

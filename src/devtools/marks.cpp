#include "devtools/marks.hpp"

#include "game/features/player.hpp"
#include "game/features/shots.hpp"
#include "game/flow_field.hpp"
#include "view/palette.hpp"

#include <ranges>

namespace ember {
namespace {

/// Of one layer. More would hide the world, and take longer to draw than it does.
constexpr std::size_t most_marks = 4000;
constexpr std::size_t most_labels = 60;
constexpr Ticks event_life = 30;

/// Calls `visit(tile)` for those in view, unless the camera is too far back to tell them apart.
template <class Visit>
void for_tiles_in_view(const Marks& marks, const Terrain& terrain, Visit visit)
{
    const glm::ivec2 first = terrain.tile_at(marks.low);
    const glm::ivec2 last = terrain.tile_at(marks.high);
    if ((last.x - first.x) * (last.y - first.y) > static_cast<int>(4 * most_marks)) return;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) visit(glm::ivec2(x, y));
    }
}

void mark_hitboxes(Marks& marks, const Session& session)
{
    const std::size_t limit = marks.strokes.size() + most_marks;
    for (const auto& table : session.present->tables) {
        const Archetype& archetype = *table->archetype;
        if (!archetype.has<Position>() || !archetype.has<Body>()) continue;
        const Pixel ink = archetype.has<Shot>()  ? colour::yellow
                          : archetype.has<Foe>() ? colour::red
                                                 : colour::ice;
        for (const Block& block : table->blocks) {
            const auto* positions = column_of<Position>(*table, block);
            const auto* bodies = column_of<Body>(*table, block);
            for (int row = 0; row < block.rows && marks.strokes.size() < limit; ++row) {
                if (block.id(row) != Entity::none && marks.shows(positions[row].at))
                    marks.strokes.push_back({ring(positions[row].at, bodies[row].radius), ink, true});
            }
        }
    }
}

void mark_solid_tiles(Marks& marks, const Session& session)
{
    const Terrain& terrain = level_of(*session.present).terrain;
    for_tiles_in_view(marks, terrain, [&](glm::ivec2 tile) {
        const Vec2 centre = terrain.centre_of(tile);
        if (terrain.blocks(tile))
            marks.patches.push_back(
                {centre - terrain.tile / 2.0F, centre + terrain.tile / 2.0F, translucent(colour::red, 110)});
    });
}

void mark_flow(Marks& marks, const Session& session)
{
    const std::vector<Cache>& caches = session.world->caches;
    const auto cached = std::ranges::find(caches, name_of(FlowField::resource_name), &Cache::name);
    if (cached == caches.end() || !cached->value) return;
    const auto& flow = *static_cast<const FlowField*>(cached->value.get());
    const Terrain& terrain = level_of(*session.present).terrain;
    for_tiles_in_view(marks, terrain, [&](glm::ivec2 tile) {
        const Vec2 centre = terrain.centre_of(tile);
        const FlowField::Route route = flow.route(centre);
        if (terrain.blocks(tile) || route.steps == FlowField::out_of_reach) return;
        const Vec2 way = unit(route.next - centre) * terrain.tile.x * 0.25F;
        const Vec2 wing = Vec2(-way.y, way.x) * 0.5F;
        const Vec2 tip = centre + way;
        marks.strokes.push_back({{centre - way, tip, centre + wing, tip, centre - wing}, colour::ice});
    });
}

void mark_grid(Marks& marks, const Session& session)
{
    constexpr int tiles_between_labels = 8;
    const Terrain& terrain = level_of(*session.present).terrain;
    const glm::ivec2 first = terrain.tile_at(marks.low);
    const Vec2 end = terrain.origin + terrain.extent();
    const Pixel ink = translucent(colour::ink, 110);
    for_tiles_in_view(marks, terrain, [&](glm::ivec2 tile) {
        const Vec2 corner = terrain.centre_of(tile) - terrain.tile / 2.0F;
        if (tile.y == first.y)
            marks.strokes.push_back({{corner, {corner.x, lesser(end.y, marks.high.y)}}, ink});
        if (tile.x == first.x)
            marks.strokes.push_back({{corner, {lesser(end.x, marks.high.x), corner.y}}, ink});
        if (tile.x % tiles_between_labels != 0 || tile.y % tiles_between_labels != 0) return;
        const glm::ivec2 pixel(corner);
        marks.labels.push_back(
            {corner, std::to_string(pixel.x) + ", " + std::to_string(pixel.y), colour::cream});
    });
}

/// Its own `at`, or else where the entity in its first field stands.
std::optional<Vec2> place_of_event(const World& world, const EventList& list, std::size_t index)
{
    if (const int field = list.type->find("at_x"); field >= 0)
        return read_record<Vec2>(list.at(index) + field * sizeof(Word));
    if (list.type->fields[0].type != FieldType::entity) return std::nullopt;
    const std::optional<Row> row = find_row(world, read_record<Entity>(list.at(index)));
    return row && row->archetype->has<Position>() ? std::optional(row->get<Position>()->at) : std::nullopt;
}

/// Those at one place stand in a column.
void add_event_label(Marks& marks, Marks::Label label)
{
    const Vec2 room = (marks.high - marks.low) * Vec2(0.03F, 0.02F);
    const auto overlaps = [&](const Marks::Label& other) {
        return std::abs(other.at.x - label.at.x) < room.x &&
               std::abs(other.at.y - label.at.y) < room.y * 0.99F;
    };
    while (std::ranges::any_of(marks.labels, overlaps)) label.at.y -= room.y;
    marks.labels.push_back(std::move(label));
}

/// Oldest first. Few of them are kept, so they are played again; in a horde that would take too long.
std::vector<Snapshot> recent_worlds(const Session& session)
{
    const Ticks now = session.world->clock.now;
    if (session.past.empty() || count_entities(*session.world) > static_cast<int>(most_marks))
        return {session.world};
    std::vector worlds{world_at(session, greater(now - event_life, session.past.begin()))};
    for (Ticks tick = worlds[0]->clock.now; tick + 1 < now; ++tick)
        worlds.push_back(std::make_shared<const World>(step(*worlds.back(), session.past.input_at(tick))));
    worlds.push_back(session.world);
    return worlds;
}

void mark_events(Marks& marks, const Session& session)
{
    const std::vector<Snapshot> worlds = recent_worlds(session);
    std::size_t looked_at = 0;
    for (const Snapshot& world : std::views::reverse(worlds)) {
        const Pixel ink = world == session.world ? colour::yellow : colour::white;
        for (const EventList& list : world->events) {
            for (std::size_t index = 0; index < list.size() && ++looked_at < most_marks / 8; ++index) {
                const std::optional<Vec2> at = place_of_event(*world, list, index);
                if (at && marks.shows(*at) && marks.labels.size() < most_labels)
                    add_event_label(marks, {*at - Vec2(0, 10), std::string(list.type->name), ink});
            }
        }
    }
}

constexpr std::array all_layers{
    Layer{"Hitboxes", "Each body's circle: foes red, shots yellow, all else blue.", mark_hitboxes},
    Layer{"Solid tiles", "The tiles that block.", mark_solid_tiles},
    Layer{"Flow field", "The way that a hunter takes from each tile.", mark_flow},
    Layer{"Grid", "The tiles' edges, with map pixels.", mark_grid},
    Layer{"Events", "Those of the last half second, where they happened; this tick's are yellow.",
          mark_events},
};

} // namespace

std::vector<Vec2> ring(Vec2 centre, float radius)
{
    constexpr int corners = 12;
    std::vector<Vec2> points;
    for (int corner = 0; corner <= corners; ++corner)
        points.push_back(centre + direction(static_cast<float>(corner % corners) / corners) * radius);
    return points;
}

std::span<const Layer> mark_layers()
{
    return all_layers;
}

void mark_entity(Marks& marks, const Row& entity, Pixel colour, std::string label)
{
    const std::optional<Position> position = entity.get<Position>();
    if (!position || !marks.shows(position->at)) return;
    const float half = entity.get<Body>().value_or(Body{}).radius + 5;
    for (const Vec2 side : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        const Vec2 corner = position->at + side * half;
        marks.strokes.push_back(
            {{corner - Vec2(side.x * 4, 0), corner, corner - Vec2(0, side.y * 4)}, colour, true});
    }
    if (!label.empty()) marks.labels.push_back({position->at + Vec2(0, half + 6), std::move(label), colour});
}

Entity entity_at(const World& world, Vec2 point, float reach)
{
    std::pair nearest(reach, Entity::none);
    const auto consider = [&](Entity id, Vec2 at, float radius) {
        if (squared(at - point) < squared(reach + radius))
            nearest = std::min(nearest, std::pair(std::sqrt(squared(at - point)) - radius, id));
    };
    for_each<Position>(world, [&](Entity id, const Position& position) { consider(id, position.at, 0); });
    for_each<Position, Body>(world, [&](Entity id, const Position& position, const Body& body) {
        consider(id, position.at, body.radius);
    });
    return nearest.second;
}

} // namespace ember

#include "game/targets.hpp"

#include "engine/simd.hpp"

#include <algorithm>

namespace ember {
namespace {

constexpr float target_cell = 16;
constexpr std::int32_t no_body = -1;

/// A box up to this many cells a side is looked into without a loop.
constexpr int small_box = 3;

/// Shots and bodies are both stored in order of place, so the next shots will want what lies a little further
/// on.
template <class Item>
void fetch_ahead(const Item* item)
{
    constexpr std::uintptr_t rows_ahead = 64;
    __builtin_prefetch(
        std::bit_cast<const void*>(std::bit_cast<std::uintptr_t>(item) + rows_ahead * sizeof(Item)));
}

/// Writes each body's cell, and finds the largest radius.
void find_cells(const Slab* slab, Targets::Grid grid, std::int32_t* cells, float* widest)
{
    const auto* positions = static_cast<const Position*>(slab->columns[0]);
    const auto* bodies = static_cast<const Body*>(slab->columns[1]);
    const Entity* ids = slab->ids;
    const int rows = slab->rows;
    // Radii are never negative, so their bits order as they do; integers let the maximum vectorise.
    auto widest_bits = std::bit_cast<std::int32_t>(*widest);
    EMBER_INDEPENDENT
    for (int row = 0; row < rows; ++row) {
        cells[row] = either(ids[row] == Entity::none, grid.size.x * grid.size.y,
                            grid.index_of(grid.cell_at(positions[row].at)));
        widest_bits = greater(widest_bits, std::bit_cast<std::int32_t>(bodies[row].radius));
    }
    *widest = std::bit_cast<float>(widest_bits);
}

Targets::Grid grid_for(const Terrain& terrain, int bodies)
{
    const glm::ivec2 last(terrain.extent() / target_cell);
    glm::ivec2 period(1);
    const auto size = [&] { return glm::ivec2(lesser(period.x, last.x + 1), lesser(period.y, last.y + 1)); };
    while (size().x * size().y < 2 * bodies && size() != last + 1) {
        const Vec2 short_by = Vec2(last + 1) / Vec2(period);
        period[short_by.x >= short_by.y ? 0 : 1] *= 2;
    }
    return {terrain.origin, last, period - 1, size()};
}

} // namespace

glm::ivec2 Targets::Grid::cell_at(Vec2 point) const
{
    return {static_cast<int>(within((point.x - origin.x) * (1 / target_cell), 0.0F, last.x)),
            static_cast<int>(within((point.y - origin.y) * (1 / target_cell), 0.0F, last.y))};
}

Targets::Targets(std::span<const Slab> bodies, const Terrain& terrain)
    : slabs(bodies), grid(grid_for(terrain, Columns<>{bodies}.count()))
{
    // The cells past the end take the despawned, and a small box's overhang.
    const std::size_t cells = static_cast<std::size_t>(grid.size.x) * (grid.size.y + small_box) + small_box;
    heads = Chunk(cells * sizeof(std::int32_t));
    links = Chunk(slabs.size() * block_rows * sizeof(std::int32_t));
    auto* head = heads.fill<std::int32_t>();
    std::fill_n(head, cells, no_body);
    for (std::size_t index = 0; index < slabs.size(); ++index) {
        const auto first = static_cast<std::int32_t>(index * block_rows);
        std::int32_t* link = links.fill<std::int32_t>() + first;
        run_vectorised<find_cells>(&slabs[index], grid, link, &widest);
        const int rows = slabs[index].rows;
        for (int row = 0; row < rows; ++row) link[row] = std::exchange(head[link[row]], first + row);
    }
}

Target Targets::target_at(std::int32_t body) const
{
    const Slab& slab = slabs[static_cast<std::uint32_t>(body) / block_rows];
    const std::uint32_t row = static_cast<std::uint32_t>(body) % block_rows;
    fetch_ahead(&static_cast<const Position*>(slab.columns[0])[row]);
    return {slab.ids[row], static_cast<const Position*>(slab.columns[0])[row].at,
            static_cast<const Body*>(slab.columns[1])[row].radius};
}

/// Visits each body whose centre is in the box once, and perhaps others.
template <class Visit>
void Targets::visit_box(Vec2 low, Vec2 high, Visit visit) const
{
    const glm::ivec2 first = grid.cell_at(low);
    const glm::ivec2 last = grid.cell_at(high);
    const glm::ivec2 span(lesser(last.x - first.x + 1, grid.size.x),
                          lesser(last.y - first.y + 1, grid.size.y));
    const auto* head = heads.data<std::int32_t>();
    const auto* link = links.data<std::int32_t>();

    // Whether a cell is empty is a toss-up, so the cells' lists are queued and walked side by side, without a
    // branch for each.
    constexpr int room = 32;
    std::array<std::int32_t, room> queue;
    int queued = 0;
    const auto drain = [&] {
        for (int done = 0; done < queued; ++done) {
            const std::int32_t body = queue[done % room];
            queue[queued % room] = link[body];
            queued += link[body] != no_body ? 1 : 0;
            fetch_ahead(&link[body]);
            visit(target_at(body));
        }
        queued = 0;
    };
    const auto enqueue = [&](int column, int line, bool is_wanted) {
        queue[queued] = head[grid.index_of(first + glm::ivec2(column, line))];
        queued += static_cast<int>(queue[queued] != no_body) & static_cast<int>(is_wanted);
    };
    if (greater(span.x, span.y) <= small_box) {
        for (int line = 0; line < small_box; ++line) {
            fetch_ahead(&head[grid.index_of(first + glm::ivec2(0, line))]);
            for (int column = 0; column < small_box; ++column)
                enqueue(column, line, both(column < span.x, line < span.y));
        }
        return drain();
    }
    for (int line = 0; line < span.y; ++line) {
        for (int column = 0; column < span.x; ++column) {
            enqueue(column, line, true);
            if (queued == room - 1) drain();
        }
    }
    drain();
}

std::optional<Targets::Touch> Targets::first_touch(Vec2 from, Vec2 step, float radius, Entity except) const
{
    const Vec2 to = from + step;
    const float margin = radius + widest;
    const float travel = greater(squared(step), 1e-12F);
    const float per_travel = 1 / travel;
    std::optional<Touch> first;
    const Vec2 low = Vec2(lesser(from.x, to.x), lesser(from.y, to.y)) - margin;
    const Vec2 high = Vec2(greater(from.x, to.x), greater(from.y, to.y)) + margin;
    visit_box(low, high, [&](const Target& target) {
        const Vec2 offset = target.at - from;
        const float reach = squared(radius + target.radius);
        const float closest = dot(offset, step) * per_travel;
        if (squared(offset - step * within(closest, 0.0F, 1.0F)) > reach || target.id == except) [[likely]]
            return;
        const float half_chord =
            std::sqrt(greater(reach - squared(offset - step * closest), 0.0F) * per_travel);
        const float along = within(closest - half_chord, 0.0F, 1.0F);
        if (!first || std::pair(along, target.id) < std::pair(first->along, first->target.id))
            first = {target, along};
    });
    return first;
}

std::optional<Target> Targets::nearest(Vec2 to, float range, std::span<const Entity> except) const
{
    // In a crowd the answer is close, so look near first.
    for (float reach = lesser(range, 2 * target_cell);; reach = lesser(range, 3 * reach)) {
        std::optional<Target> best;
        float best_distance = squared(reach);
        visit_box(to - reach, to + reach, [&](const Target& target) {
            const float distance = squared(target.at - to);
            if (distance > best_distance || std::ranges::find(except, target.id) != except.end()) return;
            if (best && distance == best_distance && best->id < target.id) return;
            best = target;
            best_distance = distance;
        });
        if (best || reach >= range) return best;
    }
}

std::vector<Target> Targets::touching(Vec2 centre, float radius) const
{
    std::vector<Target> found;
    visit_box(centre - (radius + widest), centre + (radius + widest), [&](const Target& target) {
        if (squared(target.at - centre) <= squared(radius + target.radius)) found.push_back(target);
    });
    std::ranges::sort(found, {}, &Target::id);
    return found;
}

} // namespace ember

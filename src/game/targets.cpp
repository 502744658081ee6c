#include "game/targets.hpp"

#include "engine/simd.hpp"

#include <algorithm>

namespace ember {
namespace {

constexpr float target_cell = 16;
constexpr std::int32_t no_body = -1;

int cell_along(float pixels)
{
    return static_cast<int>(within(pixels * (1 / target_cell), 0.0F, 1e6F));
}

/// Writes each body's cell, and finds the largest radius.
void find_cells(const Slab* slab, Vec2 origin, glm::ivec2 size, std::int32_t* cells, float* widest)
{
    const auto* positions = static_cast<const Position*>(slab->columns[0]);
    const auto* bodies = static_cast<const Body*>(slab->columns[1]);
    const Entity* ids = slab->ids;
    const int rows = slab->rows;
    // Radii are never negative, so their bits order as they do; integers let the maximum vectorise.
    auto widest_bits = std::bit_cast<std::int32_t>(*widest);
    EMBER_INDEPENDENT
    for (int row = 0; row < rows; ++row) {
        const int column = cell_along(positions[row].at.x - origin.x) & (size.x - 1);
        const int line = cell_along(positions[row].at.y - origin.y) & (size.y - 1);
        cells[row] = ids[row] == Entity::none ? size.x * size.y : line * size.x + column;
        widest_bits = greater(widest_bits, std::bit_cast<std::int32_t>(bodies[row].radius));
    }
    *widest = std::bit_cast<float>(widest_bits);
}

} // namespace

Targets::Targets(std::span<const Slab> bodies, const Terrain& terrain) : slabs(bodies), origin(terrain.origin)
{
    int count = 0;
    for (const Slab& slab : slabs) count += slab.live;
    const Vec2 needed = terrain.extent() / target_cell;
    while (size.x * size.y < 2 * count) {
        const Vec2 short_by = needed / Vec2(size);
        if (greater(short_by.x, short_by.y) <= 1) break;
        size[short_by.x >= short_by.y ? 0 : 1] *= 2;
    }
    // One more cell takes the despawned.
    const std::size_t cells = static_cast<std::size_t>(size.x) * size.y + 1;
    heads = Chunk(cells * sizeof(std::int32_t));
    links = Chunk(slabs.size() * block_rows * sizeof(std::int32_t));
    auto* head = heads.fill<std::int32_t>();
    std::fill_n(head, cells, no_body);
    for (std::size_t index = 0; index < slabs.size(); ++index) {
        const auto first = static_cast<std::int32_t>(index * block_rows);
        std::int32_t* link = links.fill<std::int32_t>() + first;
        run_vectorised<find_cells>(&slabs[index], origin, size, link, &widest);
        const int rows = slabs[index].rows;
        for (int row = 0; row < rows; ++row) link[row] = std::exchange(head[link[row]], first + row);
    }
}

glm::ivec2 Targets::cell_at(Vec2 point) const
{
    return {cell_along(point.x - origin.x), cell_along(point.y - origin.y)};
}

Target Targets::target_at(std::int32_t body) const
{
    const Slab& slab = slabs[static_cast<std::uint32_t>(body) / block_rows];
    const std::uint32_t row = static_cast<std::uint32_t>(body) % block_rows;
    return {slab.ids[row], static_cast<const Position*>(slab.columns[0])[row].at,
            static_cast<const Body*>(slab.columns[1])[row].radius};
}

/// Visits each body whose centre is in the box once, and perhaps others.
template <class Visit>
void Targets::visit_box(Vec2 low, Vec2 high, Visit visit) const
{
    const glm::ivec2 first = cell_at(low);
    const glm::ivec2 last = cell_at(high);
    const glm::ivec2 span(lesser(last.x - first.x + 1, size.x), lesser(last.y - first.y + 1, size.y));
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
            visit(target_at(body));
        }
        queued = 0;
    };
    const auto enqueue = [&](int column, int line, bool is_wanted) {
        queue[queued] =
            head[((first.y + line) & (size.y - 1)) * size.x + ((first.x + column) & (size.x - 1))];
        queued += static_cast<int>(queue[queued] != no_body) & static_cast<int>(is_wanted);
    };
    constexpr int small = 3;
    if (greater(span.x, span.y) <= small) {
        for (int cell = 0; cell < small * small; ++cell)
            enqueue(cell % small, cell / small, greater(cell % small - span.x, cell / small - span.y) < 0);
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

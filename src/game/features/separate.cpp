#include "game/features/feature.hpp"

namespace ember {
namespace {

struct Separate {
    float speed = 90;

    using Needs = Types<Movement>;
    static constexpr auto describe()
    {
        return component("separate", "Keeps apart from others that do.",
                         tuning<&Separate::speed>("speed", amount("px/s", 0, 10000),
                                                  "How fast it leaves one that it stands on."));
    }
};

/// For each cell of 16 pixels, how many stand in it and the sums of their places. Integer sums come out the
/// same in any order. The grid shifts every tick, so that no cell's edge keeps two neighbours apart for long.
struct Crowd {
    static constexpr std::string_view resource_name = "crowd";

    struct Spot {
        int cell = 0;
        std::uint32_t tally = 0; ///< One body's share: 12 bits each of x and y, and 8 of count.
    };

    Spot spot(Vec2 point) const
    {
        const int x = static_cast<int>(within(point.x - corner.x, 0.0F, limit.x));
        const int y = static_cast<int>(within(point.y - corner.y, 0.0F, limit.y));
        return {(y >> 4) * width + (x >> 4), static_cast<std::uint32_t>((x & 15) | (y & 15) << 12 | 1 << 24)};
    }

    Vec2 corner{};
    Vec2 limit{};
    int width = 0;
    Chunk tallies;
};

void find_spots(const Crowd* crowd, const Slab* slab, std::int32_t* cells, std::uint32_t* tallies)
{
    const auto* positions = static_cast<const Position*>(slab->columns[0]);
    const Entity* ids = slab->ids;
    const int rows = slab->rows;
    EMBER_INDEPENDENT
    for (int row = 0; row < rows; ++row) {
        const Crowd::Spot spot = crowd->spot(positions[row].at);
        cells[row] = spot.cell;
        tallies[row] = ids[row] == Entity::none ? 0 : spot.tally;
    }
}

Crowd count_crowd(Columns<Position, Separate> bodies, Clock clock, const Terrain& terrain)
{
    // Steps of 11 and 7 pixels try shifts that are far apart, and all 256 in time.
    const Vec2 shift(static_cast<float>(clock.now * 11 & 15),
                     static_cast<float>((clock.now * 7 + (clock.now >> 4)) & 15));
    Crowd crowd{terrain.origin - shift, terrain.extent() + 15.0F, 0, {}};
    crowd.width = static_cast<int>(crowd.limit.x) / 16 + 1;
    const std::size_t area =
        static_cast<std::size_t>(crowd.width) * (static_cast<int>(crowd.limit.y) / 16 + 1);
    crowd.tallies = Chunk(area * sizeof(std::uint32_t));
    auto* grid = crowd.tallies.fill<std::uint32_t>();

    // Only cells that someone stands in are ever read, so on a large, empty map only those are cleared.
    const bool is_sparse = area > 64 * static_cast<std::size_t>(bodies.count());
    if (!is_sparse) std::fill_n(grid, area, 0);
    std::array<std::int32_t, block_rows> cells;
    std::array<std::uint32_t, block_rows> tallies;
    for (const bool is_clearing : {true, false}) {
        if (is_clearing && !is_sparse) continue;
        for (const Slab& slab : bodies.slabs) {
            run_vectorised<find_spots>(static_cast<const Crowd*>(&crowd), &slab, cells.data(),
                                       tallies.data());
            const int rows = slab.rows;
            for (int row = 0; row < rows; ++row)
                grid[cells[row]] = is_clearing ? 0 : grid[cells[row]] + tallies[row];
        }
    }
    return crowd;
}

Velocity separate(Entity self, const Separate& apart, const Position& position, const Velocity& velocity,
                  const Crowd& crowd)
{
    const Crowd::Spot own = crowd.spot(position.at);
    const auto others = static_cast<std::int32_t>(crowd.tallies.data<std::uint32_t>()[own.cell] - own.tally);
    const auto mine = static_cast<std::int32_t>(own.tally);
    const int count = others >> 24 & 255;
    // From the others' middle, times their count; the id settles which way two on one spot go.
    const auto id = static_cast<std::int32_t>(static_cast<std::uint32_t>(self) * 0x9e3779b1U >> 24);
    const Vec2 away(static_cast<float>(((mine & 15) * count - (others & 4095)) * 16 + (id & 15)) - 7.5F,
                    static_cast<float>(((mine >> 12 & 15) * count - (others >> 12 & 4095)) * 16 + (id >> 4)) -
                        7.5F);
    const auto crowding = static_cast<float>(count);
    const float distance = length(away);
    constexpr float elbow_room = 14 * 16;
    const float push = lesser(greater(crowding - distance * (1 / elbow_room), 0.0F), 2.0F);
    return {velocity.per_second + away * (apart.speed * push / distance)};
}

} // namespace

void add_separate(Registry& registry)
{
    registry.add(make_system<count_crowd>("count_crowd", "Makes the grid that says where bodies bunch."));
    registry.add(make_system<separate>("separate", "Pushes bodies away from the others in their cell."));
}

} // namespace ember

#include "game/media/cell_grid.hpp"

#include "game/media/rect.hpp"

#include <algorithm>

namespace ember {
namespace {

constexpr int within_block = CellGrid::block_side - 1;

std::pair<int, int> block_corner(int x, int y)
{
    return {y & ~within_block, x & ~within_block};
}

} // namespace

Cell CellGrid::at(int x, int y) const
{
    const std::span<const Cell> row = block_row(x, y);
    return row.empty() ? 0 : row[x & within_block];
}

void CellGrid::set_row(int x, int y, std::span<const Cell> cells)
{
    while (!cells.empty()) {
        const auto run = cells.first(std::min<std::size_t>(cells.size(), block_side - (x & within_block)));
        const auto corner = block_corner(x, y);
        if (std::ranges::any_of(run, [](Cell cell) { return cell != 0; }) || blocks.contains(corner)) {
            std::ranges::copy(run, &blocks[corner][(y & within_block) * block_side + (x & within_block)]);
            extent = united(extent, {corner.second, corner.first, block_side, block_side});
        }
        x += static_cast<int>(run.size());
        cells = cells.subspan(run.size());
    }
}

std::span<const Cell> CellGrid::block_row(int x, int y) const
{
    const auto found = blocks.find(block_corner(x, y));
    if (found == blocks.end()) return {};
    const int first = (y & within_block) * block_side;
    return std::span(found->second).subspan(first, block_side);
}

} // namespace ember

#pragma once

#include "game/media/image.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

namespace ember {

/// An index into `TileMap::tiles` under Tiled's flip bits. 0 is an empty cell.
using Cell = std::uint32_t;

constexpr Cell cell_flipped_x = 1U << 31;
constexpr Cell cell_flipped_y = 1U << 30;
constexpr Cell cell_transposed = 1U << 29; ///< Tiled's diagonal flip, which comes before the other two.
constexpr Cell cell_flips = cell_flipped_x | cell_flipped_y | cell_transposed;

/// The fourth bit only turns hexagonal tiles, but Tiled may leave it set on any map.
constexpr std::uint32_t tile_number(Cell cell)
{
    return cell & 0x0fffffffU;
}

/// Cells without bounds. Only the 16x16 blocks that hold a tile take memory.
class CellGrid {
public:
    static constexpr int block_shift = 4;
    static constexpr int block_side = 1 << block_shift;

    Cell at(int x, int y) const;

    /// Writes `cells` from (x, y) rightwards.
    void set_row(int x, int y, std::span<const Cell> cells);

    /// The `block_side` cells of row `y` in the block that holds `x`; none where that block is empty.
    std::span<const Cell> block_row(int x, int y) const;

    /// The box round the blocks that hold a tile.
    Rect bounds() const { return extent; }

    /// Calls `visit(x, y, cell)` for each cell that holds a tile, block by block.
    template <typename Visit>
    void for_each(Visit visit) const
    {
        for (const auto& [corner, block] : blocks)
            for (int i = 0; i < block_side * block_side; ++i)
                if (block[i] != 0)
                    visit(corner.second + i % block_side, corner.first + i / block_side, block[i]);
    }

private:
    using Block = std::array<Cell, std::size_t{block_side} * block_side>;

    std::map<std::pair<int, int>, Block> blocks; ///< By the y, then the x, of the top left cell.
    Rect extent;
};

} // namespace ember

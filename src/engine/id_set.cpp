#include "engine/id_set.hpp"

#include <algorithm>
#include <bit>

namespace ember {

IdSet::IdSet(std::span<const Entity> wanted)
    : given(wanted.size()),
      slots(std::bit_ceil(2 * wanted.size() + 1)),
      filter(std::bit_ceil(std::max<std::size_t>(4 * wanted.size(), 8)))
{
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        const auto id = static_cast<std::uint32_t>(wanted[index]);
        Slot& slot = slots[slot_for(wanted[index])];
        if (id == 0 || slot.index >= 0) continue;
        slot = {wanted[index], static_cast<int>(index)};
        ++distinct;
        filter[(id >> 5) & (filter.size() - 1)] |= 1U << (id & 31U);
    }
}

std::size_t IdSet::slot_for(Entity id) const
{
    const std::size_t mask = slots.size() - 1;
    std::size_t slot = ((static_cast<std::uint64_t>(id) * 0x9e3779b97f4a7c15U) >> 32) & mask;
    while (slots[slot].index >= 0 && slots[slot].id != id) slot = (slot + 1) & mask;
    return slot;
}

int IdSet::find(Entity id) const
{
    return slots.empty() ? -1 : slots[slot_for(id)].index;
}

void IdSet::scan(std::span<const Entity> column, std::vector<Match>& matches) const
{
    matches.clear();
    if (slots.empty()) return;
    const std::uint32_t* bits = filter.data();
    const std::size_t mask = filter.size() - 1;
    // Listing the candidates without a branch is several times faster than testing each on the spot.
    std::array<std::uint16_t, block_rows> candidates;
    std::size_t count = 0;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < column.size(); ++row) {
        const auto id = static_cast<std::uint32_t>(column[row]);
        candidates[count] = static_cast<std::uint16_t>(row);
        count += (bits[(id >> 5) & mask] >> (id & 31U)) & 1U;
    }
    for (const int row : std::span(candidates).first(count)) {
        const int index = find(column[row]);
        if (index >= 0) matches.push_back({row, index});
    }
}

} // namespace ember

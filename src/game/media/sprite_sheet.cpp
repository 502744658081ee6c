#include "game/media/sprite_sheet.hpp"

#include <algorithm>
#include <cstdint>

namespace ember {

int frame_at(const SpriteSheet& sheet, const SpriteTag& tag, int ms)
{
    std::int64_t cycle = 0;
    for (const int frame : tag.sequence) cycle += sheet.frames[frame].ms;
    if (cycle == 0) return tag.sequence.empty() ? 0 : tag.sequence.front();

    const auto length = static_cast<std::int64_t>(tag.sequence.size());
    std::int64_t step = std::max(ms, 0) / cycle * length;
    std::int64_t left = std::max(ms, 0) % cycle;
    for (const int frame : tag.sequence) {
        left -= sheet.frames[frame].ms;
        if (left < 0) break;
        ++step;
    }
    if (tag.plays > 0) step = std::min<std::int64_t>(step, tag.plays - 1);
    return tag.sequence[step % length];
}

} // namespace ember
